import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { until } from '../../scripts/lib/processes.js';
import { readJSON, root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd, playTurns, stateOf } from '../support/game.js';
import { serve } from '../support/server.js';

const folder = join(root, 'dist/cdn');
const STRICT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'";
const manifest = readJSON('dist/custom-elements.json')
  .modules.flatMap(({ declarations }) => declarations)
  .find(({ tagName }) => tagName === 'yahtzee-game');

describe('embed.html', () => {
  let browser, blog, cdn, strictCDN;

  before(async () => {
    [browser, blog, cdn, strictCDN] = await Promise.all([
      launchChromium(),
      serve(),
      serve({ folder }),
      serve({ folder, headers: { 'content-security-policy': STRICT_POLICY } }),
    ]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser, blog, cdn, strictCDN].map((open) => open?.close())));

  const parentPage = (base, query, attributes = '') => `<!doctype html>
    <script>window.messages = []; addEventListener('message', ({ data }) => messages.push(data));</script>
    <script src="${base}/embed-resize.js"></script>
    <iframe src="${base}/embed.html?${new URLSearchParams({ seed: 1, 'roll-duration': 0, ...query })}" ${attributes} width="400" height="200"></iframe>`;

  async function visit(url, options) {
    const opened = await openPage(browser, { viewport: { width: 900, height: 1200 }, ...options });
    const warnings = [];
    opened.page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    await opened.page.goto(url);
    const frame = opened.page.frameLocator('iframe').first();
    await frame.locator('[part~="base"]').waitFor();
    return { ...opened, warnings, frame, game: frame.locator('yahtzee-game') };
  }

  function open(query, { base = cdn.url, attributes, ...options } = {}) {
    blog.routes.set('/post.html', parentPage(base, query, attributes));
    return visit(`${blog.url}/post.html`, options);
  }

  /** Waits until the frame is as high as its game, and returns that height. */
  function fittedHeight({ page, game }) {
    const frame = page.locator('iframe').first();
    return until(async () => {
      const height = await game.evaluate((element) => Math.ceil(element.getBoundingClientRect().height));
      return height === (await frame.evaluate(({ clientHeight }) => clientHeight)) && height;
    });
  }

  const attributesOf = (game) =>
    game.evaluate((element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])));

  it('takes every attribute of the game but those that hold an address or need a server, and nothing else', async () => {
    const names = manifest.attributes.map(({ name }) => name);
    const refused = ['server', 'member-token', 'league', 'share-url', 'style', 'onclick', 'src', 'constructor'];
    const query = Object.fromEntries([...names, ...refused].map((name) => [name, '']));
    const { game, warnings } = await open({ ...query, server: `${blog.url}/server`, 'share-url': blog.url });
    assert.deepEqual(
      Object.keys(await attributesOf(game)).sort(),
      ['id', ...names.filter((name) => !refused.includes(name))].sort(),
    );
    assert.deepEqual(warnings.map((text) => /"(.+)"/.exec(text)[1]).sort(), refused.sort());
  });

  it('shares a link with the parameters that it knows, and no others', async () => {
    const { page } = await openPage(browser, { reducedMotion: 'reduce' });
    await page.addInitScript(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
    const known = 'theme=pop&rules=official&roll-duration=0&one-game=&storage-key=blog';
    await page.goto(`${cdn.url}/embed.html?session=SECRET&${known}&player-name=Ann#access_token=ABC`);
    await playToEnd(page);
    await page.locator('[part~="share-button"]').click();
    assert.equal(await page.evaluate(() => window.copied.split('\n').at(-1)), `${cdn.url}/embed.html?${known}`);
  });

  it('keeps text as text', async () => {
    const markup = '"><b id="linked">R&D</b>';
    const { frame, errors } = await open({ heading: markup, players: `${markup}, Bo` });
    assert.equal(await frame.locator('[part~="heading"]').textContent(), markup);
    assert.equal(await frame.locator('#linked').count(), 0);
    assert.deepEqual(errors, []);
  });

  it('loads each of our themes, and no other file as one', async () => {
    const backgrounds = new Set();
    const files = ['', ...readdirSync(join(root, 'src/themes'))];
    for (const file of files) {
      const { frame, errors } = await open({ theme: file.replace('.css', '') });
      backgrounds.add(await frame.locator('[part~="base"]').evaluate((base) => getComputedStyle(base).backgroundColor));
      assert.deepEqual(errors, []);
    }
    assert.equal(backgrounds.size, files.length);

    for (const theme of [`${blog.url}/theme`, '../embed', 'pop.css?']) {
      const { requests, warnings } = await open({ theme });
      const styles = requests.filter((url) => new URL(url).pathname.endsWith('.css'));
      assert.deepEqual(styles, [`${cdn.url}/embed.css`]);
      assert.match(warnings.join(), /Ignoring the theme/);
    }
  });

  it('stores only under its prefix, where no key reaches the data of another', async () => {
    const { page } = await openPage(browser);
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    const play = async (key) => {
      await page.goto(`${cdn.url}/embed.html?roll-duration=0&storage-key=${key}`);
      await playTurns(page, 1);
    };
    await play('+');
    assert.deepEqual(await stored(), {});

    const others = { session: 'mine', 'yahtzee-embed/a:settings': 'theirs' };
    await page.evaluate((values) => Object.assign(localStorage, values), others);
    for (const key of ['session', 'a:settings', 'session']) await play(key);
    assert.equal((await stateOf(page)).round, 3);
    const { session, 'yahtzee-embed/a:settings': settings, ...added } = await stored();
    assert.deepEqual([session, settings], Object.values(others));
    for (const key of Object.keys(added)) assert.match(key, /^yahtzee-embed\/(session|a%3Asettings)(:|$)/);
  });

  it('saves without a key, apart from frames with other rules, and through a change of theme', async () => {
    const { page } = await openPage(browser);
    const roundAfterTurn = async (query) => {
      await page.goto(`${cdn.url}/embed.html?roll-duration=0&${query}`);
      await playTurns(page, 1);
      return (await stateOf(page)).round;
    };
    const rounds = [];
    for (const query of ['rules=yacht', 'rules=official', 'rules=yacht&theme=pop'])
      rounds.push(await roundAfterTurn(query));
    assert.deepEqual(rounds, [2, 2, 3]);
  });

  it('posts every event of the game to its parent', async () => {
    const { page, frame } = await open({ 'storage-key': 'blog', coach: 'sometimes' });
    await playTurns(frame, 1);
    await frame.locator('[part~="menu-button"]').click();
    await frame.locator('[part~="panel-button"]').first().waitFor();
    await page.keyboard.press('Escape');
    const total = await playToEnd(frame);
    await page.waitForFunction(() => window.messages.some(({ type }) => type === 'yahtzee-game-over'));

    const messages = await page.evaluate(() => window.messages);
    // This page takes no `server`, so it has no online game whose turn could come.
    const events = manifest.events.map(({ name }) => name).filter((name) => name !== 'yahtzee-turn');
    assert.deepEqual([...new Set(messages.map(({ type }) => type))].sort(), [...events, 'yahtzee-resize'].sort());
    const { detail } = messages.find(({ type }) => type === 'yahtzee-game-over');
    assert.deepEqual([detail.winners, detail.state.cards[0].total], [[0], total]);
  });

  it('has a frame that grows and shrinks with the game, and leaves other frames alone', async () => {
    const opened = await open({});
    const { page, game } = opened;
    const usual = await fittedHeight(opened);
    assert.ok(usual > 500);
    await game.evaluate((element) => (element.rules = 'yatzy'));
    assert.ok((await fittedHeight(opened)) > usual);
    await game.evaluate((element) => (element.rules = 'simple'));
    assert.equal(await fittedHeight(opened), usual);

    await page.evaluate(() => {
      const srcdoc = `<script>parent.postMessage({ type: 'yahtzee-resize', height: 77 }, '*')</script>`;
      document.body.append(Object.assign(document.createElement('iframe'), { srcdoc }));
    });
    await page.waitForFunction(() => window.messages.some(({ height }) => height === 77));
    const heights = await page.locator('iframe').evaluateAll((frames) => frames.map((frame) => frame.clientHeight));
    assert.deepEqual(heights, [usual, 150]);
  });

  it('takes the color-scheme of its iframe', async () => {
    for (const [scheme, colorScheme] of [
      ['dark', 'light'],
      ['light', 'dark'],
    ]) {
      // Playwright's emulation would override the scheme in every frame.
      const { game } = await open({}, { attributes: `style="color-scheme: ${scheme}"`, colorScheme: null });
      const prefers = (value) =>
        game.evaluate((_, query) => matchMedia(query).matches, `(prefers-color-scheme: ${value})`);
      assert.deepEqual([await prefers(scheme), await prefers(colorScheme)], [true, false]);
    }
  });

  /** Plays with a theme, a language and the menu, which are all files of their own. */
  async function assertWorks(opening) {
    const opened = await opening({ theme: 'pop', lang: 'de' });
    const { frame, errors } = opened;
    await frame.locator('[part~="roll-button"]', { hasText: 'Würfeln' }).waitFor();
    await fittedHeight(opened);
    await playTurns(frame, 2);
    await frame.locator('[part~="menu-button"]').click();
    await frame.locator('[part~="panel-button"]').first().waitFor();
    assert.equal((await stateOf(frame)).round, 3);
    const background = await frame.locator('[part~="base"]').evaluate((base) => getComputedStyle(base).backgroundColor);
    assert.equal(background, 'rgb(255, 223, 61)');
    assert.deepEqual(errors, []);
  }

  it('works under a strict policy', () => assertWorks((query) => open(query, { base: strictCDN.url })));

  it('works in a sandbox that allows only scripts', () =>
    assertWorks((query) => open(query, { attributes: 'sandbox="allow-scripts"' })));

  it('exports a game from a sandbox that also allows downloads', async () => {
    const { page, frame } = await open({}, { attributes: 'sandbox="allow-scripts allow-downloads"' });
    await playTurns(frame, 1);
    await frame.locator('[part~="menu-button"]').click();
    await frame.getByRole('button', { name: 'Save or open a file' }).click();
    await frame.getByLabel('Only this game').check();
    const download = page.waitForEvent('download');
    await frame.getByRole('button', { name: 'Save to a file' }).click();
    assert.equal(readJSON(await (await download).path()).seed, '1');
  });
});
