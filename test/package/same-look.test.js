import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playTurns } from '../support/game.js';
import { scratchFolder } from '../support/npm.js';
import { serve } from '../support/server.js';

const { buildCDN } = await tsImport('../../scripts/build/cdn.ts', import.meta.url);

/** Runs in the page: every element of the game, with its place and all its computed styles. */
function describeElements(game) {
  const inside = (node) =>
    [...node.querySelectorAll('*')].flatMap((one) => [one, ...(one.shadowRoot ? inside(one.shadowRoot) : [])]);
  return inside(game.shadowRoot).map((element) => {
    const style = getComputedStyle(element);
    // A custom property's value is its source text, white space and all.
    const names = [...style].filter((name) => !name.startsWith('--'));
    return {
      element: `<${element.localName} part="${element.part}">`,
      box: JSON.stringify(element.getBoundingClientRect()),
      style: names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join('\n'),
    };
  });
}

// The demo is built from the source and the package with its templates minified, which must change nothing.
describe('the CDN build looks the same as one with its templates left alone', () => {
  const folder = scratchFolder();
  let browser, servers;

  before(async () => {
    await buildCDN(join(root, 'src/cdn.ts'), folder);
    browser = await launchChromium();
    servers = await Promise.all([serve({ folder }), serve({ folder: join(root, 'dist/cdn') })]);
  });

  after(async () => {
    await Promise.all([browser, ...(servers ?? [])].map((open) => open?.close()));
    rmSync(folder, { recursive: true });
  });

  async function look(server, { width, colorScheme, attributes }) {
    server.routes.set(
      '/',
      `<!doctype html><meta name="color-scheme" content="light dark">
      <script type="module" src="yahtzee.js"></script><yahtzee-game seed="1" ${attributes}></yahtzee-game>`,
    );
    const { page } = await openPage(browser, {
      viewport: { width, height: 1200 },
      colorScheme,
      reducedMotion: 'reduce',
    });
    const read = () => page.locator('yahtzee-game').evaluate(describeElements);
    await page.goto(server.url);
    await playTurns(page, 2);
    const midGame = await read();
    await page.locator('[part~="menu-button"]').click();
    await page.locator('[part~="panel-button"]').first().waitFor();
    const withMenu = await read();
    await page.close();
    return [...midGame, ...withMenu];
  }

  const settings = {
    'narrow and light': { width: 320, colorScheme: 'light', attributes: '' },
    'wide and dark': { width: 1000, colorScheme: 'dark', attributes: 'players="Ann, Bo" rules="official"' },
  };
  for (const [name, setting] of Object.entries(settings)) {
    it(name, async () => {
      const [plain, minified] = await Promise.all(servers.map((server) => look(server, setting)));
      assert.ok(plain.length > 100);
      assert.equal(minified.length, plain.length);
      plain.forEach((element, index) => assert.deepEqual(minified[index], element));
    });
  }
});
