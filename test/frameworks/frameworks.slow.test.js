import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd, playTurns, stateOf, useLazyParts } from '../support/game.js';
import { npm, pack, scratchFolder } from '../support/npm.js';
import { serve } from '../support/server.js';

describe('the packed package', () => {
  const folder = scratchFolder();
  let browser, tarball;

  before(async () => {
    cpSync(join(root, 'test/frameworks'), folder, { recursive: true });
    tarball = pack(folder);
    npm(folder, 'ci', '--include=dev', '--ignore-scripts');
    npm(folder, 'install', '--include=dev', '--ignore-scripts', '--no-save', tarball);
    browser = await launchChromium();
  });

  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  for (const app of ['react', 'vue', 'svelte', 'vite', 'webpack', 'esbuild']) {
    it(`works in the ${app} app`, async (t) => {
      npm(folder, 'run', `build:${app}`);
      const server = await serve({ folder: join(folder, app, 'dist') });
      const { page, errors, requests } = await openPage(browser);
      t.after(() => Promise.all([page.close(), server.close()]));
      await page.goto(server.url);

      assert.equal((await stateOf(page)).rollsLeft, 4, 'the rules were set as an object');
      assert.equal((await stateOf(page)).cards[0].name, 'Ann', 'the players were set as an array');

      await playTurns(page, 2);
      const midGame = await stateOf(page);
      await page.getByRole('button', { name: 'Clicks: 0' }).click();
      await page.getByRole('button', { name: 'Clicks: 1' }).waitFor();
      assert.deepEqual(await stateOf(page), midGame, 'a re-render keeps the game');

      const fetchedBefore = requests.length;
      await useLazyParts(page);
      assert.ok(
        requests.slice(fetchedBefore).filter((url) => url.endsWith('.js')).length >= 3,
        'the lazy parts are chunks',
      );

      const total = await playToEnd(page);
      assert.equal(await page.locator('#app > output', { hasText: /\d/ }).textContent(), `${total}`);
      assert.deepEqual(errors, []);
    });
  }

  it('passes publint', () => {
    assert.match(npm(folder, 'exec', '--no', '--', 'publint', 'run', tarball, '--strict'), /All good/);
  });

  it('passes arethetypeswrong', () => {
    const { exports } = createRequire(join(folder, 'index.js'))('yahtzee-elements/package.json');
    // A style sheet has no types to get wrong.
    const modules = Object.keys(exports).filter((subpath) => exports[subpath].types);
    const report = npm(
      folder,
      'exec',
      '--no',
      '--',
      'attw',
      tarball,
      '--profile',
      'esm-only',
      '--entrypoints',
      ...modules,
    );
    assert.match(report, /yahtzee-elements\/engine/);
  });

  it('has a manifest that fits the schema', () => {
    const require = createRequire(join(folder, 'index.js'));
    const Ajv = require('ajv');
    const validate = new Ajv({ strict: false }).compile(require('custom-elements-manifest/schema.json'));
    validate(require('yahtzee-elements/custom-elements.json'));
    assert.equal(validate.errors, null);
  });
});
