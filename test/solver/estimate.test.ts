import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';
import { resolveRules } from '../../src/rules/resolve.js';
import { compilePlan } from '../../src/solver/estimate/compile.js';
import { countSamples, roundsFor } from '../../src/solver/estimate/rounds.js';
import { fitWeights } from '../../src/solver/estimate/fit.js';
import { solveByEstimate } from '../../src/solver/estimate/index.js';
import { kernelHex } from '../../src/solver/estimate/kernel.generated.js';
import { jsKernel } from '../../src/solver/estimate/kernel-js.js';
import { simdKernel } from '../../src/solver/estimate/kernel-simd.js';
import { chooseMove, solve } from '../../src/solver/index.js';
import { inSlices } from '../../src/solver/in-slices.js';
import { explain } from '../../src/solver/reasons/explain.js';
import { stateWith } from '../../src/solver/reasons/states.js';
import { createStrategy } from '../../src/solver/strategy.js';
import { box, refuses } from '../engine/support.js';
import { anyHouseRules, loadedGame, makeMove, nameOf, playOut, rejection, solved } from './support.js';

const estimate = (rules, options?) => solve(rules, { estimate: true, ...options });
/** An estimate even where there is a quick exact solve. */
const forced = async (rules) => createStrategy(await solveByEstimate(resolveRules(rules), undefined, () => {}));

const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const games = (strategy, level, count) =>
  Array.from({ length: count }, (_, seed) =>
    playOut(new YahtzeeEngine({ rules: strategy.rules, seed }), strategy, level),
  );

/** A short card with all that the exact solver lacks. */
const SHORT = {
  extends: 'official',
  dice: 4,
  saveRolls: true,
  columns: [3, 1],
  categories: ['fives', 'sixes', 'small-straight', 'yahtzee'],
  upperBonus: { threshold: 28, points: 35 },
};

