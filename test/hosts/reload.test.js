import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { live, part, stateOf } from './play.js';
import { chunk, tag, useSite } from './site.js';

describe('the notice of a chunk that is gone', () => {
  const site = useSite();

  /** A game in progress whose menu has failed to load. */
  async function openWithoutMenu(attributes) {
    const opened = await site.open(tag(attributes), { block: chunk('panels') });
    const { game } = opened;
    await live(game, 'roll-button').click();
    await live(game, 'menu-button').click();
    await part(game, 'notice').waitFor();
    return { ...opened, reload: game.getByRole('button', { name: 'Reload' }) };
  }

  it('offers a reload, after which the stored game goes on and the menu opens', async () => {
    const { page, game, reload } = await openWithoutMenu('storage-key="game"');
    const state = await stateOf(game);
    assert.doesNotMatch(await part(game, 'notice').textContent(), /would end/);
    await page.unrouteAll();
    await Promise.all([page.waitForEvent('load'), reload.click()]);
    await live(game, 'menu-button').click();
    await part(game, 'panel').waitFor();
    assert.deepEqual(await stateOf(game), state);
  });

  it('warns that a reload would end a game that is not stored, and offers none while offline', async () => {
    const { context, game, reload } = await openWithoutMenu('no-storage');
    assert.match(await part(game, 'notice').textContent(), /A reload would end this game/);
    await game.getByRole('button', { name: 'Close' }).click();
    await context.setOffline(true);
    await live(game, 'menu-button').click();
    await game.getByRole('button', { name: 'Try again' }).waitFor();
    assert.equal(await reload.count(), 0);
  });
});
