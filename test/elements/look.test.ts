import { expect } from '@open-wc/testing';
import { sendMouse, setViewport } from '@web/test-runner-commands';
import {
  click,
  deep,
  drawn,
  isChromium,
  mount,
  mountLoaded,
  part,
  parts,
  playTurns,
  roll,
  text,
  until,
} from './support.js';

const box = (element) => element.getBoundingClientRect();
const style = (element) => getComputedStyle(element);

/** A 320 by 568 screen, less a page's default margins. */
const [WIDTH, HEIGHT] = [304, 560];

describe('the layout', () => {
  for (const attributes of [
    {},
    { rules: 'yatzy' },
    { players: 8 },
    { players: 8, rules: 'yatzy' },
    { 'score-pad': '' },
    { 'score-pad': '', players: 8 },
  ]) {
    it(`has dice and all boxes on a small phone's screen, in two columns, with ${JSON.stringify(attributes)}`, async () => {
      const game = await mount(attributes, WIDTH);
      await playTurns(game, 1);
      await until(() => parts(game, 'category').every((button) => box(button).bottom - box(game).top <= HEIGHT));
      expect(new Set(parts(game, 'category').map((button) => box(button).left)).size).to.equal(2);
      expect(game.scrollWidth).to.equal(WIDTH);
      expect(new Set(parts(game, 'die').map((die) => box(die).top)).size).to.equal(1);
    });
  }

  for (const attributes of [{}, { rules: 'official' }, { rules: 'yatzy' }, { rules: 'yatzy', seed: 'daily' }]) {
    it(`has all of a solo game on a small phone's screen, totals too, up to its last turn, with ${JSON.stringify(attributes)}`, async () => {
      const game = await mount({ coach: 'off', ...attributes }, WIDTH);
      for (const turns of [0, 5, 7]) {
        await playTurns(game, turns);
        expect(box(game).height, `after ${turns} turns`).to.be.at.most(HEIGHT);
      }
    });
  }

  it("has two players' cards side by side on a small phone", async () => {
    const game = await mount({ players: 'Ann, computer' }, WIDTH);
    const [own, other] = parts(game, 'box', 'chance').map(box);
    expect([own.top, own.right <= other.left, other.width > 20]).to.eql([other.top, true, true]);
    expect(game.scrollWidth).to.equal(WIDTH);
  });

  for (const attributes of [{}, { 'dice-position': 'bottom' }, { players: 'Ann, computer', rules: 'official' }]) {
    it(`has dice, Roll and all boxes on a phone on its side, with ${JSON.stringify(attributes)}`, async function () {
      if (!isChromium) this.skip();
      const usual = { width: innerWidth, height: innerHeight };
      await setViewport({ width: 844, height: 340 });
      try {
        const game = await mount(attributes, 828);
        const controls = [...parts(game, 'die'), part(game, 'roll-button'), ...parts(game, 'category')];
        expect(Math.max(...controls.map((control) => box(control).bottom)) - box(game).top).to.be.at.most(332);
        expect(box(part(game, 'tray')).right).to.be.below(box(part(game, 'category')).left);
      } finally {
        await setViewport(usual);
      }
    });
  }

  for (const theme of ['pop', 'notebook', 'arcade', 'salon']) {
    it(`lets a click on the edge of the next box through the hint's ring, in ${theme}`, async () => {
      const game = await mountLoaded(
        ['23456'],
        { rules: { extends: 'simple', categories: ['large-straight', 'chance'] } },
        { coach: 'always' },
      );
      const sheet = game.parentNode.appendChild(document.createElement('style'));
      sheet.textContent = await (await fetch(`/src/themes/${theme}.css`)).text();
      await roll(game);
      await until(() => part(game, 'hint-mark'));
      const next = box(part(game, 'category', 'chance'));
      expect(box(part(game, 'hint-mark')).bottom).to.be.above(next.top - 1);
      await sendMouse({ type: 'click', position: [Math.round(next.x + next.width / 2), Math.ceil(next.top) + 1] });
      expect(game.engine.state.cards[0].boxes).to.eql({ chance: 20 });
    });
  }

  it('has targets of 24 px, and 44 px for dice and the roll button, even in a small font', async () => {
    const game = await mount({ players: 8 }, 280);
    game.style.fontSize = '11px';
    const least = (elements) => Math.min(...elements.flatMap((element) => [box(element).width, box(element).height]));
    expect(least(deep(game, 'button'))).to.be.at.least(24);
    expect(least([...parts(game, 'die'), part(game, 'roll-button')])).to.be.at.least(44);
  });

  for (const width of [WIDTH, 400, 760]) {
    it(`moves nothing as the game goes on, ${width} px wide`, async () => {
      const game = await mountLoaded(['44444', '44444', '12346'], { rules: 'official' });
      game.parentNode.style.width = `${width}px`;
      const places = () =>
        [part(game, 'roll-button'), ...parts(game, 'category'), part(game, 'grand-total')]
          .map((element) => [box(element).top - box(game).top, box(element).left, box(element).height].map(Math.round))
          .join(' ');
      const start = places();
      await roll(game);
      for (const id of ['yahtzee', 'fours', 'chance']) {
        await click(part(game, 'category', id));
        expect(places(), id).to.equal(start);
      }
      await click(part(game, 'hint-button'));
      await until(() => text(part(game, 'message')).includes('Expected'));
      expect(places(), 'hint').to.equal(start);
      await playTurns(game, 9);
      expect(places(), 'last turn').to.equal(start);
    });
  }

  it('moves nothing as the turn passes between short and long names on a small phone', async () => {
    const game = await mount({ players: 'Ann, Maximiliane Alexandra Christophine' }, WIDTH);
    const start = box(part(game, 'category')).top;
    await playTurns(game, 1);
    expect(box(part(game, 'category')).top).to.equal(start);
  });

  it('follows its container and the font size that it inherits', async () => {
    const game = await mount({}, 700);
    const beside = () => box(part(game, 'roll-button')).left > box(part(game, 'tray')).right;
    const size = () => parseFloat(style(part(game, 'heading')).fontSize);
    const before = size();
    expect(beside()).to.be.true;
    game.parentNode.style.fontSize = '32px';
    expect(beside()).to.be.false;
    expect(size()).to.be.above(before * 1.5);
  });
});

