import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { readJSON, root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd } from '../support/game.js';
import { exec, npm, pack, scratchFolder } from '../support/npm.js';
import { serve } from '../support/server.js';

const GAME_IN_NODE = `
  import 'yahtzee-elements';
  import { YahtzeeEngine } from 'yahtzee-elements/engine';
  const engine = new YahtzeeEngine({ roller: () => 6 });
  while (engine.state.status !== 'over') {
    engine.roll();
    engine.score(Object.keys(engine.state.options)[0]);
  }
  console.log(engine.state.cards[0].total);`;

/** Commits the working files, less what .gitignore leaves out, to a new repository, and returns its URL. */
function repository(folder) {
  const copy = join(folder, 'repository');
  cpSync(root, copy, {
    recursive: true,
    filter: (path) => !['.git', '.cache', '.data', 'node_modules', 'site'].includes(basename(path)),
  });
  exec(copy, 'git', 'init');
  exec(copy, 'git', 'add', '.');
  exec(
    copy,
    'git',
    '-c',
    'user.name=Test',
    '-c',
    'user.email=test@example.com',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Test',
  );
  return `git+${pathToFileURL(copy)}`;
}

describe('installed outside the checkout', () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser?.close());

  for (const [source, prepare] of Object.entries({ 'npm pack': pack, 'a git URL': repository })) {
    it(`from ${source}, it plays a game in Node and in a page`, async (t) => {
      const folder = scratchFolder();
      t.after(() => rmSync(folder, { recursive: true }));
      const site = join(folder, 'site');
      mkdirSync(site);
      writeFileSync(join(site, 'package.json'), '{ "private": true, "type": "module" }');
      npm(site, 'install', prepare(folder));
      const { packages } = readJSON(join(site, 'package-lock.json'));
      assert.deepEqual(
        Object.keys(packages).filter((path) => !/^$|^node_modules\/(@?lit\b|@types\/)/.test(path)),
        ['node_modules/eventsource-parser', 'node_modules/lean-qr', 'node_modules/yahtzee-elements'],
        "the development tools and the server's dependencies stay behind",
      );
      assert.ok(!existsSync(join(site, 'node_modules/yahtzee-elements/server')));

      // Sixes, three and four of a kind and chance take 30 each, and the Yahtzee 50.
      assert.equal(exec(site, process.execPath, '--input-type=module', '--eval', GAME_IN_NODE).trim(), '170');

      const server = await serve({ folder: site });
      t.after(() => server.close());
      server.routes.set(
        '/',
        `<!doctype html>
        <script type="module" src="node_modules/yahtzee-elements/dist/cdn/yahtzee.js"></script>
        <yahtzee-game roll-duration="0"></yahtzee-game>`,
      );
      const { page, errors } = await openPage(browser);
      await page.goto(server.url);
      await playToEnd(page);
      assert.deepEqual(errors, []);
    });
  }
});