describe('solve with estimate', () => {
  it('is exact where that is quick, and only there', async () => {
    const slow = { extends: 'yatzy', rolls: 10 };
    const strategies = await Promise.all(['yacht', slow, SHORT].map((rules) => estimate(rules)));
    expect(strategies.map(({ exact }) => exact)).to.eql([true, false, false]);
  });

  it('stops without waiting for its download', async () => {
    const controller = new AbortController();
    const solving = rejection(estimate(SHORT, { signal: controller.signal }));
    // No download is as quick as a few microtasks.
    const ticks = async (count) => {
      while (count--) await null;
    };
    await ticks(5);
    controller.abort('bored');
    expect(await Promise.race([solving, ticks(20)])).to.equal('bored');
  });

  it('is needed for saved rolls and for columns', async () => {
    for (const change of [{ saveRolls: true }, { columns: [1, 2] }]) {
      const rules = { extends: 'simple', categories: ['sixes', 'chance'], ...change };
      expect(await rejection(solve(rules))).to.include({ code: 'unsolvable-rules' });
      expect(await estimate(rules)).to.include({ exact: false });
    }
  });

  it('goes beyond six dice and six sides while that is quick, and then rejects before any work', async () => {
    const oneChance = { extends: 'simple', categories: ['chance'], rolls: 2 };
    // Each die is kept if it is above the mean, which makes a d6 worth 4.25 and a d8 worth 5.5.
    expect((await estimate({ ...oneChance, dice: 8 })).expectedScore).to.be.closeTo(8 * 4.25, 0.001);
    expect((await estimate({ ...oneChance, dice: 3, sides: 8 })).expectedScore).to.be.closeTo(3 * 5.5, 0.001);

    const progress = [];
    for (const rules of [
      { extends: 'simple', dice: 10, sides: 20 },
      { extends: 'triple', dice: 10, saveRolls: true },
    ]) {
      const error = await rejection(estimate(rules, { onProgress: (value) => progress.push(value) }));
      expect(error).to.be.instanceOf(YahtzeeError).and.include({ code: 'unsolvable-rules' });
    }
    expect(progress).to.eql([]);
  });

  it('starts on the largest cards for six dice', async () => {
    const categories = Array.from({ length: 40 }, (_, index) => box(`box${index}`));
    for (const [rolls, columns] of [
      [10, [1]],
      [5, [1, 2]],
      [3, [1, 2, 3]],
      [2, [1, 2, 3, 4]],
    ]) {
      const controller = new AbortController();
      const options = { signal: controller.signal, onProgress: () => controller.abort('started') };
      expect(await rejection(estimate({ extends: 'maxi-yatzy', categories, rolls, columns }, options))).to.equal(
        'started',
      );
    }
  });

  it('solves fewer sample cards where each costs far more, and all of them for the built-in rules', async () => {
    const samplesFor = async (rules) => countSamples(roundsFor(await inSlices(compilePlan(resolveRules(rules)))));
    const categories = Array.from({ length: 40 }, (_, index) => ({
      ...box(`box${index}`),
      section: 'upper',
      score: 'all',
    }));
    const huge = { extends: 'maxi-yatzy', categories, rolls: 2, columns: [1, 2, 3, 4] };
    expect([await samplesFor('maxi-yatzy'), await samplesFor('triple')]).to.eql([11_424, 24_304]);
    // One batch of 16 for each turn but the first, in each of three rounds.
    expect(await samplesFor(huge)).to.be.within(3 * 159 * 16, 2 * 3 * 159 * 16);
  });

  it('fits the very same weights with either kernel', async () => {
    const plan = await inSlices(compilePlan(resolveRules(SHORT)));
    const kernels = [jsKernel(plan), await simdKernel(plan, kernelHex)];
    const [plain, simd] = await Promise.all(kernels.map((kernel) => inSlices(fitWeights(plan, kernel))));
    expect(plain.every(Number.isFinite)).to.be.true;
    expect(simd).to.eql(plain);
  });

  describe('in a Worker and without one', () => {
    const { Worker } = window;
    afterEach(() => (window.Worker = Worker));

    it('gives the same strategy, with progress rising from 0 to 1', async () => {
      let messages = 0;
      const counting = class extends Worker {
        constructor(url) {
          super(url);
          this.addEventListener('message', () => messages++);
        }
      };
      const scores = [];
      for (window.Worker of [counting, undefined]) {
        const progress = [];
        scores.push((await estimate(SHORT, { onProgress: (value) => progress.push(value) })).expectedScore);
        expect([progress[0], progress.at(-1)]).to.eql([0, 1]);
        expect(progress).to.eql([...new Set(progress)].sort((a, b) => a - b));
      }
      expect(messages).to.be.above(10);
      expect(scores[0]).to.equal(scores[1]);
    });

    it("stops midway with the signal's reason", async () => {
      for (window.Worker of [Worker, undefined]) {
        const controller = new AbortController();
        const progress = [];
        const onProgress = (value) => progress.push(value) > 1 && controller.abort('bored');
        expect(await rejection(estimate('maxi-yatzy', { signal: controller.signal, onProgress }))).to.equal('bored');
        expect(progress).to.have.length(2);
        expect(progress[1]).to.be.below(1);
      }
    });
  });
});

