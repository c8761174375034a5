import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { readText } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playTurns } from '../support/game.js';
import { serve } from '../support/server.js';
import { onScreen, PHONE, scrollsSideways, THEMES, violations } from './support.js';

let browser, server;
before(async () => ([browser, server] = await Promise.all([launchChromium(), serve()])));
after(() => Promise.all([browser.close(), server.close()]));

async function open(t, theme, body, options) {
  server.routes.set(
    '/themed.html',
    `<!doctype html><html lang="en"><title>Themed</title><meta name="color-scheme" content="light dark">
    <link rel="stylesheet" href="/dist/themes/${theme}.css"><script src="/dist/cdn/yahtzee.classic.js"></script>
    <body style="margin: 0">${body}`,
  );
  const opened = await openPage(browser, { reducedMotion: 'reduce', ...options });
  t.after(() => opened.page.close());
  await opened.page.goto(`${server.url}/themed.html`);
  return opened;
}

const api = readText('test/package/public-api.txt');
const publicNames = (kind) => api.match(new RegExp(`(?<=^${kind} \\S+ )\\S+$`, 'gm'));
/** Boxes and totals bear their ids as second part names. */
const IDS = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'grand-total'];

/** One game in each state, so that a single run of axe sees them all. */
const STATES = `
  <yahtzee-game id="friends" players="Ann, Bo" seed="1" coach="always" running-totals></yahtzee-game>
  <yahtzee-game id="pad" score-pad></yahtzee-game>
  <yahtzee-game id="menu"></yahtzee-game>
  <yahtzee-game id="statistics" seed="1" coach="off" storage-key="themed"></yahtzee-game>
  <yahtzee-game id="end" seed="1"></yahtzee-game>`;

async function reachStates(page) {
  await page.locator('#pad [part~="pad-key"]').first().click();
  await page.evaluate(() => {
    const play = (id, turns) => {
      const { engine } = document.getElementById(id);
      for (let turn = 0; turn < turns; turn++) {
        engine.roll();
        engine.score(Object.keys(engine.state.options)[0]);
      }
      return engine;
    };
    play('statistics', 13);
    play('end', 13);
    const engine = play('friends', 4);
    engine.roll();
    engine.hold(0);
  });
  await page.locator('#menu [part~="menu-button"]').click();
  await page.locator('#statistics [part~="menu-button"]').click();
  await page.locator('#statistics').getByRole('button', { name: 'Statistics' }).click();
  await page.locator('#statistics').getByText('Average').first().waitFor();
  await page.locator('#friends [part~="hint-mark"]').first().waitFor();
}

for (const theme of THEMES) {
  describe(`the ${theme} theme`, () => {
    it('is made only of public properties and parts, and fetches nothing', () => {
      const css = readText(`src/themes/${theme}.css`).replace(/\/\*.*?\*\//gs, '');
      const selectors = css.match(/[^{}]+(?=\{)/g).flatMap((list) => list.trim().split(/(?<=\)),\s+/));
      const parts = selectors.flatMap((selector) => {
        const match = /^:where\((?:yahtzee-\w+(?:, )?)+\)(?:::part\(([\w -]+)\))?(?::lang\(\w+\))?$/.exec(selector);
        assert.ok(match, selector);
        return match[1]?.split(' ') ?? [];
      });
      const known = [...publicNames('part'), ...IDS, ...publicNames('css')];
      const unknown = [...parts, ...css.match(/--[\w-]+/g)].filter(
        (name) => !known.includes(name) && !name.startsWith(`--${theme}-`),
      );
      assert.deepEqual(unknown, []);
      assert.doesNotMatch(css, /url\(|@import|@font-face/);
    });

    it('keeps a turn on one phone screen, with dice and a roll button of 44 px', async (t) => {
      const game = '<yahtzee-game seed="1" roll-duration="0"></yahtzee-game>';
      const { page, errors } = await open(t, theme, game, { viewport: PHONE });
      await playTurns(page, 1);
      await page.locator('[part~="die"]').first().click();
      assert.equal(await onScreen(page), 19);
      assert.equal(await scrollsSideways(page), false);
      for (const target of await page.locator('[part~="die"], [part~="roll-button"]').all()) {
        const { width, height } = await target.boundingBox();
        assert.ok(Math.min(width, height) >= 44, `${width} x ${height}`);
      }
      assert.deepEqual(errors, []);
    });

    it('passes axe with held dice, a hint, friends, the pad, the menu, statistics and the end, light and dark', async (t) => {
      const { page, errors } = await open(t, theme, STATES, { viewport: { width: 320, height: 3600 } });
      await reachStates(page);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        assert.deepEqual(await violations(page), [], colorScheme);
      }
      assert.deepEqual(errors, []);
    });
  });
}
