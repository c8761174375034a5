import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { chooseMove, solve } from '../../src/solver/index.js';
import { faces, game, refuses } from '../engine/support.js';
import { loadedGame, makeMove, nameOf, solved } from './support.js';

const SHORT = { extends: 'simple', categories: ['sixes', 'chance'], upperBonus: null };

const valuesOf = (moves) => Object.fromEntries(moves.map((move) => [nameOf(move), move.expected]));

describe("a strategy's rules", () => {
  it('are those that an engine resolves, for a built-in set and for house rules', async () => {
    for (const rules of ['yacht', SHORT]) {
      expect((await solve(rules)).rules).to.eql(new YahtzeeEngine({ rules }).rules);
    }
  });

  it('start a game that the strategy can rank and review', async () => {
    const strategy = await solve(SHORT);
    const engine = game(strategy.rules, '6 6 6 6 6 sixes', '1 2 3 4 5');
    expect(valuesOf(strategy.rank(engine.state))).to.eql({ 'score chance': 45 });
    expect(strategy.review(engine)[0].decisions).to.have.length(1);
  });

  it('cannot be changed', async () => {
    const strategy = await solve(SHORT);
    expect(() => (strategy.rules = {})).to.throw(TypeError);
    expect(() => (strategy.rules.rolls = 1)).to.throw(TypeError);
    expect(() => strategy.rules.categories.pop()).to.throw(TypeError);
  });
});

describe('foresight', () => {
  let strategy, state;
  before(async () => {
    strategy = await solve(SHORT);
    state = loadedGame(SHORT).rollAs(faces('6 6 6 5 5'));
  });

  it('is 1 unless it is given', () => {
    for (const options of [{ foresight: 1 }, { foresight: undefined }, {}]) {
      expect(strategy.rank(state, options)).to.eql(strategy.rank(state));
    }
  });

  for (const foresight of [0, 0.25, 1]) {
    it(`of ${foresight} counts that share of the later turns`, () => {
      const values = valuesOf(strategy.rank(state, { foresight }));
      // A turn for Chance brings 70/3. In a turn for sixes, each die has three tries.
      expect(values['score sixes']).to.be.closeTo(18 + (foresight * 70) / 3, 0.001);
      expect(values['score chance']).to.be.closeTo(28 + foresight * 30 * (1 - (5 / 6) ** 3), 0.001);
    });
  }

  it('of 0 takes the most points now, where best play saves Chance', () => {
    const last = game(SHORT, '6 6 6 5 5').state;
    expect(nameOf(strategy.rank(last)[0])).to.equal('score sixes');
    expect(nameOf(strategy.rank(last, { foresight: 0 })[0])).to.equal('score chance');
  });

  it('lists the same moves, best first, and leaves later calls as they were', () => {
    const before = strategy.rank(state);
    const greedy = strategy.rank(state, { foresight: 0 });
    expect(greedy.map(nameOf)).to.have.members(before.map(nameOf));
    expect(greedy).to.eql([...greedy].sort((a, b) => b.expected - a.expected));
    expect(strategy.rank(state)).to.eql(before);
  });

  it('must be a number from 0 to 1', () => {
    for (const foresight of [-0.1, 1.1, NaN, Infinity, '0.5', true]) {
      expect(() => strategy.rank(state, { foresight }), `${foresight}`).to.throw(TypeError, 'a foresight from 0 to 1');
    }
  });
});

describe('chooseMove, with any object shaped like a strategy,', () => {
  class Wrapper {
    #inner;
    constructor(inner) {
      this.#inner = inner;
    }
    get rules() {
      return this.#inner.rules;
    }
    rank(state, options) {
      return structuredClone(this.#inner.rank(state, options));
    }
  }

  for (const [name, disguise] of Object.entries({
    'a copy': (strategy) => ({ ...strategy }),
    'a Proxy': (strategy) => new Proxy(strategy, {}),
    'a class that wraps it': (strategy) => new Wrapper(strategy),
  })) {
    it(`plays the same with ${name}`, async () => {
      const strategy = await solved('yacht');
      for (const level of ['easy', 'medium', 'expert']) {
        const engine = new YahtzeeEngine({ rules: 'yacht', seed: level });
        while (engine.state.status !== 'over') {
          if (!engine.state.dice[0]) engine.roll();
          const move = chooseMove(engine.state, level, strategy);
          expect(chooseMove(engine.state, level, disguise(strategy))).to.eql(move);
          makeMove(engine, move);
        }
      }
    });
  }

  it("follows that object's own ranking", async () => {
    const strategy = await solved('yacht');
    const contrary = { ...strategy, rank: (state) => strategy.rank(state).reverse() };
    const { state } = game('yacht', '6 6 6 6 6');
    expect(chooseMove(state, 'expert', contrary)).to.eql(strategy.rank(state).at(-1));
  });

  it('still refuses a game of other rules', async () => {
    const copy = { ...(await solve(SHORT)) };
    refuses(() => chooseMove(game('simple', '1 2 3 4 5').state, 'easy', copy), 'bad-rules');
  });
});
