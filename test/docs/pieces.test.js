import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readText } from '../../scripts/lib/project.js';
import { launchChromium } from '../support/browser.js';
import { readSnippets } from './read-snippets.js';
import { runSnippet } from './run-snippet.js';

async function playWholeGame(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const button = page.locator('body > button');
  const openBoxes = page.locator('[part~="category"]:not([aria-disabled="true"])');
  const dice = (name) => page.locator('yahtzee-die').evaluateAll((all, key) => all.map((die) => die[key]), name);
  async function roll() {
    await button.click();
    await page.clock.fastForward(700);
  }

  await roll();
  const [kept] = await dice('value');
  await page.locator('[part~="die"]').first().click();
  await button.click();
  assert.deepEqual([await dice('rolling'), await openBoxes.count()], [[false, true, true, true, true], 0]);
  await page.clock.fastForward(700);
  await roll();
  await button.click({ force: true });
  assert.deepEqual([(await dice('value'))[0], await page.locator('output').textContent()], [kept, 'Rolls left: 0']);

  for (let round = 1; round <= 13; round++) {
    if (round > 1) await roll();
    await page
      .locator('[part~="category"]')
      .nth(round - 1)
      .click();
  }
  const total = await page.locator('[data-total="grand-total"]').textContent();
  assert.equal(await page.locator('output').textContent(), `Final score: ${total}`);
  await roll();
  assert.equal(await openBoxes.count(), 13);
  await page.clock.resume();
}

it("plays the manual's game of pieces to its end, and starts another", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const snippet = readSnippets(readText('docs/game.md')).find(({ code }) => code.includes('die.rolling'));
  assert.deepEqual(await runSnippet(browser, snippet, playWholeGame), []);
});
