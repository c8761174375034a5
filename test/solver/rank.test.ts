import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { box, faces, finish, game, refuses, SETS, write } from '../engine/support.js';
import { referenceMoves } from './reference.js';
import { anyDice, anyHouseRules, loadedGame, nameOf, solved } from './support.js';

function expectReference(strategy, engine) {
  const moves = strategy.rank(engine.state);
  const reference = referenceMoves(engine);
  expect(moves.map(nameOf)).to.have.members([...reference.keys()]);
  moves.forEach((move, index) => {
    expect(move.expected, nameOf(move)).to.be.closeTo(reference.get(nameOf(move)), 0.002);
    if (index) expect(move.expected).to.be.at.most(moves[index - 1].expected);
  });
}

const anyEnding = fc.record({
  turns: fc.array(fc.tuple(anyDice, fc.nat(), fc.boolean()), { minLength: 15, maxLength: 15 }),
  open: fc.constantFrom(1, 2, 2, 3),
  dice: anyDice,
  rolled: fc.constantFrom(0, 0, 1, 2),
});

/** A game with a few boxes open and dice on the table. */
function ending(rules, { turns, open, dice, rolled }) {
  const { engine, rollAs } = loadedGame(rules);
  for (const [faces, pick, greedy] of turns.slice(0, Math.max(engine.rules.categories.length - open, 0))) {
    engine.enter(faces);
    const options = Object.entries(engine.state.options);
    engine.score((greedy ? options.sort((a, b) => b[1] - a[1])[0] : options[pick % options.length])[0]);
  }
  for (let roll = 0; roll <= rolled % engine.rules.rolls; roll++) rollAs(dice);
  return engine;
}

