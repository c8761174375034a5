import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { hintOn, live, openMenu, part, speaks, stateOf } from './play.js';
import { CDN, chunk, tag, useSite } from './site.js';

const roll = (game) => live(game, 'roll-button').click();
const shows = (name) => (game) => part(game, name).first().waitFor();

async function hint(game) {
  await roll(game);
  await live(game, 'hint-button').click();
}

const finish = (game) =>
  game.evaluate(({ engine }) => {
    while (engine.state.status !== 'over') {
      engine.roll();
      engine.score(Object.keys(engine.state.options)[0]);
    }
  });

/** For each chunk: the attributes and the action that need it, and what shows that it has come. */
const NEEDS = {
  panels: { act: (game) => live(game, 'menu-button').click(), came: shows('panel') },
  advisor: { act: hint, came: hintOn },
  solver: { act: hint, came: hintOn },
  company: { attributes: 'players="2"', came: shows('player') },
  pad: { attributes: 'score-pad', came: shows('pad-key') },
  share: { attributes: 'seed="daily"', act: finish, came: shows('share-button') },
  de: { attributes: 'lang="de"', came: (game) => speaks(game, 'de') },
  records: {
    attributes: 'storage-key="game"',
    act: finish,
    came: (game) => game.page().waitForFunction(() => localStorage.getItem('game:statistics')),
  },
  rescue: {
    attributes: 'storage-key="game"',
    init: () => localStorage.setItem('game', 'damaged'),
    came: (game) => part(game, 'notice').filter({ hasText: 'set aside' }).waitFor(),
  },
  sound: {
    attributes: 'sound',
    init: () =>
      (AudioContext.prototype.createGain = function () {
        window.sounded = true;
        return new GainNode(this);
      }),
    async came(game) {
      await game
        .page()
        .waitForFunction(() =>
          performance
            .getEntriesByType('resource')
            .some(({ name, responseStatus }) => /sound-/.test(name) && responseStatus === 200),
        );
      await roll(game);
      await live(game, 'die').click();
      await game.page().waitForFunction(() => window.sounded);
    },
  },
  // These come only along with others.
  equip: { attributes: 'score-pad', came: shows('pad-key') },
  heuristic: { attributes: 'players="2"', came: shows('player') },
  'move-words': { act: hint, came: hintOn },
};

describe('a lazy chunk that fails to load', () => {
  const site = useSite();
  const names = readdirSync(CDN).flatMap((file) => /^(.+)-[0-9a-f]+\.js$/.exec(file)?.[1] ?? []);

  // The bundler decides which shared chunks there are, and each language loads as German does.
  for (const [name, { attributes, init, act, came }] of Object.entries(NEEDS).filter(([name]) =>
    names.includes(name),
  )) {
    it(`${name}: is reported, costs no game, and comes with "Try again"`, async () => {
      const listen = `<script>addEventListener('yahtzee-error', ({ detail }) => (window.codes ??= []).push(detail.code))</script>`;
      const { page, game, errors } = await site.open(listen + tag(attributes), { init, block: chunk(name) });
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

  it('columns: leaves one card at a time, and comes with a later move', async () => {
    const { page, game } = await site.open(tag('players="2"'), { block: chunk('columns') });
    const second = game.locator('[part~="box"][data-player="1"]').first();
    await part(game, 'player').first().waitFor();
    await roll(game);
    assert.equal(await second.isVisible(), false);
    await page.unrouteAll();
    await live(game, 'die').click();
    await roll(game);
    await second.waitFor();
  });

  it('a language that comes by another way takes its notice with it', async () => {
    const { page, game } = await site.open(tag(), { block: chunk('de') });
    await openMenu(game);
    await game.locator('select').selectOption('de');
    await part(game, 'notice').waitFor();
    await page.unrouteAll();
    await game.locator('select').selectOption('');
    await game.locator('select').selectOption('de');
    await speaks(game, 'de');
    assert.equal(await part(game, 'notice').count(), 0);
  });
});
