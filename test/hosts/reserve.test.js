import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { fileURLToPath } from 'node:url';
import { readText } from '../../scripts/lib/project.js';
import { part } from './play.js';
import { tag, useSite } from './site.js';

const CSS = readText(fileURLToPath(import.meta.resolve('yahtzee-elements/reserve.css')));

/** Fonts wrap labels differently from one system to the next, so this is looser than the manual's figures. */
const MOST = 32;

describe('reserve.css', () => {
  const site = useSite();

  /** How far the text under the game moves when the script comes, and the layout shift that the browser counts. */
  async function shift(css, width) {
    const { page, game } = await site.open(
      `<style>body { margin: 0 } ${css}</style>${tag()}<p>${'Text. '.repeat(200)}</p>`,
      {
        script: '',
        viewport: { width, height: 900 },
      },
    );
    const painted = () =>
      page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const top = async () => (await page.locator('body > p').boundingBox()).y;
    await painted();
    const before = await top();
    await page.evaluate(async () => void (await import('/yahtzee.js')));
    await part(game, 'base').waitFor();
    await painted();
    const score = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    return { moved: Math.abs((await top()) - before), score };
  }

  it('is needed: without it the page jumps', async () => {
    const { moved, score } = await shift('', 375);
    assert.ok(moved > 500 && score > 0.1, `${moved} px, ${score}`);
  });

  for (const width of [280, 320, 375, 430, 600, 768, 1280]) {
    it(`leaves little shift at ${width} px`, async (t) => {
      const { moved, score } = await shift(CSS, width);
      t.diagnostic(`${width} px: moved ${moved.toFixed(1)} px, layout shift ${score.toFixed(4)}`);
      assert.ok(moved <= MOST && score < 0.02);
    });
  }
});