describe('rank', () => {
  for (const [id, expected] of Object.entries({
    simple: 245.8708,
    official: 254.5877,
    'free-joker': 254.5896,
    yatzy: 248.44,
    yacht: 166.9551,
  })) {
    it(`expects ${expected} of a fresh ${id} game`, async () => {
      expect((await solved(id)).expectedScore).to.be.closeTo(expected, 0.001);
    });
  }

  it("gives Tom Verhoeff's figures for a first roll of 1 1 6 6 6", async () => {
    const moves = (await solved('free-joker')).rank(loadedGame('free-joker').rollAs(faces('6 1 6 1 6')));
    expect(moves[0]).to.eql({ type: 'keep', faces: [6, 6, 6], expected: moves[0].expected });
    expect(moves[0].expected).to.be.closeTo(265.12, 0.005);
    expect(moves.find(({ category }) => category === 'full-house').expected).to.be.closeTo(253.91, 0.005);
  });

  for (const id of SETS) {
    it(`agrees with the reference late in ${id} games`, async () => {
      const strategy = await solved(id);
      fc.assert(
        fc.property(anyEnding, (end) => expectReference(strategy, ending(id, end))),
        { seed: 1956, numRuns: 8 },
      );
    });
  }

  it('agrees with the reference under odd house rules', async () => {
    await fc.assert(
      fc.asyncProperty(anyHouseRules, anyEnding, async (rules, end) =>
        expectReference(await solve(rules), ending(rules, { ...end, open: Math.min(end.open, 2) })),
      ),
      { seed: 1956, numRuns: 70, endOnFailure: true },
    );
  });

  const sixes = (id, changes) => box(id, { section: 'upper', pattern: { type: 'face', face: 6 }, ...changes });
  const oddCards = {
    'two boxes for one face': ['yahtzee', 'sixes', sixes('more', { score: 'matched' }), 'large-straight'],
    'a wild upper box': ['yahtzee', 'fives', sixes('wild', { score: 20, wild: true }), 'full-house'],
    'an upper yahtzee box': [sixes('yahtzee', { score: 'matched' }), 'fives', 'sixes', 'full-house'],
    'no lower box but yahtzee': ['yahtzee', 'ones', 'fives', 'sixes'],
  };
  for (const [name, categories] of Object.entries(oddCards)) {
    it(`places jokers as the engine does with ${name}`, async () => {
      for (const base of ['official', 'free-joker']) {
        const rules = { extends: base, categories, upperBonus: { threshold: 45, points: 35 } };
        const { engine, rollAs } = loadedGame(rules);
        write(engine, '6 6 6 6 6 yahtzee');
        rollAs(faces('6 6 6 6 6'));
        expectReference(await solve(rules), engine);
      }
    });
  }

  it('stays exact with the highest points', async () => {
    // A box that takes any dice for fixed points is worth those points and a spare turn, whatever they are.
    const expected = async (score) => {
      const gifts = Array.from({ length: 9 }, (_, index) => box(`gift${index}`, { score }));
      const upperBonus = { threshold: 20, points: 35 };
      return (await solve({ extends: 'simple', upperBonus, categories: ['sixes', 'chance', ...gifts] })).expectedScore;
    };
    expect((await expected(10000)) - 90000).to.be.closeTo(await expected(0), 0.0001);
  });

  it('agrees with the reference when all 15 boxes are upper ones', async () => {
    const categories = Array.from({ length: 15 }, (_, index) =>
      box(index ? `box${index}` : 'yahtzee', {
        section: 'upper',
        pattern: { type: 'face', face: (index % 6) + 1 },
        score: 1,
      }),
    );
    const rules = { extends: 'official', rolls: 2, upperBonus: { threshold: 14, points: 35 }, categories };
    const { engine, rollAs } = loadedGame(rules);
    for (const { id, pattern } of categories.slice(0, 12)) write(engine, `${pattern.face} 1 2 3 4 ${id}`);
    rollAs(faces('2 2 2 2 2'));
    expectReference(await solve(rules), engine);
  });

  it('ranks for the player in turn', async () => {
    const strategy = await solved('official');
    const table = write(new YahtzeeEngine({ rules: 'official', players: ['Ann', 'Bo'] }), '6 6 6 6 6 yahtzee');
    write(table, '1 2 3 3 5');
    expect(strategy.rank(table.state)).to.eql(strategy.rank(game('official', '1 2 3 3 5').state));
    write(table, '1 2 3 3 5 ones', '4 4 4 4 4');
    expect(strategy.rank(table.state)).to.eql(strategy.rank(game('official', '6 6 6 6 6 yahtzee', '4 4 4 4 4').state));
  });

  it('offers only boxes for entered dice, and nothing before a roll or after the game', async () => {
    const strategy = await solved('simple');
    const engine = game('simple');
    expect(strategy.rank(engine.state)).to.eql([]);
    write(engine, '1 2 3 3 5');
    expect(strategy.rank(engine.state).map(({ category }) => category)).to.have.members(
      Object.keys(engine.state.options),
    );
    engine.score('ones');
    expect(strategy.rank(engine.state)).to.eql([]);
    expect(strategy.rank(finish(engine).state)).to.eql([]);
  });

  it('puts a box before a roll that can gain nothing', async () => {
    const rules = { extends: 'simple', categories: [box('gift', { score: 7 })] };
    expect((await solve(rules)).rank(loadedGame(rules).rollAs(faces('1 2 3 3 5')))[0].type).to.equal('score');
  });

  it('gives moves that a caller may change', async () => {
    const strategy = await solved('simple');
    const state = loadedGame('simple').rollAs(faces('6 1 6 1 6'));
    strategy.rank(state)[0].faces.pop();
    expect(strategy.rank(state)[0].faces).to.eql([6, 6, 6]);
  });

  it("refuses what is no state, and another game's state", async () => {
    const strategy = await solved('simple');
    expect(() => strategy.rank(game('simple'))).to.throw(TypeError, "an engine's state");
    expect(() => strategy.rank(undefined)).to.throw(TypeError, "an engine's state");
    refuses(() => strategy.rank(game('yatzy', '1 2 3 3 5').state), 'bad-rules', 'other rules');
    refuses(() => strategy.rank(game({ extends: 'simple', dice: 4 }, '1 2 3 3').state), 'bad-rules');
    refuses(() => strategy.rank(game({ extends: 'simple', sides: 8 }, '1 2 3 3 8').state), 'bad-rules');
  });
});
