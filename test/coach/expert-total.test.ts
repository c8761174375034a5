import { expect } from '@open-wc/testing';
import { expertTotal } from '../../src/features/result/expert-total.js';
import { systemClock } from '../../src/match/clock.js';
import { shareSolutions } from '../../src/match/solutions.js';
import { resolveRules } from '../../src/rules/resolve.js';
import { click, mount, part, roll, until } from '../elements/support.js';

const loadSolver = () => import('../../src/match/solver.js');

describe("the expert's total on a seed", () => {
  const solutions = shareSolutions(loadSolver, systemClock);

  for (const [rules, seed] of [
    ['official', 'daily-2026-01-01'],
    ['official', '42'],
    ['yacht', '7'],
  ]) {
    it(`is what an expert's seat scores under ${rules} with the seed ${seed}`, async () => {
      const game = await mount({ players: 'computer:expert', rules, seed });
      const { engine } = game;
      solutions.watch(engine.rules, () => {});
      await roll(game);
      await click(part(game, 'hurry-button'));
      await until(() => engine.state.status === 'over' && solutions.peek(engine.rules));
      expect(expertTotal(solutions.peek(engine.rules), engine.rules, seed)).to.equal(engine.state.cards[0].total);
    });
  }
});

describe('a peek at a solution', () => {
  it('finds one only after something else has asked for it', async () => {
    let downloads = 0;
    const { peek, watch } = shareSolutions(() => (downloads++, loadSolver()), systemClock);
    const rules = resolveRules({ extends: 'simple', categories: ['sixes', 'chance'] });
    expect([peek(rules), downloads]).to.eql([undefined, 0]);
    watch(rules, () => {});
    expect(downloads).to.equal(1);
    await until(() => peek(rules));
    expect(peek(rules).strategy.rules).to.eql(rules);
  });
});
