import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { solve } from '../../src/solver/index.js';
import { faces } from '../engine/support.js';
import { enumerateWin } from './enumerate-win.js';
import { loadedGame, makeMove, nameOf } from './support.js';

const WIN = { goal: 'win' };
const seats = (count) => Array(count).fill({});

/** Plays at random, and holds each position of the last round to the enumeration. Gives how many were undecided. */
async function checkGame(rules, players, seed, picks) {
  const strategy = await solve(rules, { estimate: true });
  const engine = new YahtzeeEngine({ rules, seed, players: seats(players) });
  let undecided = 0;
  let chanceOf;
  while (engine.state.status !== 'over') {
    if (!engine.state.dice[0]) engine.roll();
    const { state } = engine;
    const byPoints = strategy.rank(state);
    const moves = strategy.rank(state, WIN);
    if (state.round < engine.rules.categories.length) expect(moves).to.eql(byPoints);
    else {
      chanceOf ??= enumerateWin(engine);
      for (const move of moves) expect(move.chance, nameOf(move)).to.be.closeTo(chanceOf(state, move), 1e-10);
      const inOrder = byPoints
        .map((move) => ({ ...move, chance: moves.find((other) => nameOf(other) === nameOf(move)).chance }))
        .sort((a, b) => b.chance - a.chance);
      expect(moves).to.eql(inOrder);
      undecided += moves[0].chance > 0 && moves[0].chance < 1;
    }
    const pick = picks.next().value;
    const choices = pick % 2 ? moves.filter(({ type }) => type === 'score') : moves;
    makeMove(engine, choices[(pick >> 1) % choices.length]);
  }
  const totals = strategy.review(engine).map(({ luck, lost }) => strategy.expectedScore + luck - lost);
  expect(totals).to.eql(engine.state.cards.map(({ total }) => total));
  return undecided;
}

async function checkGames(rules, players, numRuns) {
  let undecided = 0;
  const check = async (...values) => void (undecided += await checkGame(...values));
  const property = fc.asyncProperty(rules, players, fc.nat(), fc.infiniteStream(fc.noBias(fc.nat())), check);
  await fc.assert(property, { seed: 1956, numRuns, endOnFailure: true });
  expect(undecided, 'positions where the win was open').to.be.at.least(numRuns);
}

/** A game whose turns so far are these dice, written into these boxes. */
function gameAfter(rules, players, turns) {
  const game = loadedGame(rules, seats(players));
  for (const [dice, box] of turns) {
    game.rollAs(faces(dice));
    game.engine.score(box);
  }
  return game;
}

const SHORT = { extends: 'simple', rolls: 2, upperBonus: null, categories: ['sixes', 'chance'] };

/** The second player has `behind` points to make up, and only Chance open. */
function lastTurn(behind) {
  const dice = { 22: '4 4 4 5 5', 28: '6 6 6 5 5', 30: '6 6 6 6 6' }[behind];
  return gameAfter(SHORT, 2, [
    [dice, 'chance'],
    ['1 1 1 1 1', 'sixes'],
    ['1 1 1 1 1', 'sixes'],
  ]);
}

