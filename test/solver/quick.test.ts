import { expect } from '@open-wc/testing';
import { resolveRules } from '../../src/rules/resolve.js';
import { solveExactlyIfQuick } from '../../src/solver/exact/index.js';
import { solve } from '../../src/solver/index.js';
import { box } from '../engine/support.js';
import { rejection } from './support.js';

/** Whether the exact solver takes these rules on. It is stopped at its first progress. */
async function isQuick(rules) {
  const started = new Error('It has started.');
  const report = (progress) => {
    if (progress) throw started;
  };
  try {
    return !!(await solveExactlyIfQuick(resolveRules(rules), undefined, report));
  } catch (error) {
    if (error !== started) throw error;
    return true;
  }
}

const unlikeUpperBoxes = Array.from({ length: 15 }, (_, n) =>
  box(`box${n}`, { section: 'upper', score: 7 * n * n + n + 1 }),
);

describe('the exact solver', () => {
  it('takes on every built-in set that it can solve', async () => {
    for (const id of ['simple', 'official', 'free-joker', 'yatzy', 'yacht']) expect(await isQuick(id), id).to.be.true;
  });

  for (const [name, rules] of Object.entries({
    'many subtotals': { extends: 'simple', upperBonus: { threshold: 3500, points: 35 }, categories: unlikeUpperBoxes },
    'many rolls': { extends: 'yatzy', rolls: 10 },
    'points that need 64 bits': { extends: 'yatzy', upperBonus: { threshold: 63, points: 5000 } },
  })) {
    it(`leaves ${name} to an estimate`, async () => expect(await isQuick(rules)).to.be.false);
  }

  it('gives an estimate for rules with 30 million table cells, when it may', async () => {
    const rules = { extends: 'simple', upperBonus: { threshold: 3500, points: 35 }, categories: unlikeUpperBoxes };
    const { exact, expectedScore } = await solve(rules, { estimate: true });
    // Every box pays its fixed points for any dice, so the bonus is certain.
    const total = unlikeUpperBoxes.reduce((sum, { score }) => sum + score, 35);
    expect(exact).to.be.false;
    expect(expectedScore).to.be.closeTo(total, 1);
  }).timeout(60000);

  for (const [cause, change] of [
    ['saved rolls', { saveRolls: true }],
    ['columns', { columns: [1] }],
    ['columns', { columns: [1, 2] }],
  ]) {
    it(`refuses ${JSON.stringify(change)}, even on a short card`, async () => {
      const rules = { extends: 'simple', categories: ['chance'], ...change };
      const { code, message } = await rejection(solve(rules));
      expect([code, message.includes(cause), await isQuick(rules)]).to.eql(['unsolvable-rules', true, false]);
    });
  }
});
