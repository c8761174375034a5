import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { box, finish, game, refuses, write } from './support.js';

const NONE = [false, false, false, false, false];
const BLANK = [null, null, null, null, null];

/** Every die shows the number of the roll that last moved it. */
const counting = (options = {}) => new YahtzeeEngine({ roller: ({ roll }) => roll, ...options });

function expectFrozenPlainData(value) {
  if (typeof value !== 'object' || value === null) return;
  expect(Object.isFrozen(value), JSON.stringify(value)).to.equal(true);
  expect([Object.prototype, Array.prototype]).to.include(Object.getPrototypeOf(value));
  Object.values(value).forEach(expectFrozenPlainData);
}

describe('a new engine', () => {
  it('is ready for one human under the simple rules', () => {
    const engine = new YahtzeeEngine();
    const totals = { upperSubtotal: 0, upperBonus: 0, upperTotal: 0, yahtzeeBonus: 0, lowerTotal: 0, total: 0 };
    expect(engine.rules).to.include({ id: 'simple', dice: 5, sides: 6, rolls: 3, joker: 'none' });
    expect(engine.players).to.eql([{ name: 'Player 1' }]);
    expect(engine.state).to.eql({
      status: 'ready',
      round: 1,
      player: 0,
      dice: BLANK,
      held: NONE,
      rollsLeft: 3,
      options: {},
      cards: [{ name: 'Player 1', boxes: {}, ...totals }],
      winners: [],
      canUndo: false,
    });
  });

  it('trims names, keeps them as typed otherwise, and numbers unnamed seats', () => {
    const players = [
      ' Ann ',
      { name: '<b>ボ</b>' },
      {},
      { computer: 'easy' },
      { name: 'Hal', computer: 'expert' },
      ' ',
    ];
    expect(new YahtzeeEngine({ players }).players).to.eql([
      { name: 'Ann' },
      { name: '<b>ボ</b>' },
      { name: 'Player 3' },
      { name: 'Computer 4', computer: 'easy' },
      { name: 'Hal', computer: 'expert' },
      { name: 'Player 6' },
    ]);
  });

  it('seats 1 to 8 players, and refuses anything else', () => {
    expect(new YahtzeeEngine({ players: Array(8).fill('Ann') }).state.cards).to.have.length(8);
    const lists = [[], Array(9).fill('Ann'), 'Ann', 2, null, new Array(2)];
    const seats = [7, null, { name: 7 }, { computer: true }, { computer: 'hard' }, { nmae: 'Ann' }, 'a'.repeat(1001)];
    for (const players of lists) refuses(() => new YahtzeeEngine({ players }), 'bad-players', 'players');
    for (const seat of seats) refuses(() => new YahtzeeEngine({ players: ['Ann', seat] }), 'bad-players', 'players[1]');
  });

  it("takes another engine's rules and players, for a new game with the same three", () => {
    const players = ['Ann', 'Bo', { name: 'Cy', computer: 'medium' }];
    const old = finish(new YahtzeeEngine({ rules: { extends: 'yacht', rolls: 2 }, players }));
    const next = new YahtzeeEngine({ rules: old.rules, players: old.players });
    expect([next.rules, next.players]).to.eql([old.rules, old.players]);
    expect(next.state.cards.map(({ name, total }) => `${name} ${total}`)).to.eql(['Ann 0', 'Bo 0', 'Cy 0']);
  });
});