describe('an estimated strategy', () => {
  for (const id of ['official', 'yatzy']) {
    it(`loses under 1% to best play under ${id}, and forecasts its score within 1%`, async () => {
      const [strategy, exact] = await Promise.all([forced(id), solved(id)]);
      const lost = mean(games(strategy, 'expert', 60).map((engine) => exact.review(engine)[0].lost));
      expect(lost / exact.expectedScore).to.be.within(1e-6, 0.01);
      expect(strategy.expectedScore / exact.expectedScore).to.be.closeTo(1, 0.01);
    }).timeout(60000);
  }

  for (const [id, low, high] of [
    ['maxi-yatzy', 0.98 * 496.63, 1.005 * 496.63],
    ['triple', 1700, 1800],
  ]) {
    describe(`for ${id}`, () => {
      let strategy;
      before(async function () {
        this.timeout(60000);
        strategy = await estimate(id);
      });

      it('expects a strong score', () => expect(strategy.expectedScore).to.be.within(low, high));

      it('has three distinct levels', () => {
        const lost = (level) => mean(games(strategy, level, 6).map((engine) => strategy.review(engine)[0].lost));
        const [easy, medium, expert] = ['easy', 'medium', 'expert'].map((level) => lost(level) / low);
        expect(expert).to.equal(0);
        expect(medium).to.be.above(0.05);
        expect(easy - medium).to.be.above(0.05);
      }).timeout(60000);

      it('writes a Yahtzee at once', () => {
        const state = loadedGame(id).rollAs(Array(6).fill(2));
        expect(nameOf(strategy.rank(state)[0])).to.be.oneOf(['score yahtzee', 'score yahtzee-x3']);
      });
    });
  }

  it('saves a roll for later, and spends a hoard in the last turn', async () => {
    const rules = { extends: 'maxi-yatzy', categories: ['small-straight', 'yahtzee'], rolls: 10 };
    const strategy = await estimate(rules);
    const { engine, rollAs } = loadedGame(rules);
    expect(nameOf(chooseMove(rollAs([1, 2, 3, 4, 5, 5]), 'expert', strategy))).to.equal('score small-straight');
    engine.score('small-straight');
    const state = rollAs([6, 6, 6, 6, 6, 1]);
    const chance = 1 - (5 / 6) ** 18;
    expect(strategy.rank(state)[0].expected).to.be.closeTo(15 + 100 * chance, 0.001);
    const { reason } = explain(strategy, state);
    expect(reason).to.include({ type: 'aim', category: 'yahtzee' });
    expect(reason.chance).to.be.closeTo(chance, 1e-12);
  });

  it('refuses a state from other rules', async () => {
    const strategy = await estimate({ ...SHORT, saveRolls: false });
    for (const [rules, dice] of [
      [{ ...SHORT, dice: 5 }, [1, 2, 3, 4, 5]],
      [{ ...SHORT, dice: 3 }, [1, 2, 3]],
      [{ ...SHORT, sides: 8 }, [1, 2, 3, 8]],
      [{ ...SHORT, columns: [2] }, [1, 2, 3, 4]],
      [{ ...SHORT, rolls: 5 }, [1, 2, 3, 4]],
    ]) {
      refuses(() => strategy.rank(loadedGame(rules).rollAs(dice)), 'bad-rules');
    }
  });

  it('agrees with the engine and with itself under odd house rules, and its review adds up', () => {
    // With few dice and sides, jokers are common.
    const anyVariant = fc.record({
      dice: fc.integer({ min: 1, max: 4 }),
      sides: fc.constantFrom(2, 3, 6),
      saveRolls: fc.boolean(),
      columns: fc.constantFrom(null, [1], [2, 1], [1, 3, 100]),
    });
    const property = fc.asyncProperty(anyHouseRules, anyVariant, fc.infiniteStream(fc.nat()), async (a, b, picks) => {
      const strategy = await forced({ ...a, ...b });
      const { rules } = strategy;
      const engine = new YahtzeeEngine({ rules, seed: picks.next().value });
      while (engine.state.status !== 'over') {
        if (!engine.state.dice[0]) engine.roll();
        const { state } = engine;
        const moves = strategy.rank(state);
        const move = moves[picks.next().value % moves.length];
        const thisTurn = strategy.rank(state, { foresight: 0 });
        const { expected } = thisTurn.find((other) => nameOf(other) === nameOf(move));
        expect(moves.every((other) => Number.isFinite(other.expected))).to.be.true;
        makeMove(engine, move);

        const [card] = engine.state.cards;
        if (move.type === 'score') {
          expect(expected).to.equal(card.total - card.upperBonus);
        } else if (state.rollsLeft < rules.rolls) {
          let falls = [move.faces];
          const sides = Array.from({ length: rules.sides }, (_, index) => index + 1);
          while (falls[0].length < rules.dice) falls = falls.flatMap((fall) => sides.map((face) => [...fall, face]));
          const best = (dice) => strategy.rank(stateWith(rules, card, dice, state.rollsLeft - 1), { foresight: 0 })[0];
          expect(mean(falls.map((dice) => best(dice).expected))).to.be.closeTo(expected, 1e-5 * (1 + expected));
        }
      }
      const [{ luck, lost }] = strategy.review(engine);
      expect(strategy.expectedScore + luck - lost).to.equal(engine.state.cards[0].total);
    });
    return fc.assert(property, { seed: 1956, numRuns: 25, endOnFailure: true });
  }).timeout(120000);
});
