import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import axe from 'axe-core';
import { build } from 'vite';
import { filesUnder, root } from '../../scripts/lib/project.js';
import { serve } from '../support/server.js';

export const PHONE = { width: 320, height: 568 };
export const THEMES = filesUnder('src/themes').map((file) => file.match(/(\w+)\.css$/)[1]);

/**
 * Builds the demo as `npm run build:demo` does, and serves it two folders deep. `url` ends in a slash. `deploy()`
 * replaces the site by a build with these Vite plugins, and `stop()` leaves nothing to answer at the URL.
 */
export async function serveSite() {
  const folder = mkdtempSync(join(tmpdir(), 'yahtzee-site-'));
  const outDir = join(folder, 'some/path');
  const deploy = (plugins) =>
    build({ configFile: join(root, 'vite.config.ts'), logLevel: 'error', plugins, build: { outDir } });
  await deploy([]);
  const server = await serve({ folder });
  let stopped;
  const stop = () => (stopped ??= server.close());
  return {
    url: `${server.url}/some/path/`,
    deploy,
    stop,
    async close() {
      await stop();
      rmSync(folder, { recursive: true });
    },
  };
}

/** The page's violations of WCAG 2.2 AA, one line for each element. */
export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} ${node.target}: ${node.failureSummary}`));
  });
}

/** How many of the 19 things that a turn needs (five dice, the roll button, 13 boxes) are wholly on the screen. */
export const onScreen = (page) =>
  page
    .locator('[part~="die"], [part~="roll-button"], [part~="box"]')
    .evaluateAll(
      (elements) =>
        elements
          .map((element) => element.getBoundingClientRect())
          .filter(
            (box) => box.width && box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight,
          ).length,
    );

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
