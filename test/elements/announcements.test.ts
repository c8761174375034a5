import { expect } from '@open-wc/testing';
import { addMessages } from '../../src/index.js';
import { fakeTime, openMenu, pass, passUntil, slowClick } from './fake-time.js';
import { KEY, listen, message, reload, SHORT, startFromMenu } from './flows.js';
import {
  click,
  deep,
  drawn,
  faces,
  holds,
  mount,
  mountLoaded,
  part,
  parts,
  playTurns,
  press,
  roll,
  spoken,
  text,
} from './support.js';

const FREE = 'All dice are free again';
const computers = (count) =>
  [...'ABCDEFG'].slice(0, count).map((letter) => ({ name: `Bot ${letter}`, computer: 'easy' }));

/** Writes these boxes by script, and rolls for the next turn. */
async function write(game, ...boxes) {
  for (const box of boxes) {
    game.engine.roll();
    game.engine.score(box);
  }
  game.engine.roll();
  await drawn(game);
}

describe('what the game says', () => {
  fakeTime();

  describe('when a roll lets the holds go', () => {
    async function holdAndRoll(game) {
      if (!faces(game)[0]) await roll(game);
      part(game, 'roll-button').focus();
      await press('1', '3', 'r');
    }

    it('is that the dice are free, with an offer that restores the holds and keeps them from now on', async () => {
      const game = await mount({ ...KEY, seed: 42 });
      await holdAndRoll(game);
      expect(message(game)).to.include(FREE);
      expect(spoken(game)).to.include(FREE);
      await click(part(game, 'message-button'));
      expect(holds(game)).to.eql([true, false, true, false, false]);
      const again = await reload(game);
      await playTurns(again, 1);
      await holdAndRoll(again);
      expect(holds(again)).to.eql([true, false, true, false, false]);
      expect(message(again)).to.not.include(FREE);
    });

    it('comes without the offer the second time, after a reload too', async () => {
      let game = await mount(KEY);
      await holdAndRoll(game);
      await playTurns(game, 1);
      game = await reload(game);
      await holdAndRoll(game);
      expect(message(game)).to.include(FREE);
      expect(parts(game, 'message-button')).to.have.length(0);
    });

    it('keeps the holds or offers to again, after a reload of a game without a menu', async () => {
      const attributes = { ...KEY, 'no-menu': '' };
      let game = await mount(attributes);
      await holdAndRoll(game);
      await click(part(game, 'message-button'));
      await playTurns(game, 1);
      game = await reload(game, attributes);
      await holdAndRoll(game);
      expect(holds(game)[0] || !!part(game, 'message-button')).to.be.true;
    });

    it('is explained in How to play, with the pad, the daily game, the hint and "Assisted"', async () => {
      const game = await mount();
      await openMenu(game, 'How to play');
      for (const topic of [/lets all the dice go/, /score pad/, /daily game/, /hint/i, /Assisted/])
        expect(text(part(game, 'panel'))).to.match(topic);
    });
  });

  it('is the round, the total, the dice, the holds and the rolls left, after Undo and after a reload', async () => {
    const game = await mountLoaded(['61234', '55555'], {}, KEY);
    await roll(game);
    await click(part(game, 'die'));
    await click(part(game, 'category', 'chance'));
    const position = /Round 1 of 13.*Total: 0\..*6, 1, 2, 3, 4.*Held: Die 1 \(6\)\..*2 rolls left/;
    const lines = listen(game);
    await slowClick(part(game, 'undo-button'));
    expect(lines().join(' ')).to.match(position);
    const again = await reload(game);
    await pass(2000);
    expect(spoken(again)).to.match(position);
  });

  it('is the place of each held die as the keys know it, when the dice are sorted', async () => {
    const game = await mountLoaded(['61234'], {}, { 'sort-dice': '' });
    await roll(game);
    await press('2', '5');
    await click(part(game, 'category', 'chance'));
    await slowClick(part(game, 'undo-button'));
    expect(spoken(game)).to.include('Held: Die 2 (2), Die 5 (6).');
  });

  it("is the player's total after each box, and everybody's after Undo and at the end", async () => {
    const game = await mountLoaded(['66612', '12345'], { rules: SHORT, players: ['Ann', 'Bo'] });
    const lines = listen(game);
    await write(game, 'sixes', 'chance', 'chance');
    expect(
      lines()
        .filter((line) => line.includes('takes'))
        .map((line) => /^(\w+).*Total: (\d+)\./.exec(line).slice(1).join()),
    ).to.eql(['Ann,18', 'Bo,21', 'Ann,33']);
    await slowClick(part(game, 'undo-button'));
    expect(lines().join(' ')).to.include('Totals: Ann 18, Bo 21.');
    game.engine.score('chance');
    await playTurns(game);
    expect(lines().join(' ')).to.include('Ann wins with 33. Totals: Ann 33, Bo 21.');
  });

  describe('to a refused key', () => {
    const rolls = (count) => (game) => Array.from({ length: count }, () => game.engine.roll());
    const pad = { 'score-pad': '' };
    const slow = { 'roll-duration': 700 };
    for (const [when, attributes, prepare, control, key, reason] of [
      ['a digit before a roll', {}, rolls(0), 'roll-button', '1', /Roll the dice first/],
      ['a die before a roll', {}, rolls(0), 'die', 'Space', /Roll the dice first/],
      ['a box before a roll', {}, rolls(0), 'category', 'Enter', /Roll the dice first/],
      ['Hint before a roll', {}, rolls(0), 'hint-button', 'Enter', /Roll the dice first/],
      ['R after the third roll', {}, rolls(3), 'die', 'r', /No rolls are left/],
      ['a digit during a roll', slow, rolls(1), 'roll-button', '1', /settle/],
      ['the menu during a roll', slow, rolls(1), 'menu-button', 'Enter', /settle/],
      ['a player during a roll', { ...slow, players: 'Ann, Bo' }, rolls(1), 'player', 'Enter', /settle/],
      ['a written box', {}, (game) => write(game, 'ones'), 'category', 'Enter', /already written/],
      ['Undo with no box', {}, rolls(1), 'undo-button', 'Enter', /no box/],
      ['R on the score pad', pad, rolls(0), 'pad-key', 'r', /real dice/],
      ['Delete on an empty score pad', pad, rolls(0), 'pad-delete', 'Enter', /\w/],
      ["Hurry in a person's turn", { players: 'Ann, computer', coach: 'off' }, rolls(1), 'hurry-button', 'Enter', /\w/],
    ]) {
      it(`is why, for ${when}`, async () => {
        const game = await mount(attributes);
        await prepare(game);
        await drawn(game);
        const { state } = game.engine;
        const lines = listen(game);
        part(game, control).focus();
        await press(key);
        expect(lines().join(' ')).to.match(reason);
        expect(game.engine.state).to.equal(state);
      });
    }
  });

  for (const [how, turns, start] of [
    ['the roll button', Infinity, roll],
    ['the menu', 0, startFromMenu],
    ['a script', 1, (game) => game.newGame()],
  ]) {
    it(`is that a game is new, when ${how} starts it`, async () => {
      const game = await mount();
      await playTurns(game, turns);
      const lines = listen(game);
      await start(game);
      expect(lines().filter((line) => line.includes('New game'))).to.have.length(1);
    });
  }

  it("is a written box's points, the way to the bonus and the rolls left, on focus", async () => {
    const game = await mountLoaded(['66612']);
    await write(game, 'sixes');
    expect(part(game, 'category', 'sixes').getAttribute('aria-label')).to.match(/Sixes.*18 points/);
    const progress = part(game, 'bonus-progress');
    expect([progress.tabIndex, progress.getAttribute('aria-label')].join()).to.match(/^0,.*18 of 63/);
    const description = game.shadowRoot.getElementById(part(game, 'roll-button').getAttribute('aria-describedby'));
    expect(text(description)).to.equal('2 rolls left');
  });

  describe('of a joker', () => {
    const UPPER = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
    const LOWER = ['three-of-a-kind', 'four-of-a-kind', 'full-house', 'small-straight', 'large-straight', 'chance'];
    for (const [when, rules, boxes] of [
      ['under free-joker', 'free-joker', []],
      ['with its own box open', 'official', []],
      ['with the upper section full', 'official', UPPER],
      ['with the lower section full', 'official', ['fours', ...LOWER]],
      ['on the last box', 'official', [...UPPER, ...LOWER.slice(0, -1)]],
    ]) {
      it(`is its name, and the 100 before and after, ${when}`, async () => {
        const game = await mountLoaded([...boxes.map(() => '12346'), '44444'], { rules });
        await write(game, ...boxes);
        game.engine.score('yahtzee');
        const lines = listen(game);
        game.engine.roll();
        await drawn(game);
        for (const words of [message(game), lines().join(' ')]) expect(words).to.match(/Joker.*100/);
        await click(part(game, 'category', Object.keys(game.engine.state.options)[0]));
        for (const words of [message(game), lines().join(' ')]) expect(words).to.include('bonus: +100');
      });
    }

    it('is no 100 after a zero in the Yahtzee box', async () => {
      const game = await mountLoaded(['12346', '44444'], { rules: 'official' });
      await write(game, 'yahtzee');
      expect(message(game)).to.include('Joker').and.not.include('100');
    });

    it('is taken back when a face is deleted on the score pad', async () => {
      const game = await mountLoaded(['44444'], { rules: 'official' }, { 'score-pad': '' });
      game.engine.enter([4, 4, 4, 4, 4]);
      game.engine.score('yahtzee');
      game.engine.enter([4, 4, 4, 4, 4]);
      await drawn(game);
      expect(message(game)).to.include('Joker');
      await click(part(game, 'pad-delete'));
      expect(message(game)).to.not.include('Joker');
    });
  });

  describe('of computers', () => {
    it('is one line each during Hurry, and all their boxes stay on screen', async () => {
      const bots = computers(7);
      const game = await mountLoaded(['66612'], { rules: SHORT, players: [...bots, 'Ann'] });
      await roll(game);
      const lines = listen(game);
      await click(part(game, 'hurry-button'));
      await passUntil(() => game.engine.state.player === 7);
      await pass(60_000);
      const said = lines();
      expect(said.length).to.be.at.most(8);
      for (const { name } of bots) {
        expect(
          said.filter((line) => line.includes(name)),
          name,
        ).to.have.length(1);
        expect(message(game)).to.include(`${name} takes`);
      }
    });

    it("is the game's last box, beside the result", async () => {
      const rules = { extends: 'simple', categories: ['chance'] };
      const game = await mountLoaded(['66666'], { rules, players: ['Ann', ...computers(1)] });
      await roll(game);
      await click(part(game, 'category', 'chance'));
      await passUntil(() => game.engine.state.status === 'over');
      await pass(60_000);
      for (const words of [text(game), spoken(game)]) expect(words).to.include('Bot A takes Chance: 30 points');
      expect(message(game)).to.include('Bot A takes Chance');
    });

    it('is that one rolls all five again', async () => {
      const rules = { extends: 'simple', categories: ['sixes'] };
      const game = await mountLoaded(['12345'], { rules, players: [{ name: 'Hal', computer: 'expert' }, 'Ann'] });
      await roll(game);
      await passUntil(() => game.engine.state.rollsLeft === 1);
      for (const words of [message(game), spoken(game)]) expect(words).to.include('Hal rolls all');
    });
  });

  for (const lang of ['zh', 'th', 'ko']) {
    it(`keeps faces apart in a language that a site adds: ${lang}`, async () => {
      addMessages(lang, { rolled: '[{faces}]' });
      const game = await mountLoaded(['12346'], {}, { lang });
      await roll(game);
      expect(text(deep(game, '[aria-live]')[0])).to.match(/\[1\D+2\D+3\D+4\D+6]/);
    });
  }
});
