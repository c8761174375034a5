import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { YahtzeeEngine } from 'yahtzee-elements/engine';
import { readJSON, root } from '../../scripts/lib/project.js';
import { openPage } from '../support/browser.js';
import { withClaimsChecked } from './claims.js';
import { checkCSS, checkMarkup, finishGames } from './in-page.js';

const ORIGIN = 'http://localhost';
const DEFAULT_PAGE = '<yahtzee-game></yahtzee-game><yahtzee-die></yahtzee-die><yahtzee-scorecard></yahtzee-scorecard>';

const elements = readJSON('dist/custom-elements.json').modules.flatMap(({ declarations }) => declarations);
const named = (list) => elements.flatMap((element) => element[list].map(({ name }) => name));
// Boxes and totals bear their ids as second part names.
const boxes = ['official', 'yatzy'].flatMap((rules) =>
  new YahtzeeEngine({ rules }).rules.categories.map(({ id }) => id),
);
const totals = ['upper-subtotal', 'upper-bonus', 'upper-total', 'yahtzee-bonus', 'lower-total', 'grand-total'];
const publicNames = { parts: [...named('cssParts'), ...boxes, ...totals], properties: named('cssProperties') };

const imports = {
  ...Object.fromEntries(
    Object.entries(readJSON('package.json').exports).map(([subpath, target]) => [
      `yahtzee-elements${subpath.slice(1)}`,
      (target.default ?? target).slice(1),
    ]),
  ),
  lit: '/node_modules/lit/index.js',
  'lit-html': '/node_modules/lit-html/lit-html.js',
  '@lit/reactive-element': '/node_modules/@lit/reactive-element/reactive-element.js',
  ...Object.fromEntries(
    ['lit', 'lit-html', 'lit-element', '@lit/reactive-element'].map((name) => [`${name}/`, `/node_modules/${name}/`]),
  ),
};

/** A site may keep our files anywhere, so a URL stands for the built file that its end names. */
function fileFor({ pathname }) {
  const name = pathname.split('/').at(-1);
  const inPackage = pathname.match(/\/((?:dist|node_modules\/@?lit)\b.*)/)?.[1];
  // Only dist/cdn/ is on a site that has no bundler.
  const candidates = inPackage ? [inPackage] : [`dist/cdn/${name}`, `dist/cdn/themes/${name}`];
  return name && candidates.map((path) => join(root, path)).find(existsSync);
}

/** Answers every request itself, so that none leaves the browser. */
function intercept(page, html) {
  return page.route('**', (route) => {
    const url = new URL(route.request().url());
    if (url.href === `${ORIGIN}/`) return route.fulfill({ contentType: 'text/html; charset=utf-8', body: html });
    const path = fileFor(url);
    if (path) return route.fulfill({ path, headers: { 'access-control-allow-origin': '*' } });
    // A snippet may send a score to its site's server, but every file that it loads must exist.
    const isToServer = ['fetch', 'xhr', 'ping'].includes(route.request().resourceType());
    return route.fulfill(isToServer ? { json: {} } : { status: 404 });
  });
}

/** Runs an `html`, `js` or `css` snippet in a page with the built package, and returns what went wrong. `use` gets the page. */
export async function runSnippet(browser, { language, code, html }, use) {
  const body = (language === 'css' ? undefined : html) ?? DEFAULT_PAGE;
  const loadsItself = /yahtzee(\.classic)?\.js|import\b.*yahtzee-elements/.test(body);
  const head = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
    ${loadsItself ? '' : '<script type="module">import "yahtzee-elements";</script>'}`;

  const { page, errors: faults } = await openPage(browser, { reducedMotion: 'reduce' });
  try {
    await intercept(page, head + body);
    await page.addInitScript(() => addEventListener('yahtzee-error', ({ detail }) => console.error(detail.message)));
    await page.goto(ORIGIN);

    if (language === 'js') {
      await page.evaluate(async (source) => {
        window.game = document.querySelector('yahtzee-game');
        await import(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
      }, withClaimsChecked(code));
    }
    if (language === 'css') await page.addStyleTag({ content: code });
    await use?.(page);

    const sheets = await page.evaluate(() => [
      ...[...document.querySelectorAll('style')].map(({ textContent }) => textContent),
      ...[...document.querySelectorAll('[style]')].map((element) => `*{${element.getAttribute('style')}}`),
    ]);
    for (const css of sheets) faults.push(...(await page.evaluate(checkCSS, { css, ...publicNames })));
    faults.push(...(await page.evaluate(checkMarkup, elements)));
    if (language !== 'css') await page.evaluate(finishGames);
  } catch (error) {
    faults.push(error.message);
  }
  await page.close();
  return faults;
}
