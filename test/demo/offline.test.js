import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumPath } from '../../scripts/lib/chromium.js';
import { filesUnder } from '../../scripts/lib/project.js';
import { playTurns, stateOf, useEstimate, useLazyParts } from '../support/game.js';
import { scratchFolder } from '../support/npm.js';
import { serveSite, violations } from './support.js';

const LANGUAGES = filesUnder('src/i18n/languages').map((file) => /(\w+)\.ts$/.exec(file)[1]);

/** Changes the game's own code, so that its chunks get new names as they do in a real release. */
const secondRelease = {
  name: 'second-release',
  transform: (code, id) => (id.endsWith('src/engine/engine.ts') ? `${code};globalThis.release = 2;` : null),
};

// The tests are the steps of one visitor's story, in order.
describe('the front page as an app', { timeout: 300_000 }, () => {
  const profile = scratchFolder();
  const errors = [];
  let context, site, page;

  before(async () => {
    site = await serveSite();
    // Chromium installs no app in a private window, which is what an ordinary Playwright context is.
    const options = { executablePath: chromiumPath(), args: ['--disable-gpu'], reducedMotion: 'reduce' };
    context = await chromium.launchPersistentContext(profile, options);
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page = await openTab();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
  });
  after(async () => {
    await Promise.all([context?.close(), site?.close()]);
    rmSync(profile, { recursive: true });
  });

  async function openTab(path = '') {
    const tab = await context.newPage();
    await tab.goto(site.url + path);
    await tab.locator('[part~="base"]').first().waitFor();
    return tab;
  }

  const updateButton = (tab) => tab.getByRole('button', { name: 'Update' });
  const gameOf = (tab) => tab.locator('yahtzee-game');

  it('can be installed, with icons of the sizes that it states', async () => {
    const session = await context.newCDPSession(page);
    assert.deepEqual(await session.send('Page.getInstallabilityErrors'), { installabilityErrors: [] });
    const { url, data } = await session.send('Page.getAppManifest');
    const { start_url, icons } = JSON.parse(data);
    assert.equal(new URL(start_url, url).href, site.url);
    for (const { src, sizes } of icons) {
      const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
    assert.equal(await updateButton(page).count(), 0);
  });

  it('offers a new release, keeps the old one whole until then, and keeps the game in hand', async () => {
    await playTurns(page, 2);
    await site.deploy([secondRelease]);
    const otherTab = await openTab();
    await updateButton(otherTab).waitFor();
    await page.bringToFront();
    await updateButton(page).waitFor();
    assert.deepEqual(await violations(page), []);
    // This tab is still on its first visit, and the server no longer has its chunks.
    await useLazyParts(page);
    await page.locator('[part~="die"]').nth(2).click();
    const before = await stateOf(page);
    assert.deepEqual([before.round, before.held[2]], [3, true]);

    for (const tab of [page, otherTab]) {
      await tab.bringToFront();
      assert.equal(await tab.evaluate(() => window.release), undefined);
      await updateButton(tab).click();
      await tab.waitForFunction(() => window.release === 2);
      assert.deepEqual(await stateOf(tab), before);
      assert.equal(await updateButton(tab).count(), 0);
    }
    await Promise.all([page.close(), otherTab.close()]);
    assert.deepEqual(errors, []);
  });

  it('has the game, the menu, the coach, every language, a computer and the other pages with no network', async () => {
    await site.stop();
    await context.setOffline(true);
    page = await openTab('?from=a-link');
    assert.equal((await stateOf(page)).round, 3);
    await useLazyParts(page);
    for (const language of [...LANGUAGES, 'en']) {
      await gameOf(page).evaluate((game, lang) => (game.lang = lang), language);
      await page.locator(`yahtzee-game [lang="${language}"] [part~="status"]`).waitFor();
    }

    await gameOf(page).evaluate((game) => {
      game.players = 'Ann, computer:expert';
      game.newGame();
    });
    await playTurns(page, 1);
    await page.waitForFunction(() => document.querySelector('yahtzee-game').engine.state.round === 2);
    await useEstimate(page);
    assert.equal(await page.locator('[part~="notice"]').count(), 0);
    for (const path of ['builder.html?theme=pop', 'pieces.html']) await openTab(path);
    assert.deepEqual(errors, []);
  });
});
