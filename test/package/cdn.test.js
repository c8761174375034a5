import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { readText, root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { serve } from '../support/server.js';

const folder = join(root, 'dist/cdn');
const SCRIPTS = {
  'yahtzee.js': '<script type="module" src="yahtzee.js"></script>',
  'yahtzee.classic.js': '<script src="yahtzee.classic.js"></script>',
};

describe('the CDN build', () => {
  let browser, server;

  before(async () => ([browser, server] = await Promise.all([launchChromium(), serve({ folder })])));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser?.close(), server?.close()]));

  async function open(file) {
    server.routes.set('/', `<!doctype html>${SCRIPTS[file]}<yahtzee-game seed="1" roll-duration="0"></yahtzee-game>`);
    const opened = await openPage(browser);
    await opened.page.goto(server.url);
    return opened;
  }

  for (const file of Object.keys(SCRIPTS)) {
    describe(file, () => {
      it("gives the main entry's exports and the engine", async () => {
        const { page } = await open(file);
        const names = await page.evaluate(
          async (url) => Object.keys(window.Yahtzee ?? (await import(url))),
          `/${file}`,
        );
        assert.deepEqual(names.sort(), [...Object.keys(await import('yahtzee-elements')), 'YahtzeeEngine'].sort());
      });

      it("carries Lit's licence", () => assert.match(readText(join(folder, file)), /Google LLC.{0,40}BSD-3-Clause/s));
    });
  }

  it('is ASCII in every file that a plain script tag loads', () => {
    const classic = readdirSync(folder).filter((name) => name.endsWith('.js') && name !== 'yahtzee.js');
    assert.deepEqual(
      classic.filter((name) => /\P{ASCII}/u.test(readText(join(folder, name)))),
      [],
    );
  });
});
