import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertFits } from './look.js';
import { askHint, assertShowsState, live, part, playSome, speaks, stateOf } from './play.js';
import { tag, useSite } from './site.js';

const TYPE = `line-height: 3; letter-spacing: 4px; word-spacing: 1em; text-transform: uppercase; text-align: right;
  text-indent: 3em; white-space: pre; word-break: break-all; color: red; text-shadow: 1px 1px blue;
  font-family: monospace; font-weight: 900; font-style: italic; font-variant: small-caps;`;

const SHEETS = {
  'html { font-size: 62.5% }': 'html { font-size: 62.5% } body { font-size: 1.6rem }',
  'a rule for *': `*, ::before, ::after { margin: 0; padding: 0; box-sizing: content-box; ${TYPE} }`,
  'inherited type': `body { ${TYPE} }`,
  'rules for bare tags':
    'button, table, td, th, p, h2, span, div, svg { padding: 2em !important; color: red !important }',
};

const styleOf = (locator, name) => locator.first().evaluate((element, name) => getComputedStyle(element)[name], name);

describe("a host page's styles and settings", () => {
  const site = useSite();

  it('the checks notice a game that looks wrong', async () => {
    const { page, game } = await site.open(tag());
    await playSome(game);
    await site.assertPlainLook(game);
    await page.addStyleTag({ content: '::part(heading) { color: red }' });
    await assert.rejects(site.assertPlainLook(game), /color is rgb\(255, 0, 0\)/);
    await page.addStyleTag({ content: '::part(heading) { width: 2em; white-space: nowrap; overflow: hidden }' });
    await assert.rejects(assertFits(game), /cut off/);
  });

  for (const [name, css] of Object.entries(SHEETS)) {
    it(`${name} leaves the game as it is`, async () => {
      const { game, errors } = await site.open(`<style>${css}</style>${tag()}`);
      await playSome(game);
      await site.assertPlainLook(game);
      assert.deepEqual(errors, []);
    });
  }

  it('html { font-size: 62.5% } with no size for the body gives a game as small as the page’s text, with full-size dice', async () => {
    const { game } = await site.open(`<style>html { font-size: 62.5% }</style>${tag()}`);
    await playSome(game);
    await assertFits(game);
    assert.equal(await styleOf(part(game, 'base'), 'fontSize'), '10px');
    assert.ok((await part(game, 'die').first().boundingBox()).width >= 44);
  });

  it('hidden hides the game, even against a rule for its tag, and costs no game', async () => {
    const { game } = await site.open(`<style>yahtzee-game { display: block }</style>${tag('hidden')}`);
    await part(game, 'base').waitFor({ state: 'attached' });
    assert.equal(await game.boundingBox(), null);
    await game.evaluate((element) => (element.hidden = false));
    await playSome(game);
    await game.evaluate((element) => (element.hidden = true));
    assert.equal(await game.boundingBox(), null);
    await game.evaluate((element) => (element.hidden = false));
    await site.assertPlainLook(game);
  });

  it('quirks mode leaves the game as it is', async () => {
    const { page, game } = await site.open(`<style>body { ${TYPE} }</style>${tag()}`, { doctype: '' });
    assert.equal(await page.evaluate(() => document.compatMode), 'BackCompat');
    await playSome(game);
    // Lines have no least height in this mode, which lifts the small labels of two buttons by a pixel.
    await site.assertPlainLook(game, { slack: 2 });
  });

  for (const script of ['type="module" src="/yahtzee.js"', 'src="/yahtzee.classic.js"']) {
    it(`a page in Shift_JIS garbles nothing from <script ${script}>`, async () => {
      const headers = { 'content-type': 'text/html; charset=shift_jis' };
      const { page, game } = await site.open(tag(), { script: `<script ${script}></script>`, headers });
      assert.equal(await page.evaluate(() => document.characterSet), 'Shift_JIS');
      await playSome(game);
      await site.assertPlainLook(game);
      assert.match(await askHint(game), / · /);
      await live(game, 'menu-button').click();
      await game.getByRole('button', { name: 'Settings' }).click();
      assert.match(await game.locator('select').first().textContent(), /Español.*日本語/s);
    });
  }

  it('a page translator, which replaces text nodes, leaves no number stale', async () => {
    const { game, errors } = await site.open(tag());
    await live(game, 'roll-button').click();
    const replaced = await game.evaluate(function translate(node) {
      if (node.nodeType !== Node.TEXT_NODE)
        return [...(node.shadowRoot ?? node).childNodes].reduce((sum, child) => sum + translate(child), 0);
      if (!node.data.trim()) return 0;
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
      return 1;
    });
    assert.ok(replaced > 30);
    await playSome(game);
    const { options } = await stateOf(game);
    const previews = await part(game, 'preview').allTextContents();
    assert.deepEqual(previews.filter(Boolean).map(Number), Object.values(options));
    assert.match(await part(game, 'status').textContent(), /2 rolls left\s+Round 3 of 13/);
    await assertFits(game);
    assert.deepEqual(errors, []);
  });

  it('forced colours keep pips, edges, and what is on or off, apart', async () => {
    const { game } = await site.open(tag(), { forcedColors: 'active', colorScheme: 'dark' });
    await part(game, 'base').waitFor();
    const off = await styleOf(part(game, 'undo-button'), 'color');
    await playSome(game);
    await assertFits(game);
    assert.notEqual(await styleOf(part(game, 'undo-button'), 'color'), off);
    assert.notEqual(
      await styleOf(part(game, 'pip'), 'backgroundColor'),
      await styleOf(part(game, 'die'), 'backgroundColor'),
    );
    // Shadows are dropped, so only a border can show a die's edge.
    assert.notEqual(await styleOf(part(game, 'die'), 'borderTopWidth'), '0px');
    assert.notEqual(
      await styleOf(part(game, 'category'), 'borderTopColor'),
      await styleOf(live(game, 'category'), 'borderTopColor'),
    );
  });

  for (const colorScheme of ['light', 'dark']) {
    it(`${colorScheme} forced colours show the lock on a held die`, async () => {
      const { game } = await site.open(tag(), { forcedColors: 'active', colorScheme });
      await live(game, 'roll-button').click();
      await live(game, 'die').click();
      const green = async (name) => (await styleOf(part(game, 'die-mark'), name)).match(/\d+/g)[1];
      assert.ok(Math.abs((await green('color')) - (await green('backgroundColor'))) > 128);
    });
  }

  it('reduced motion settles the dice at once, and animates nothing', async () => {
    const { game } = await site.open(tag('roll-duration="60000"'), { reducedMotion: 'reduce' });
    await playSome(game);
    assert.equal(await styleOf(part(game, 'die-held'), 'transitionDuration'), '0s');
    await game.evaluate(({ engine }) => engine.enter([6, 6, 6, 6, 6]));
    await game.locator('yahtzee-celebration').waitFor({ state: 'attached' });
    assert.equal(await game.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length), 0);
    await assertShowsState(game);
  });

  it('a right-to-left page leaves an English game as it is', async () => {
    const { game } = await site.open(`<body dir="rtl">${tag()}`);
    await playSome(game);
    await site.assertPlainLook(game);
  });

  it('an Arabic page mirrors the game', async () => {
    const { game } = await site.open(`<body dir="rtl" lang="ar">${tag()}`, { viewport: { width: 320, height: 800 } });
    await speaks(game, 'ar');
    await playSome(game);
    await assertFits(game);
    const x = async (name) => (await part(game, name).first().boundingBox()).x;
    assert.ok((await x('menu-button')) < (await x('heading')));
    assert.ok((await x('chance')) < (await x('ones')));
    await live(game, 'menu-button').click();
    await part(game, 'panel').waitFor();
    await assertFits(game);
  });
});
