import assert from 'node:assert/strict';
import { cpSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { buildCDN } from '../../scripts/build/cdn.ts';
import { readText, root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd } from '../support/game.js';
import { scratchFolder } from '../support/npm.js';
import { serve } from '../support/server.js';

const FEATURES = readdirSync(join(root, 'src/features')).filter((name) => name !== 'index.ts');

/** Does what the manual says: deletes the feature's folder, and its entry in the list. */
function deleteFeature(checkout, name) {
  const list = join(checkout, 'src/features/index.ts');
  const entry = new RegExp(`^  \\{(?:(?!^  \\{)[^])*?import\\('\\./${name}/index\\.js'\\),?\\s*\\},\\n`, 'm');
  assert.match(readText(list), entry);
  writeFileSync(list, readText(list).replace(entry, ''));
  rmSync(join(checkout, 'src/features', name), { recursive: true });
}

describe('a game builds and plays', () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser?.close());

  for (const [what, names] of [
    ['any feature', FEATURES],
    ['the statistics', ['statistics']],
    ['the menu', ['menu']],
  ]) {
    it(`without ${what}`, async (t) => {
      const checkout = scratchFolder();
      t.after(() => rmSync(checkout, { recursive: true }));
      for (const path of ['src', 'package.json', 'tsconfig.json'])
        cpSync(join(root, path), join(checkout, path), { recursive: true });
      symlinkSync(join(root, 'node_modules'), join(checkout, 'node_modules'), 'junction');
      for (const name of names) deleteFeature(checkout, name);
      const folder = join(checkout, 'cdn');
      await buildCDN(join(checkout, 'src/cdn.ts'), folder);

      const server = await serve({ folder });
      const { page, errors } = await openPage(browser);
      t.after(() => page.close().then(server.close));
      server.routes.set(
        '/',
        '<!doctype html><script type="module" src="yahtzee.js"></script><yahtzee-game roll-duration="0"></yahtzee-game>',
      );
      await page.goto(server.url);
      await playToEnd(page);
      if (!names.includes('result')) await page.locator('[part~="result"]').waitFor();
      assert.equal(await page.locator('[part~="menu-button"]').count(), names.includes('menu') ? 0 : 1);
      assert.deepEqual(errors, []);
    });
  }
});
