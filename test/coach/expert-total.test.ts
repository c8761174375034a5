import { expect } from '@open-wc/testing';
import { expertTotal } from '../../src/features/result/expert-total.js';
import { peekSolution } from '../../src/state/solver-downloads.js';
import { resolveRules } from '../../src/rules/resolve.js';
import { click, emptyStorage, mount, part, roll, until } from '../elements/support.js';

describe("the expert's total on a seed", () => {
  emptyStorage();

  for (const [rules, seed] of [
    ['official', 'daily-2026-01-01'],
    ['official', '42'],
    ['yacht', '7'],
  ]) {
    it(`is what an expert's seat scores under ${rules} with the seed ${seed}`, async () => {
      const game = await mount({ players: 'computer:expert', rules, seed });
      await roll(game);
      await click(part(game, 'hurry-button'));
      await until(() => game.engine.state.status === 'over');
      const { engine } = game;
      expect(expertTotal(peekSolution(engine.rules), engine.rules, seed)).to.equal(engine.state.cards[0].total);
    });
  }
});

describe('a peek at a solution', () => {
  emptyStorage();

  it('finds one only after something else has asked for it', async () => {
    const short = { extends: 'simple', categories: ['sixes', 'chance'] };
    const rules = resolveRules(short);
    const game = await mount({ rules: JSON.stringify(short) });
    await roll(game);
    expect(peekSolution(rules)).to.be.undefined;
    await new Promise((resolve) => setTimeout(resolve, 500));
    expect(peekSolution(rules), 'the peek started no solve').to.be.undefined;
    await click(part(game, 'hint-button'));
    await until(() => peekSolution(rules));
    expect(peekSolution(rules).strategy.rules).to.eql(rules);
  });
});
