import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, pass, slowClick } from './fake-time.js';
import { closePanel, KEY } from './flows.js';
import { catchConsole, click, deep, drawn, faces, heard, holds, mount, mountLoaded, until } from './support.js';
import { part, parts, pick, press, roll, text } from './support.js';
import { enter, fixtureJSON, mountShort, standIns } from './table.js';

const top = (game, name) => part(game, name).getBoundingClientRect().top;
const diceAreBelow = (game) => top(game, 'die') > top(game, 'category');

describe('during play', () => {
  fakeTime();
  catchConsole();
  const standIn = standIns();

  it("the players' buttons have the scores so far while the totals stay blank, and each card's newest box is marked", async () => {
    const game = await mount({ players: 'Ann, Bo' });
    const newest = () => parts(game, 'box-newest').map(text);
    await enter(game, '12345 chance', '22213 twos', '66612 sixes', '33312 threes');
    expect(parts(game, 'player').map(text)).to.eql(['Ann 33', 'Bo 15']);
    expect(parts(game, 'total').map(text).join('')).to.equal('');
    expect(newest()).to.have.members(['18', '9']);
    await click(part(game, 'undo-button'));
    expect(newest()).to.have.members(['18', '6']);
  });

  it('the points travel from the dice to their box, and leave nothing behind', async () => {
    const game = await mountLoaded(['66612'], {}, { 'roll-duration': 700, 'manual-roll': '' });
    const flights = [];
    const { animate } = Element.prototype;
    standIn(Element.prototype, 'animate', function (...options) {
      const animation = animate.apply(this, options);
      animation.pause();
      if (!this.part.length) flights.push(animation);
      return animation;
    });
    await roll(game);
    await pass(1000);
    await click(part(game, 'category', 'sixes'));
    await until(() => flights.length);
    const [flight] = flights;
    const { target } = flight.effect;
    const isOver = (time, name, ...more) => {
      flight.currentTime = time;
      const { x, y, width, height } = target.getBoundingClientRect();
      const { left, right, top, bottom } = part(game, name, ...more).getBoundingClientRect();
      return left < x + width / 2 && x + width / 2 < right && top < y + height / 2 && y + height / 2 < bottom;
    };
    const end = flight.effect.getTiming().duration - 1;
    expect([text(target), isOver(0, 'tray'), isOver(end, 'box', 'sixes')]).to.eql(['18', true, true]);
    flight.finish();
    await until(() => !target.isConnected);
  });

  for (const sound of [true, false]) {
    it(`a Yahtzee takes the whole board and no clicks, ${sound ? 'with' : 'without'} sound and vibration`, async () => {
      let [tones, buzzes] = [0, 0];
      const level = { setValueAtTime() {}, linearRampToValueAtTime() {}, exponentialRampToValueAtTime() {} };
      const node = () => ({ connect: (next) => next, start: () => tones++, stop() {}, frequency: {}, gain: level });
      standIn(
        window,
        'AudioContext',
        class {
          state = 'running';
          createOscillator = node;
          createGain = node;
          close = async () => {};
        },
      );
      standIn(navigator, 'vibrate', () => buzzes++);
      const game = await mountLoaded(['12346', '44444'], {}, { sound: sound ? '' : null });
      await roll(game);
      expect([deep(game, 'yahtzee-celebration').length, buzzes]).to.eql([0, 0]);
      await click(part(game, 'category', 'chance'));
      const [celebration] = deep(game, 'yahtzee-celebration');
      expect(text(celebration)).to.equal('Yahtzee!');
      expect(celebration.offsetHeight).to.be.closeTo(part(game, 'base').offsetHeight, 4);
      expect([tones > 0, buzzes]).to.eql([sound, sound ? 1 : 0]);
      await click(part(game, 'category', 'yahtzee'));
      expect(text(part(game, 'box', 'yahtzee'))).to.equal('50');
    });
  }

  it("sort-dice orders settled dice, and keys and clicks follow the screen while the engine's indexes stay", async () => {
    const game = await mountLoaded(['63152'], {}, { 'sort-dice': '' });
    await roll(game);
    expect([faces(game), game.engine.state.dice]).to.eql([
      [1, 2, 3, 5, 6],
      [6, 3, 1, 5, 2],
    ]);
    await press('1');
    await click(parts(game, 'die')[4]);
    expect(holds(game)).to.eql([true, false, false, false, true]);
    expect(heard(game, 'hold').map(({ index }) => index)).to.eql([2, 0]);
    await openMenu(game, 'Settings');
    await click(deep(game, '[name=sortDice]')[0]);
    expect([faces(game), holds(game)]).to.eql([
      [6, 3, 1, 5, 2],
      [true, false, true, false, false],
    ]);
  });

  it('dice-position puts the dice below the card, the menu can overrule it, and a wrong value is reported', async () => {
    const game = await mountShort({ 'dice-position': 'bottom' });
    expect(diceAreBelow(game)).to.be.true;
    await openMenu(game, 'Settings');
    await pick(game, 'Dice position', 'Top');
    await closePanel(game);
    expect(diceAreBelow(game)).to.be.false;
    const wrong = await mountShort({ 'dice-position': 'left' });
    expect([diceAreBelow(wrong), heard(wrong, 'error').map(({ code }) => code)]).to.eql([false, ['bad-attribute']]);
  });

  it('the roll speed is chosen in the menu', async () => {
    const game = await mountShort({ 'roll-duration': null });
    for (const [speed, settled] of [
      ['Instant', [1, 1, 1]],
      ['Quick', [1, 2, 2]],
      ['Slow', [2, 2, 3]],
    ]) {
      await openMenu(game, 'Settings');
      await pick(game, 'Roll speed', speed);
      await closePanel(game);
      await slowClick(part(game, 'roll-button'));
      const seen = [];
      for (const time of [0, 600, 900]) {
        await pass(time);
        seen.push(heard(game, 'roll').length);
      }
      expect(seen, speed).to.eql(settled);
    }
  });

  it('stored choices of display and rules are in force', async () => {
    localStorage.setItem('game:settings', JSON.stringify(await fixtureJSON('stored-settings-display')));
    const game = await mountLoaded(['63152'], {}, KEY);
    await slowClick(part(game, 'mode-button', 'computer'));
    await until(() => part(game, 'panel'));
    expect(text(deep(game, 'option:checked')[0])).to.equal('Official rules');
    await closePanel(game);
    await slowClick(part(game, 'roll-button'));
    expect(heard(game, 'roll')).to.eql([]);
    await pass(400);
    expect([faces(game), diceAreBelow(game)]).to.eql([[1, 2, 3, 5, 6], true]);
  });

  it('the heading names Yatzy and Yacht, unless the page has set one', async () => {
    const game = await mount();
    for (const [rules, heading, shown] of [
      ['yatzy', undefined, 'Yatzy!'],
      ['yacht', undefined, 'Yacht!'],
      [{ extends: 'yacht', rolls: 4 }, undefined, 'Yacht!'],
      ['official', undefined, 'Yahtzee!'],
      ['yatzy', 'Friday dice', 'Friday dice'],
    ]) {
      Object.assign(game, { rules, heading });
      await drawn(game);
      expect(text(part(game, 'heading'))).to.equal(shown);
    }
  });
});