describe('a turn', () => {
  it('has three rolls, which move only the dice that are not held and then release the holds', () => {
    const engine = counting();
    engine.roll();
    expect(engine.state).to.deep.include({ status: 'playing', dice: [1, 1, 1, 1, 1], rollsLeft: 2 });
    engine.hold(0);
    engine.hold(3);
    expect(engine.state.held).to.eql([true, false, false, true, false]);
    engine.roll();
    expect(engine.state).to.deep.include({ dice: [1, 2, 2, 1, 2], held: NONE, rollsLeft: 1 });
    engine.hold(1);
    engine.roll();
    expect(engine.state).to.deep.include({ dice: [3, 2, 3, 3, 3], rollsLeft: 0 });
  });

  it('keeps holds on request, within the turn only', () => {
    const engine = counting();
    engine.roll();
    engine.hold(4);
    engine.roll({ keepHolds: true });
    engine.roll({ keepHolds: true });
    expect(engine.state).to.deep.include({ dice: [3, 3, 3, 3, 1], held: [false, false, false, false, true] });
    engine.score('chance');
    expect(engine.state.held).to.eql(NONE);
  });

  it('lets a held die go, and takes a hold that changes nothing as no move', () => {
    const engine = counting();
    engine.roll();
    engine.hold(2);
    const [state, heard] = [engine.state, []];
    engine.subscribe((next) => heard.push(next.held));
    engine.hold(2);
    engine.hold(1, false);
    expect(engine.state === state).to.equal(true);
    engine.hold(2, false);
    expect(heard).to.eql([NONE]);
  });

  it('ends with a box, blank dice and no roll', () => {
    const engine = counting();
    engine.roll();
    engine.score('sixes');
    expect(engine.state).to.deep.include({ status: 'playing', round: 2, dice: BLANK, rollsLeft: 3, options: {} });
    expect(engine.state.cards[0].boxes).to.eql({ sixes: 0 });
    engine.roll();
    expect(Object.keys(engine.state.options)).to.have.length(12).and.not.include('sixes');
  });

  it('can roll the odd die for the last box, and can always write that box', () => {
    const roller = ({ roll, index }) => (index < 4 ? 6 : roll);
    const engine = new YahtzeeEngine({ rules: { extends: 'official', categories: ['yahtzee'] }, roller });
    engine.roll();
    for (const index of [0, 1, 2, 3]) engine.hold(index);
    engine.roll();
    expect(engine.state).to.deep.include({ dice: [6, 6, 6, 6, 2], options: { yahtzee: 0 } });
  });

  it('asks the roller for each rolled die by its place in the game', () => {
    const asked = [];
    const rules = { extends: 'simple', dice: 2, sides: 8 };
    const engine = new YahtzeeEngine({ rules, players: ['Ann', 'Bo'], seed: 1, roller: (die) => asked.push(die) });
    write(engine, '1 1 ones', '1 1 ones', '1 1 twos');
    engine.roll();
    engine.hold(0);
    engine.roll();
    const place = { round: 2, player: 1, sides: 8 };
    expect(asked).to.eql([
      { ...place, roll: 1, index: 0 },
      { ...place, roll: 1, index: 1 },
      { ...place, roll: 2, index: 1 },
    ]);
    expect(engine.state.dice).to.eql([1, 3]);
  });
});

describe('entering real dice', () => {
  it('is a roll that leaves no rolls, and may be repeated', () => {
    const engine = game('simple', '1 2 3 4 6');
    expect(engine.state).to.deep.include({ status: 'playing', dice: [1, 2, 3, 4, 6], rollsLeft: 0 });
    engine.enter([1, 2, 3, 4, 5]);
    expect(engine.state.options['large-straight']).to.equal(40);
  });

  it('replaces rolled dice and their holds', () => {
    const engine = counting();
    engine.roll();
    engine.hold(0);
    const given = [6, 5, 4, 3, 2];
    engine.enter(given);
    given[0] = 1;
    expect(engine.state).to.deep.include({ dice: [6, 5, 4, 3, 2], held: NONE, rollsLeft: 0 });
  });
});

describe('the course of a game', () => {
  const short = (players) =>
    new YahtzeeEngine({ rules: { extends: 'simple', categories: ['ones', 'chance'] }, players });

  it('goes round the table, then to the next round', () => {
    const engine = short(['Ann', 'Bo', 'Cy']);
    const turns = [];
    engine.subscribe(({ round, player }, { type }) => type === 'roll' && turns.push(`${round}.${player}`));
    finish(engine);
    expect(turns).to.eql(['1.0', '1.1', '1.2', '2.0', '2.1', '2.2']);
  });

  it('ends on the last box with the last dice and no stale rolls', () => {
    const engine = counting();
    for (const { id } of engine.rules.categories) {
      expect(engine.state.winners).to.eql([]);
      engine.roll();
      engine.hold(0);
      engine.score(id);
    }
    const over = { status: 'over', round: 13, player: 0, dice: [1, 1, 1, 1, 1], held: NONE, rollsLeft: 0, options: {} };
    expect(engine.state).to.deep.include({ ...over, winners: [0] });
  });

  it('gives the win to the highest total, and shares it between equals', () => {
    const winners = (...lastDice) => {
      const engine = write(short(['Ann', 'Bo', 'Cy']), ...Array(3).fill('1 2 2 2 2 ones'));
      return write(engine, ...lastDice.map((face) => `1 1 1 1 ${face} chance`)).state.winners;
    };
    expect([winners(2, 6, 5), winners(6, 2, 6), winners(3, 3, 3)]).to.eql([[1], [0, 2], [0, 1, 2]]);
  });

  it('reaches 1575, the highest official score, with thirteen Yahtzees', () => {
    const engine = game('official', '6 6 6 6 6 yahtzee');
    for (const [index, { id }] of engine.rules.categories.entries()) {
      if (id !== 'yahtzee') write(engine, `${`${Math.min(index + 1, 6)} `.repeat(5)}${id}`);
    }
    expect(engine.state.cards[0]).to.include({ upperTotal: 140, yahtzeeBonus: 1200, total: 1575 });
  });
});

