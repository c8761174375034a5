import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { resolveRules } from '../../src/rules/resolve.js';
import { fillTable } from '../../src/solver/exact/fill.js';
import { kernelHex } from '../../src/solver/exact/kernel.generated.js';
import { buildModel } from '../../src/solver/exact/model.js';
import { simdKernel } from '../../src/solver/exact/kernel-simd.js';
import { jsKernel } from '../../src/solver/exact/kernel-js.js';
import { atOnce } from '../../src/solver/in-slices.js';
import { box } from '../engine/support.js';
import { anyHouseRules } from './support.js';

const planOf = (rules) => atOnce(buildModel(resolveRules(rules))).plan;
const simdTable = async (plan) => atOnce(fillTable(plan, await simdKernel(plan, kernelHex)));

function largestGap(a, b) {
  expect(a.length).to.equal(b.length);
  return a.reduce((gap, value, cell) => (value === b[cell] ? gap : Math.max(gap, Math.abs(value - b[cell]))), 0);
}

async function expectSameTable(rules) {
  const plan = planOf(rules);
  const gap = largestGap(await simdTable(plan), atOnce(fillTable(plan, jsKernel(plan))));
  expect(gap).to.be.below(plan.wide ? 1e-8 : 0.0005);
}

describe('the kernel', () => {
  it('fills the same table as the JavaScript kernel for yacht', () => expectSameTable('yacht'));

  it('fills the same table as the JavaScript kernel with the official bonuses and jokers', () =>
    expectSameTable({
      extends: 'official',
      categories: ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'full-house', 'large-straight', 'yahtzee'],
    }));

  it('fills the same table as the JavaScript kernel under odd house rules', () =>
    fc.assert(fc.asyncProperty(anyHouseRules, expectSameTable), { seed: 1956, numRuns: 60, endOnFailure: true }));

  it('is within 0.001 of 64 bits at the highest scores for which it uses 32', async () => {
    const categories = ['fours', 'fives', 'sixes', ...[1, 2, 3, 4, 5, 6].map((n) => box(`box${n}`, { score: n }))];
    const plan = planOf({ extends: 'simple', rolls: 10, upperBonus: { threshold: 20, points: 1500 }, categories });
    expect(plan.wide).to.equal(false);
    expect(largestGap(await simdTable(plan), await simdTable({ ...plan, wide: true }))).to.be.below(0.001);
  });

  it('needs no more states for a high threshold than the boxes can tell apart', () => {
    const categories = [1, 2, 3, 4, 5, 6].map((n) => box(`box${n}`, { section: 'upper', score: 500 * n + n * n }));
    const plan = planOf({ extends: 'simple', upperBonus: { threshold: 5000, points: 35 }, categories });
    expect(plan.subtotals.length).to.be.below(3 ** 6);
  });
});
