import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { hintOn, live, openSettings, part, speaks, stateOf } from './play.js';
import { chunk, tag, useSite } from './site.js';

const roll = (game) => live(game, 'roll-button').click();
const shows = (name) => (game) => part(game, name).first().waitFor();

async function hint(game) {
  await roll(game);
  await live(game, 'hint-button').click();
}

/** For each chunk: the attributes and the action that need it, and what shows that it has come. Each language loads as German does. */
const NEEDS = {
  menu: { act: (game) => live(game, 'menu-button').click(), came: shows('panel') },
  online: { attributes: 'server="/games"', act: (game) => live(game, 'online').click(), came: shows('name-field') },
  // What several features use.
  shared: { act: (game) => live(game, 'menu-button').click(), came: shows('panel') },
  'score-pad': { attributes: 'score-pad', came: shows('pad-key') },
  coach: { act: hint, came: hintOn },
  solver: { act: hint, came: hintOn },
  estimate: { attributes: 'rules="maxi-yatzy"', act: hint, came: hintOn },
  de: { attributes: 'lang="de"', came: (game) => speaks(game, 'de') },
};

describe('a lazy chunk that fails to load', () => {
  const site = useSite();

  for (const [name, { attributes, act, came }] of Object.entries(NEEDS)) {
    it(`${name}: is reported, costs no game, and comes with "Try again"`, async () => {
      const listen = `<script>addEventListener('yahtzee-error', ({ detail }) => (window.codes ??= []).push(detail.code))</script>`;
      const { page, game, errors } = await site.open(listen + tag(attributes), { block: chunk(name) });
      await act?.(game);
      const retry = game.getByRole('button', { name: 'Try again' });
      await retry.waitFor();
      assert.deepEqual(await page.evaluate(() => window.codes), ['load-failed']);
      const state = await stateOf(game);

      // It fails once more, and the offer must come back.
      await retry.click();
      await page.waitForFunction(() => window.codes.length > 1);
      await page.unrouteAll();
      await retry.click();
      assert.deepEqual(await stateOf(game), state);
      await came(game);
      assert.equal(await retry.count(), 0);
      assert.deepEqual(
        errors.filter((error) => error.startsWith('Uncaught')),
        [],
      );
    });
  }

  it('a language that comes by another way takes its notice with it', async () => {
    const { page, game } = await site.open(tag(), { block: chunk('de') });
    await openSettings(game);
    await game.locator('select').first().selectOption('de');
    await part(game, 'notice').waitFor();
    await page.unrouteAll();
    await game.locator('select').first().selectOption('');
    await game.locator('select').first().selectOption('de');
    await speaks(game, 'de');
    assert.equal(await part(game, 'notice').count(), 0);
  });

  /** A game in progress whose menu has failed to load. */
  async function openWithoutMenu(attributes) {
    const opened = await site.open(tag(attributes), { block: chunk('menu') });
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
