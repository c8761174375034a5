import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { faces, game, refuses } from '../engine/support.js';
import { anyDice, anyHouseRules, loadedGame, makeMove, nameOf, playOut, solved } from './support.js';

function expectToAddUp(strategy, engine) {
  const totals = strategy.review(engine).map(({ luck, lost }) => strategy.expectedScore + luck - lost);
  expect(totals).to.eql(engine.state.cards.map(({ total }) => total));
}

describe('review', () => {
  let strategy;
  before(async () => (strategy = await solved('official')));

  it('is empty before the first roll', () => {
    expect(strategy.review(game('official'))).to.eql([{ luck: 0, lost: 0, decisions: [] }]);
  });

  it('finds nothing lost by best play, and something by weaker play at the same table', () => {
    const engine = new YahtzeeEngine({ rules: 'official', players: ['Ann', 'Bo'], seed: 1 });
    const [expert, easy] = strategy.review(playOut(engine, strategy, 'expert', 'easy'));
    expect(expert.lost).to.equal(0);
    expect(easy.lost).to.be.above(10);
    expectToAddUp(strategy, engine);
  });

  it('lists each choice as rank saw it, through any play, undo and entered dice', () => {
    const step = fc.tuple(fc.nat(11), fc.nat(), anyDice);
    const property = fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: 3 }),
      fc.infiniteStream(step),
      (seed, seats, steps) => {
        const engine = new YahtzeeEngine({ rules: 'official', players: Array(seats).fill({}), seed });
        const made = [];
        while (engine.state.status !== 'over') {
          const [kind, pick, entered] = steps.next().value;
          if (kind === 0 && engine.state.canUndo) {
            engine.undo();
            made.length = made.findLastIndex(({ decision }) => decision.move.type === 'score');
          } else if (kind === 1) engine.enter(entered);
          else if (!engine.state.dice[0]) engine.roll();
          const { round, player, dice, rollsLeft } = engine.state;
          const roll = engine.toJSON().moves.at(-1).type === 'enter' ? null : 3 - rollsLeft;
          const moves = strategy.rank(engine.state);
          const [best, move] = [moves[0], moves[pick % moves.length]];
          made.push({ player, decision: { round, roll, dice, move, best, lost: best.expected - move.expected } });
          makeMove(engine, move);
        }
        strategy.review(engine).forEach(({ decisions }, seat) => {
          expect(decisions).to.eql(made.filter(({ player }) => player === seat).map(({ decision }) => decision));
        });
        expectToAddUp(strategy, engine);
      },
    );
    fc.assert(property, { seed: 1956, numRuns: 30 });
  });

  it('counts the dice on the table as luck, mid-game', () => {
    const { engine, rollAs } = loadedGame('official');
    rollAs(faces('6 6 6 6 6'));
    engine.score('chance');
    const state = rollAs(faces('1 2 3 4 5'));
    const [{ luck, lost, decisions }] = strategy.review(engine);
    expect(decisions.map(({ move, best }) => [nameOf(move), nameOf(best)])).to.eql([['score chance', 'score yahtzee']]);
    expect(strategy.expectedScore + luck - lost).to.equal(strategy.rank(state)[0].expected);
  });

  it('follows holds that are kept from roll to roll', () => {
    const { engine, rollAs } = loadedGame('official');
    rollAs(faces('5 1 2 4 6'));
    engine.hold(0);
    engine.hold(2);
    rollAs(faces('5 5 2 3 3'), { keepHolds: true });
    rollAs(faces('5 6 2 1 1'), { keepHolds: true });
    engine.score('ones');
    rollAs(faces('5 1 2 4 6'));
    rollAs(faces('5 1 2 4 6'));
    const [{ decisions }] = strategy.review(engine);
    expect(decisions.map(({ move }) => nameOf(move))).to.eql(['keep 25', 'keep 25', 'score ones', 'keep ']);
  });

  it('adds up under odd house rules', () =>
    fc.assert(
      fc.asyncProperty(anyHouseRules, fc.nat(), async (rules, seed) => {
        const house = await solve(rules);
        const engine = new YahtzeeEngine({ rules, seed, players: ['Ann', 'Bo', 'Cy'] });
        expectToAddUp(house, playOut(engine, house, 'easy', 'medium', 'expert'));
      }),
      { seed: 1956, numRuns: 15, endOnFailure: true },
    ));

  it('refuses what is no engine, and a game under other rules', () => {
    expect(() => strategy.review(game('official').state)).to.throw(TypeError, 'an engine');
    refuses(() => strategy.review(game('free-joker')), 'bad-rules', 'other rules');
  });
});
