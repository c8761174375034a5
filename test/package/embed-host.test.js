import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { stateOf } from '../support/game.js';
import { serve } from '../support/server.js';

describe('embed.html and the page around it', () => {
  let browser, blog, cdn;

  before(async () => {
    [browser, blog, cdn] = await Promise.all([launchChromium(), serve(), serve({ folder: join(root, 'dist/cdn') })]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  after(() => Promise.all([browser, blog, cdn].map((open) => open?.close())));

  const resizer = () => `<script src="${cdn.url}/embed-resize.js"></script>`;
  const iframe = (query = '', attributes = '') =>
    `<iframe src="${cdn.url}/embed.html?player-name=Ann&${query}" ${attributes} width="400" height="800"></iframe>`;
  const part = (frame, name) => frame.locator(`[part~="${name}"]`);

  async function visit(url) {
    const { page, errors } = await openPage(browser, { reducedMotion: 'reduce' });
    await page.addInitScript(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
    await page.goto(url);
    return { page, errors, frame: page.frameLocator('iframe').last() };
  }

  function open(site, html) {
    site.routes.set('/post.html', `<!doctype html>${html}`);
    return visit(`${site.url}/post.html?session=SECRET#access_token=ABC`);
  }

  async function sharedLink(frame) {
    const game = frame.locator('yahtzee-game');
    await game.evaluate(({ engine }) => {
      while (engine.state.status !== 'over') {
        engine.roll();
        engine.score(Object.keys(engine.state.options)[0]);
      }
    });
    await part(frame, 'share-button').click();
    return game.evaluate(() => /http\S+/.exec(window.copied)[0]);
  }

  for (const [kind, host, html] of [
    ['of another origin, with the script', () => blog, () => resizer() + iframe()],
    ['with a sandbox', () => blog, () => resizer() + iframe('', 'sandbox="allow-scripts"')],
    ['of its own origin, with no script', () => cdn, () => iframe()],
  ]) {
    it(`follows the language of a page ${kind}`, async () => {
      const { page, frame, errors } = await open(host(), `<html lang="sv"><main lang="de">${html()}</main>`);
      await part(frame, 'roll-button').getByText('Würfeln').waitFor();
      await page.locator('main').evaluate((main) => (main.lang = 'en-GB'));
      await part(frame, 'roll-button').getByText('Roll').waitFor();
      assert.deepEqual(errors, []);
    });

    it(`shares a challenge that opens in a page ${kind}`, async () => {
      const sender = await open(host(), html());
      const link = await sharedLink(sender.frame);
      assert.match(link, new RegExp(`^${host().url}/post\\.html\\?yahtzee=[\\w.-]+$`));
      const [{ total }] = (await stateOf(sender.frame)).cards;

      const { page, frame, errors } = await visit(link);
      await part(frame, 'status').getByText(`To beat: ${total}`).waitFor();
      // Until the game has begun, the address is all that would bring it back.
      assert.equal(page.url(), link);
      await part(frame, 'roll-button').click();
      await page.waitForURL(`${host().url}/post.html`);
      assert.deepEqual(errors, []);
    });
  }

  it('keeps the language of its own query', async () => {
    const { frame } = await open(blog, `<html lang="sv">${resizer()}${iframe('lang=de')}`);
    await frame.locator('html[lang="sv"]').waitFor();
    await part(frame, 'roll-button').getByText('Würfeln').waitFor();
  });

  it("shares the page's canonical link, with no challenge from a frame that takes none", async () => {
    const { frame } = await open(blog, `<link rel="canonical" href="/?p=7">${resizer()}${iframe('one-game')}`);
    assert.equal(await sharedLink(frame), `${blog.url}/?p=7`);
  });

  it('gives a challenge to the first frame that takes one', async () => {
    const link = await sharedLink((await open(blog, resizer() + iframe())).frame);
    blog.routes.set('/post.html', `<!doctype html>${resizer()}${iframe('no-menu')}${iframe('rules=yacht')}`);
    await part((await visit(link)).frame, 'status')
      .getByText('To beat')
      .waitFor();
  });

  it('shares its own address where the page could not hand a challenge back', async () => {
    const { frame } = await open(blog, iframe());
    assert.ok((await sharedLink(frame)).startsWith(`${cdn.url}/embed.html?yahtzee=`));
  });

  it("takes no address but one of the page's own origin", async () => {
    const host = { lang: 'de', address: `${cdn.url}/elsewhere`, challenge: '' };
    const script = `addEventListener('message', ({ source }) => source.postMessage(${JSON.stringify({ type: 'yahtzee-host', host })}, '*'))`;
    const { frame } = await open(blog, `<script>${script}</script>${iframe()}`);
    await part(frame, 'roll-button').getByText('Würfeln').waitFor();
    assert.ok((await sharedLink(frame)).startsWith(`${cdn.url}/embed.html?`));
  });
});