describe('theming', () => {
  it('takes custom properties from any ancestor', async () => {
    const game = await mount({}, 700);
    game.parentNode.style.cssText += `
      --yahtzee-background: rgb(1, 2, 3); --yahtzee-color: rgb(4, 5, 6); --yahtzee-accent: rgb(7, 8, 9);
      --yahtzee-font-family: serif; --yahtzee-radius: 0px; --yahtzee-die-size: 48px; --yahtzee-pip-color: rgb(10, 11, 12);
      --yahtzee-die-background: rgb(13, 14, 15); --yahtzee-die-held-background: rgb(16, 17, 18)`;
    await roll(game);
    await click(parts(game, 'die')[4]);
    expect(style(part(game, 'base'))).to.include({ backgroundColor: 'rgb(1, 2, 3)', borderTopLeftRadius: '0px' });
    expect(style(part(game, 'heading'))).to.include({ color: 'rgb(4, 5, 6)', fontFamily: 'serif' });
    expect(style(part(game, 'die'))).to.include({ backgroundColor: 'rgb(13, 14, 15)', width: '48px' });
    expect(['roll-button', 'pip', 'die-held'].map((name) => style(part(game, name)).backgroundColor)).to.eql([
      'rgb(7, 8, 9)',
      'rgb(10, 11, 12)',
      'rgb(16, 17, 18)',
    ]);
  });

  it("follows the page's color-scheme", async () => {
    const game = await mount();
    const red = () => parseInt(style(part(game, 'base')).backgroundColor.slice(4));
    expect(red()).to.be.above(200);
    game.parentNode.style.colorScheme = 'dark';
    expect(red()).to.be.below(50);
  });

  it('lets the page reach every part, and each box and total by its id', async () => {
    const house = { id: 'évens', label: 'Evens', section: 'lower', pattern: { type: 'any' }, score: 1 };
    const game = await mount({
      rules: JSON.stringify({ extends: 'official', categories: ['ones', house] }),
      players: 2,
      'running-totals': '',
    });
    await playTurns(game, 1);
    await roll(game);
    await click(part(game, 'die'));
    const names = new Set(deep(game, '[part]').flatMap((element) => [...element.part]));
    expect([...names]).to.include.members([
      'base',
      'status',
      'die-held',
      'pip',
      'category',
      'box',
      'box-written',
      'total',
      'évens',
      'grand-total',
    ]);
    const sheet = game.parentNode.appendChild(document.createElement('style'));
    for (const name of names) {
      sheet.textContent = `yahtzee-game::part(${name}) { z-index: 77 }`;
      expect(style(part(game, name)).zIndex, name).to.equal('77');
    }
  });

  it('can be hidden', async () => {
    const game = await mount({ hidden: '' });
    await drawn(game);
    expect(box(game).height).to.equal(0);
  });
});
