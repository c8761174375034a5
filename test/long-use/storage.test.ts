import { expect } from '@open-wc/testing';
import { deep, mount, openMenu, part, playTurns, press, text, until } from '../elements/support.js';

describe("a game's storage", () => {
  it('stays bounded after 10,000 games', async function () {
    this.timeout(240000);
    const game = await mount({ 'storage-key': 'game', rules: '{"extends":"simple","categories":["chance"]}' });
    await playTurns(game);
    await until(() => localStorage.getItem('game:statistics'));
    const sizes = [];
    for (let count = 2; count <= 10000; count++) {
      // The last ones each have rules of their own.
      if (count > 9900) game.rules = { extends: 'simple', categories: ['chance'], extraYahtzeeBonus: count };
      game.newGame();
      game.engine.roll();
      game.engine.score('chance');
      if (count % 100) continue;
      // The latest games have a limit of their own.
      const { 'game:yahtzee-finished': finished, ...others } = localStorage;
      expect(JSON.parse(finished).games).to.have.length(20);
      sizes.push(Object.values(others).join('').length);
      if (count === 9900) {
        await openMenu(game, 'Statistics');
        expect(text(deep(part(game, 'panel'), 'dd')[0])).to.equal('9900');
        await press('Escape', 'Escape');
      }
      await new Promise(setTimeout);
    }
    expect(Math.max(...sizes)).to.be.below(100000);
    expect(sizes.at(-1)).to.be.below(sizes[9] * 1.5);
  });
});
