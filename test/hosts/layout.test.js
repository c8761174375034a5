import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertFits } from './look.js';
import { askHint, live, openMenu, part, playSome } from './play.js';
import { tag, useSite } from './site.js';

const PHONE = { width: 320, height: 640 };

/** Places that take their width from their content, where a size container would collapse to nothing. */
const SHRINK_TO_FIT = {
  'a flex row': `<div style="display: flex">${tag()}</div>`,
  'a centred flex column': `<div style="display: flex; flex-direction: column; align-items: center">${tag()}</div>`,
  'a centred grid': `<div style="display: grid; place-items: center">${tag()}</div>`,
  'a float': `<div style="float: left">${tag()}</div>`,
  'an inline block': `<div style="display: inline-block">${tag()}</div>`,
  'a table cell': `<table><tr><td>${tag()}</td></tr></table>`,
};

const widthOf = async (game) => (await part(game, 'base').boundingBox()).width;

describe("a game's place in the page", () => {
  const site = useSite();

  for (const [name, body] of Object.entries(SHRINK_TO_FIT)) {
    it(`${name} gives it a useful width, and lets it shrink to a phone's`, async () => {
      const { page, game } = await site.open(body);
      await playSome(game);
      assert.ok((await widthOf(game)) >= 600);
      await site.assertPlainLook(game);
      await page.setViewportSize(PHONE);
      assert.ok((await widthOf(game)) >= 290);
      await assertFits(game);
    });
  }

  /** Checks the fit of what loads later: a hint, and the menu's pages. */
  async function assertRestFits(game) {
    await askHint(game);
    await assertFits(game);
    await openMenu(game);
    await assertFits(game);
    for (const name of ['New game', 'How to play']) {
      await part(game, 'panel-button').filter({ hasText: name }).click();
      await game.getByRole('heading', { name }).waitFor();
      await assertFits(game);
      await game.page().keyboard.press('Escape');
    }
  }

  it('a 280 px sidebar holds all of it', async () => {
    const { game } = await site.open(`<aside style="float: right; width: 280px">${tag()}</aside>`);
    await playSome(game);
    assert.equal(await widthOf(game), 280);
    await site.assertPlainLook(game);
    await assertRestFits(game);
  });

  for (const width of [320, 1000]) {
    it(`text at 200% is not clipped in a window of ${width} px`, async () => {
      const { game } = await site.open(`<style>html { font-size: 200% }</style>${tag()}`, {
        viewport: { width, height: 900 },
      });
      await playSome(game);
      await site.assertPlainLook(game, { fontSize: 32 });
      await assertRestFits(game);
    });
  }

  it('a form is never submitted, and gets no fields', async () => {
    const { page, game } = await site.open(
      `<form onsubmit="window.submitted = true; return false"><input name="own">${tag()}<button>Send</button></form>`,
    );
    await playSome(game);
    await site.assertPlainLook(game);
    await openMenu(game);
    await part(game, 'panel-button').filter({ hasText: 'New game' }).click();
    await game.locator('input[type=text]').fill('Ann');
    assert.deepEqual(await page.evaluate(() => [...new FormData(document.forms[0]).keys()]), ['own']);
    await page.keyboard.press('Enter');
    await game.getByRole('button', { name: 'Cancel' }).waitFor();
    assert.equal(await page.evaluate(() => window.submitted), undefined);
  });

  it('a modal dialog holds it, and stays open when Escape closes the menu', async () => {
    const { page, game } = await site.open(`<dialog>${tag()}</dialog>`);
    await page.locator('dialog').evaluate((dialog) => dialog.showModal());
    await playSome(game);
    assert.ok((await widthOf(game)) >= 600);
    await site.assertPlainLook(game);
    await openMenu(game);
    await page.keyboard.press('Escape');
    await part(game, 'panel').waitFor({ state: 'detached' });
    assert.ok(await game.isVisible());
    await page.keyboard.press('Escape');
    await game.waitFor({ state: 'hidden' });
  });

  it("another element's shadow root holds it, and lets its events and the page's language through", async () => {
    const { page, game } = await site.open(
      `<div><template shadowrootmode="open"><style>* { line-height: 3 }</style>${tag()}</template></div>`,
    );
    await page.evaluate(() =>
      addEventListener('yahtzee-score', ({ detail }) => (window.heard ??= []).push(detail.category)),
    );
    await playSome(game);
    await site.assertPlainLook(game);
    assert.deepEqual(await page.evaluate(() => window.heard), ['ones', 'twos']);
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await live(game.locator('[lang="de"]'), 'roll-button').waitFor();
  });
});