describe('playing to win', () => {
  it('matches enumeration with five dice', () =>
    checkGames(
      fc.record({
        extends: fc.constant('official'),
        rolls: fc.constantFrom(2, 3),
        upperBonus: fc.constant({ threshold: 8, points: 5 }),
        categories: fc.shuffledSubarray(['ones', 'twos', 'threes', 'yahtzee'], { minLength: 1, maxLength: 3 }),
      }),
      fc.constantFrom(2, 3),
      4,
    )).timeout(60000);

  it('matches enumeration with six dice and saved rolls', () =>
    checkGames(
      fc.constant({ extends: 'maxi-yatzy', rolls: 2, categories: ['ones', 'twos'] }),
      fc.constant(2),
      1,
    )).timeout(60000);

  it('matches enumeration at large tables, with ties, jokers, bonuses, columns and saved rolls', () =>
    checkGames(
      // With so few faces, all alike and equal totals are common.
      fc.record({
        extends: fc.constant('official'),
        dice: fc.constantFrom(2, 3),
        sides: fc.constantFrom(2, 3),
        rolls: fc.constantFrom(1, 2, 3),
        joker: fc.constantFrom('forced', 'free', 'none'),
        extraYahtzeeBonus: fc.constantFrom(0, 3),
        upperBonus: fc.constant({ threshold: 4, points: 2 }),
        saveRolls: fc.boolean(),
        columns: fc.constantFrom(null, null, [1, 2]),
        categories: fc.shuffledSubarray(
          [
            'ones',
            'twos',
            { id: 'yahtzee', label: 'Alike', section: 'lower', pattern: { type: 'all-alike' }, score: 4 },
            { id: 'run', label: 'Run', section: 'lower', pattern: { type: 'run', length: 2 }, score: 3, wild: true },
          ],
          { minLength: 1 },
        ),
      }),
      fc.integer({ min: 2, max: 5 }),
      30,
    )).timeout(60000);

  it('divides a win among eight', async () => {
    const rules = { extends: 'simple', rolls: 1, categories: ['yahtzee'] };
    const { rollAs } = gameAfter(rules, 8, Array(6).fill(['6 6 6 6 6', 'yahtzee']));
    const [{ chance }] = (await solve(rules)).rank(rollAs(faces('1 1 1 1 1')), WIN);
    expect(chance).to.be.closeTo(1295 / 1296 / 7 + 1 / 1296 / 8, 1e-15);
  });

  it('gambles when only a gamble can win', async () => {
    const strategy = await solve(SHORT);
    const state = lastTurn(28).rollAs(faces('6 6 6 4 4'));
    expect(nameOf(strategy.rank(state)[0])).to.equal('score chance');
    // Two dice must show 11 or 12 to win, or 10 to tie.
    const [best] = strategy.rank(state, WIN);
    expect([nameOf(best), best.expected]).to.eql(['keep 666', 25]);
    expect(best.chance).to.be.closeTo((3 + 3 / 2) / 36, 1e-15);
  });

  it('is the plain ranking for one player, before a roll and after the game', async () => {
    const strategy = await solve(SHORT);
    const alone = gameAfter(SHORT, 1, [['1 1 1 1 1', 'sixes']]).rollAs(faces('6 6 6 4 4'));
    expect(strategy.rank(alone, WIN)).to.eql(strategy.rank(alone));
    const { engine, rollAs } = lastTurn(28);
    expect(strategy.rank(engine.state, WIN)).to.eql([]);
    rollAs(faces('6 6 6 4 4'));
    engine.score('chance');
    expect(strategy.rank(engine.state, WIN)).to.eql([]);
  });

  it('refuses any other goal', async () => {
    const strategy = await solve(SHORT);
    expect(() => strategy.rank(lastTurn(22).engine.state, { goal: 'lose' })).to.throw(TypeError, '"lose"');
  });

  describe('in the review', () => {
    async function reviewOf(behind, dice, kept) {
      const strategy = await solve(SHORT);
      const { engine, rollAs } = lastTurn(behind);
      rollAs(faces(dice));
      for (const index of kept) engine.hold(index);
      if (kept.length) rollAs(faces(dice));
      engine.score('chance');
      const { luck, lost, decisions } = strategy.review(engine)[1];
      expect(strategy.expectedScore + luck - lost).to.equal(engine.state.cards[1].total);
      const { move, best, lost: cost } = decisions[1];
      return [nameOf(move), nameOf(best), cost, 'chance' in move];
    }

    it('is no mistake as a gamble', async () =>
      expect(await reviewOf(28, '6 6 6 4 4', [0, 1, 2])).to.eql(['keep 666', 'keep 666', 0, true]));

    it('is no mistake as a safe stop', async () =>
      expect(await reviewOf(22, '6 6 4 4 3', [])).to.eql(['score chance', 'score chance', 0, true]));

    it('counts the points of a move that was no more likely to win', async () =>
      expect(await reviewOf(30, '6 6 6 6 5', [0, 1, 2, 4])).to.eql(['keep 5666', 'score chance', 2.5, false]));

    it('measures a poor gamble against a better one', async () =>
      expect(await reviewOf(28, '6 6 6 4 4', [0, 1])).to.eql(['keep 66', 'keep 4666', 3, true]));

    it('still finds nothing lost by playing for points', async () =>
      expect(await reviewOf(28, '6 6 6 4 4', [])).to.eql(['score chance', 'score chance', 0, false]));
  });
});