describe('undo', () => {
  it('takes back a second Yahtzee and its 100, and leaves the first', () => {
    const engine = game('official', '6 6 6 6 6 yahtzee', '4 4 4 4 4 fours');
    engine.undo();
    expect(engine.state.cards[0]).to.deep.include({ boxes: { yahtzee: 50 }, yahtzeeBonus: 0, total: 50 });
    expect(engine.state.options).to.eql({ fours: 20 });
  });

  it('brings back dice, holds, rolls and player, and the same dice follow', () => {
    const engine = new YahtzeeEngine({ seed: 'undo', players: ['Ann', 'Bo'] });
    engine.roll();
    engine.hold(1);
    const before = engine.state;
    engine.score('ones');
    engine.roll();
    const following = engine.state.dice;
    engine.undo();
    expect(engine.state).to.eql(before);
    expect(engine.state === before, 'a new object').to.equal(false);
    engine.roll();
    engine.score('twos');
    engine.roll();
    expect(engine.state.dice).to.eql(following);
  });

  it('works once the game is over, and all the way back', () => {
    const engine = finish(new YahtzeeEngine({ seed: 1 }));
    engine.undo();
    expect(engine.state).to.deep.include({ status: 'playing', round: 13, winners: [], rollsLeft: 2 });
    for (let turn = 0; turn < 12; turn++) engine.undo();
    expect(engine.state).to.include({ status: 'playing', round: 1, canUndo: false });
  });

  it('marks the game as assisted for good', () => {
    const engine = game('simple', '1 1 1 1 1 ones');
    expect(engine.toJSON()).not.to.have.property('assisted');
    engine.undo();
    expect(finish(YahtzeeEngine.fromJSON(engine.toJSON())).toJSON().assisted).to.equal(true);
  });

  it('is off in a daily game, restored or not', () => {
    const played = (seed) => write(new YahtzeeEngine({ seed }), '1 1 1 1 1 ones');
    const restored = YahtzeeEngine.fromJSON(played('daily-2030-01-31').toJSON());
    const engines = [played('daily-2030-01-31'), restored, played('daily'), played('daily-2030-01-31-b')];
    expect(engines.map(({ state }) => state.canUndo)).to.eql([false, false, true, true]);
    refuses(() => restored.undo(), 'nothing-to-undo', 'daily');
  });
});

describe('what an engine hands out', () => {
  it('is frozen plain data all the way down', () => {
    const rules = {
      extends: 'official',
      categories: ['ones', box('run', { pattern: { type: 'groups', sizes: [2] } })],
    };
    const engine = new YahtzeeEngine({ rules, players: ['Ann', { computer: 'easy' }] });
    const seen = [engine.rules, engine.players, engine.state, new YahtzeeEngine().rules];
    engine.subscribe((state, move) => seen.push(state, move));
    engine.roll();
    engine.hold(0);
    engine.enter([1, 2, 3, 4, 5]);
    finish(engine).undo();
    expect(seen).to.have.length(4 + 2 * 11);
    seen.forEach(expectFrozenPlainData);
  });

  it('is the same state until a move, whatever is read meanwhile', () => {
    const engine = new YahtzeeEngine();
    const { state } = engine;
    engine.toJSON();
    expect(engine.state === state).to.equal(true);
    engine.roll();
    expect(engine.state === state).to.equal(false);
    expect(state.dice).to.eql(BLANK);
  });
});
