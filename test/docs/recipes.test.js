// Runs each recipe's own text on a small site, and checks that it does what the page says.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { until } from '../../scripts/lib/processes.js';
import { readJSON, readText } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd, playTurns, stateOf, useLazyParts } from '../support/game.js';
import { serve } from '../support/server.js';
import { readSnippets } from './read-snippets.js';

/** The code blocks under each heading. */
const recipes = new Map(
  readText('docs/recipes.md')
    .split(/^## /m)
    .slice(1)
    .map((section) => [section.split('\n')[0], readSnippets(section).map(({ code }) => code)]),
);

let browser;
before(async () => (browser = await launchChromium()));
// The sites outlive their pages, because a page reports a request to a closed server as an error.
const stops = [];
after(async () => {
  await browser?.close();
  await Promise.all(stops.map((stop) => stop()));
});

/** Serves a page with this HTML and this module, and `dist/cdn/` as `/yahtzee/`. */
async function publish(html, script = '') {
  const site = await serve();
  let closed;
  const stop = () => (closed ??= site.close());
  stops.push(stop);
  for (const name of ['files.json', ...readJSON('dist/cdn/files.json')]) {
    site.routes.set(`/yahtzee/${name}`, readText(`dist/cdn/${name}`));
  }
  const head =
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/yahtzee/yahtzee.js"></script>';
  site.routes.set('/', `${head}${html}<script type="module">${script}</script>`);
  return { ...site, stop };
}

/** Opens the site in a browser profile of its own. `routes` stands in for its server code, by path. */
async function visit(t, { url }, routes = {}) {
  const { page, errors } = await openPage(browser, { reducedMotion: 'reduce', viewport: { width: 900, height: 1100 } });
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  for (const [path, handle] of Object.entries(routes)) {
    await page.route(url + path, (route) => route.fulfill(handle(route.request()) ?? { status: 204 }));
  }
  await page.goto(url);
  return page;
}

const part = (page, name) => page.locator(`[part~="${name}"]`);

async function openMenu(page) {
  await part(page, 'menu-button').click();
  await part(page, 'panel-button').first().waitFor();
}

const tests = {
  async 'Your own content'(t, html) {
    const site = await publish(html);
    site.routes.set('/prizes', '<!doctype html><link rel="icon" href="data:,">Prizes');
    const page = await visit(t, site);
    const prizes = page.getByRole('link', { name: 'See the prizes' });
    await openMenu(page);
    await page.getByRole('link', { name: 'About the club' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('heading', { name: 'Friday dice' }).first().waitFor();
    assert.equal(await prizes.isVisible(), false);
    await playToEnd(page);
    await prizes.click();
    await page.waitForURL('**/prizes');
  },

  async 'Hiding features'(t, html) {
    const page = await visit(t, await publish(html));
    const featuresOnShow = async () => {
      const buttons = await page.locator('[part~="undo-button"]:visible, [part~="hint-button"]:visible').count();
      await openMenu(page);
      const inMenu = await page.getByRole('button', { name: 'Statistics' }).count();
      await page.keyboard.press('Escape');
      return buttons + inMenu;
    };
    await playTurns(page, 1);
    assert.equal(await featuresOnShow(), 0);
    await page.locator('yahtzee-game').evaluate((game) => game.removeAttribute('hide'));
    assert.equal(await featuresOnShow(), 3);

    // The page lists the words, and one that the game doesn't know would be an error.
    const [, words] = /any of these words: `(.+)`/.exec(readText('docs/recipes.md'));
    await page.locator('yahtzee-game').evaluate((game, all) => game.setAttribute('hide', all), words);
    assert.equal(await featuresOnShow(), 0);
  },

  async Analytics(t, script) {
    const tracked = [];
    const site = await publish('<yahtzee-game></yahtzee-game>', script);
    const page = await visit(t, site, { '/analytics': (request) => void tracked.push(request.postDataJSON()) });
    await playTurns(page, 1);
    await openMenu(page);
    await page.keyboard.press('Escape');
    const total = await playToEnd(page);
    await until(() => tracked.length >= 3);
    assert.deepEqual(tracked, [{ name: 'start' }, { name: 'menu' }, { name: 'end', total }]);
  },

  async 'A tournament'(t, html, script, serverCode) {
    const source = serverCode.replace('yahtzee-elements/engine', (name) => import.meta.resolve(name));
    const { totalOf } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    let body;
    const page = await visit(t, await publish(html, script), {
      '/cup': (request) => void (body = request.postData()),
    });
    const total = await playToEnd(page);
    await until(() => body);
    assert.equal(totalOf(body), total);
    assert.throws(() => totalOf(body.replace(/"faces":\[.*?\]/g, '"faces":[6,6,6,6,6]')), { code: 'bad-save' });
  },

  async 'Syncing to an account'(t, html, script) {
    let stored = 'null';
    const routes = {
      '/account/yahtzee'(request) {
        if (request.method() === 'GET') return { body: stored };
        stored = request.postData();
      },
    };
    const site = await publish(html, script);
    const isSynced = async (page) =>
      stored === (await page.locator('yahtzee-game').evaluate(async (game) => JSON.stringify(await game.exportData())));

    const phone = await visit(t, site, routes);
    const total = await playToEnd(phone);
    await until(() => isSynced(phone));

    const laptop = await visit(t, site, routes);
    await openMenu(laptop);
    await laptop.getByRole('button', { name: 'Statistics' }).click();
    await part(laptop, 'panel').getByText(`${total}`, { exact: true }).first().waitFor();

    // A sync that set off the next one would never come to rest.
    await until(() => isSynced(laptop));
    await laptop.reload({ waitUntil: 'networkidle' });
  },

  async 'An iframe'(t, html, script) {
    const page = await visit(t, await publish(html, script));
    const frame = page.frameLocator('iframe[style*="height"]');
    assert.match(await page.locator('iframe').getAttribute('allow'), /screen-wake-lock/);
    const total = await playToEnd(frame);
    await page.getByText(`You scored ${total}.`).waitFor();
    assert.equal(await frame.locator('yahtzee-game').evaluate((game) => game.engine.rules.id), 'official');
    const heightOf = async (locator) => Math.ceil((await locator.boundingBox()).height);
    await until(
      async () => (await heightOf(page.locator('iframe'))) === (await heightOf(frame.locator('yahtzee-game'))),
    );
  },

  async Offline(t, script, worker) {
    const site = await publish('<yahtzee-game storage-key="yahtzee"></yahtzee-game>', script);
    site.routes.set('/sw.js', worker);
    const page = await visit(t, site);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await playTurns(page, 1);

    // Online, the site's own answers come through.
    const home = site.routes.get('/');
    site.routes.set('/', '<!doctype html><p>Post 123</p>');
    await page.goto(`${site.url}/?p=123`);
    assert.ok(await page.getByText('Post 123').isVisible());

    // In its second edition, the home page is reached by a redirect.
    site.routes.set('/', { status: 302, headers: { location: '/en/' } });
    site.routes.set('/en/', `${home}<p>Second edition</p>`);
    await page.goto(site.url);
    assert.equal(page.url(), `${site.url}/en/`);
    site.routes.set('/sw.js', worker.replace('dice-1', 'dice-2'));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await until(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));
    await site.stop();
    await page.context().setOffline(true);
    await until(async () => {
      // Leaving the site stands for closing its tabs.
      await page.goto('about:blank');
      await page.waitForTimeout(500);
      await page.goto(site.url);
      return page.getByText('Second edition').isVisible();
    });

    assert.deepEqual(await page.evaluate(() => caches.keys()), ['dice-2']);
    assert.equal((await stateOf(page)).round, 2);
    await useLazyParts(page);

    assert.equal(page.url(), `${site.url}/en/`);
    await page.goto(`${site.url}/en/?yahtzee=${readJSON('test/fixtures/challenge-links.json')[0].parameter}`);
    await part(page, 'notice').getByText('challenge').waitFor();
    await assert.rejects(page.goto(`${site.url}/?p=123`), /net::ERR_/);
  },
};

describe('the recipes', () => {
  for (const [heading, blocks] of recipes) {
    it(heading, { timeout: 180_000 }, (t) => {
      assert.equal(tests[heading]?.length - 1, blocks.length, 'A test must take every block of the recipe.');
      return tests[heading](t, ...blocks);
    });
  }
});
