import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { fakeTime, openMenu, pass, passUntil, slowClick } from './fake-time.js';
import { highScores, inPanel, KEY, message, nameFields, SHORT, written } from './flows.js';
import { click, drawn, heard, mount, mountLoaded, part, playTurns, roll, until } from './support.js';

const ANIMATED = { 'roll-duration': 700 };

function centreOf(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

const tapAt = (position) => sendMouse({ type: 'click', position: position.map(Math.round) });

/** Two taps on one spot, a finger's width apart, whatever has come to lie there after the first. */
async function doubleTap(element) {
  await pass(1000);
  const [x, y] = centreOf(element);
  await tapAt([x - 5, y]);
  await pass(150);
  await tapAt([x + 5, y]);
  await pass(0);
}

describe('taps', () => {
  fakeTime();

  it('write a box from the empty box beside its button', async () => {
    const game = await mount();
    await roll(game);
    await click(part(game, 'box', 'chance'));
    expect(written(game)).to.eql([['chance']]);
  });

  it('write nothing from a box that the joker locks', async () => {
    const game = await mountLoaded(['44444'], { rules: 'official' });
    await roll(game);
    await slowClick(part(game, 'box', 'yahtzee'));
    await slowClick(part(game, 'box', 'chance'));
    expect(written(game)).to.eql([['yahtzee']]);
  });

  for (const theme of ['pop', 'notebook', 'arcade']) {
    it(`reach the top edge of the box under the hint ring, in ${theme}`, async () => {
      const link = Object.assign(document.createElement('link'), {
        rel: 'stylesheet',
        href: `/src/themes/${theme}.css`,
      });
      await new Promise((resolve) => (document.head.appendChild(link).onload = resolve));
      try {
        const game = await mountLoaded(['66666'], { rules: SHORT }, { coach: 'always' });
        await roll(game);
        await until(() => part(part(game, 'category', 'yahtzee'), 'hint-mark'));
        const [x] = centreOf(part(game, 'category', 'chance'));
        await tapAt([x, part(game, 'category', 'chance').getBoundingClientRect().top + 2]);
        expect(written(game)).to.eql([['chance']]);
      } finally {
        link.remove();
      }
    });
  }

  describe('in pairs, with reduced motion,', () => {
    const { matchMedia } = window;
    beforeEach(() => (window.matchMedia = (query) => matchMedia(/reduced-motion: reduce/.test(query) ? 'all' : query)));
    afterEach(() => (window.matchMedia = matchMedia));

    it('spend one roll, and a later tap spends the next', async () => {
      const game = await mount(ANIMATED);
      await doubleTap(part(game, 'roll-button'));
      expect(game.engine.state.rollsLeft).to.equal(2);
      await slowClick(part(game, 'roll-button'));
      expect(game.engine.state.rollsLeft).to.equal(1);
    });

    it('spend two rolls where the page has asked for instant ones', async () => {
      const game = await mount({ 'roll-duration': 0 });
      await doubleTap(part(game, 'roll-button'));
      expect(game.engine.state.rollsLeft).to.equal(1);
    });

    it('spend one roll of a new game', async () => {
      const game = await mount(ANIMATED);
      await playTurns(game);
      await pass(1500);
      await doubleTap(part(game, 'roll-button'));
      expect(game.engine.state).to.include({ round: 1, rollsLeft: 2 });
    });

    for (const target of ['category', 'box']) {
      it(`on a ${target} leave the next player's alone`, async () => {
        const game = await mount({ ...ANIMATED, players: 'Ann, Bo' });
        await roll(game);
        await doubleTap(part(game, target, 'chance'));
        expect(written(game)).to.eql([['chance'], []]);
      });
    }

    it('take one box back, and a later tap takes the next', async () => {
      const game = await mount();
      await playTurns(game, 3);
      await doubleTap(part(game, 'undo-button'));
      expect(written(game)[0]).to.have.length(2);
      await slowClick(part(game, 'undo-button'));
      expect(written(game)[0]).to.have.length(1);
    });

    it('remove one player from the form', async () => {
      const game = await mount({ players: 'Ann, Bo, Cy' });
      await openMenu(game, 'New game');
      await doubleTap(inPanel(game, 'Remove player 1'));
      expect(nameFields(game).map(({ value }) => value)).to.eql(['Bo', 'Cy']);
    });

    for (const control of ['roll-button', 'undo-button', 'hint-button']) {
      it(`don't press the ${control} that a closing panel uncovers`, async () => {
        const game = await mount(ANIMATED);
        await playTurns(game, 1);
        await roll(game);
        const save = game.engine.toJSON();
        await pass(1000);
        await openMenu(game);
        // Which of the panel's buttons lies over the control depends on the layout, so the game moves instead.
        const first = centreOf(inPanel(game, 'Close'));
        await pass(1000);
        await tapAt(first);
        await pass(150);
        const { x, y, width, height } = part(game, control).getBoundingClientRect();
        game.parentElement.style.translate = `${first[0] - x - width / 2}px ${first[1] - y - height / 2}px`;
        await tapAt([first[0] + 5, first[1]]);
        await drawn(game);
        expect(game.engine.toJSON()).to.eql(save);
        expect(!!part(game, 'hint'), 'a hint is on its way').to.be.false;
      });
    }
  });

  describe('on Undo', () => {
    for (const [whose, players] of Object.entries({ 'the next': 'Ann', "a computer's": 'Ann, computer' })) {
      it(`during ${whose} roll act once when the dice settle`, async () => {
        const game = await mount({ ...ANIMATED, players, rules: JSON.stringify(SHORT) });
        await roll(game);
        await pass(700);
        const { state } = game.engine;
        await click(part(game, 'category', 'chance'));
        await pass(100);
        await click(part(game, 'undo-button'));
        expect(written(game)[0]).to.eql(['chance']);
        await passUntil(() => heard(game, 'roll').length === 2);
        await pass(10_000);
        expect(game.engine.state).to.eql(state);
      });
    }

    it('warn before a high score goes, even in a pair', async () => {
      const game = await mount({ ...KEY, coach: 'off' });
      await playTurns(game);
      const { total } = game.engine.state.cards[0];
      await doubleTap(part(game, 'undo-button'));
      expect(message(game)).to.include('high scores');
      expect([game.engine.state.status, await highScores(game)]).to.eql(['over', [total]]);
      await slowClick(part(game, 'message-button'));
      expect([game.engine.state.status, await highScores(game)]).to.eql(['playing', []]);
    });

    it('need no warning where there is no high score to lose', async () => {
      const game = await mount(KEY);
      game.engine.markAssisted();
      await playTurns(game);
      await slowClick(part(game, 'undo-button'));
      expect(game.engine.state.status).to.equal('playing');
    });
  });
});
