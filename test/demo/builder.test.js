import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChromium, openPage } from '../support/browser.js';
import { serve } from '../support/server.js';
import { PHONE, scrollsSideways, serveSite, THEMES, violations } from './support.js';

let browser, site, own;
before(async () => ([browser, site, own] = await Promise.all([launchChromium(), serveSite(), serve()])));
after(() => Promise.all([browser.close(), site.close(), own.close()]));

async function openBuilder(t, options) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await openPage(browser, { permissions, reducedMotion: 'reduce', ...options });
  t.after(() => page.close());
  await page.goto(`${site.url}builder.html`);
  // The hint's colour is the last to be measured.
  await page.waitForFunction(() => document.querySelector('[name="--yahtzee-hint-color"]').value !== '#808080');
  return {
    page,
    errors,
    field: (label) => page.locator('#controls').getByLabel(label, { exact: true }),
    pick: (theme) => page.locator(`[name="theme"][value="${theme}"]`).check(),
    warnings: () => page.locator('#contrast li').allInnerTexts(),
    styleOf: (part, name) =>
      page
        .locator(`#stage [part~="${part}"]`)
        .last()
        .evaluate((element, name) => getComputedStyle(element)[name], name),
  };
}

/** Each part's text, size and look. */
const lookOf = (game) =>
  game.locator('[part]').evaluateAll((elements) =>
    elements.map((element) => {
      const { color, background, font, borderRadius, border, boxShadow, width, height } = getComputedStyle(element);
      const text = element.children.length ? '' : element.textContent;
      return [element.part.value, text, color, background, font, borderRadius, border, boxShadow, width, height].join(
        ' | ',
      );
    }),
  );

/** Copies the code with the page's buttons, and pastes it into an empty page beside dist/. */
async function paste(t, builder, options) {
  const copy = async (name) => {
    await builder.getByRole('button', { name }).click();
    await builder
      .locator('.snippet', { has: builder.getByRole('button', { name }) })
      .getByText('Copied')
      .waitFor();
    return builder.evaluate(() => navigator.clipboard.readText());
  };
  const [html, css] = [await copy('Copy the HTML'), await copy('Copy the CSS')];
  own.routes.set('/mine.html', `<!doctype html><html lang="en"><style>${css}</style><body style="margin: 0">${html}`);
  const opened = await openPage(browser, options);
  t.after(() => opened.page.close());
  await opened.page.goto(`${own.url}/mine.html`);
  await opened.page.locator('[part~="player"]').first().waitFor();
  return opened;
}

describe('the theme builder', () => {
  it('changes the game from each starting point, and shows what a reset brings back', async (t) => {
    const { page, errors, field, pick, styleOf } = await openBuilder(t);
    const changes = [
      ['Background', 'base', 'backgroundColor'],
      ['Accent', 'roll-button', 'backgroundColor'],
      ['Held dice', 'die-held', 'backgroundColor'],
      ['Pips', 'pip', 'backgroundColor'],
    ];
    for (const [label] of changes) await field(label).fill('#123456');
    await field('Die size').fill('3');
    await field('Font').fill('Georgia, serif');
    for (const theme of ['', ...THEMES]) {
      await pick(theme);
      for (const [label, part, name] of changes) {
        assert.equal(await styleOf(part, name), 'rgb(18, 52, 86)', `${label} in ${theme}`);
      }
      assert.equal(await styleOf('die', 'width'), '48px');
      assert.equal(await styleOf('heading', 'fontFamily'), 'Georgia, serif');
    }

    await pick('arcade');
    await page.getByRole('button', { name: 'Reset Accent' }).press('Enter');
    assert.equal(await styleOf('roll-button', 'backgroundColor'), 'rgb(255, 90, 209)');
    assert.equal(await page.evaluate(() => document.activeElement.value), '#ff5ad1');
    assert.deepEqual(errors, []);
  });

  it('finds enough contrast in every starting point, light and dark', async (t) => {
    const { field, pick, warnings } = await openBuilder(t);
    await field('Scheme').selectOption('light dark');
    for (const theme of ['', ...THEMES]) {
      await pick(theme);
      assert.deepEqual(await warnings(), [], theme);
    }
  });

  it('warns at the WCAG limit, of derived colours, and of the scheme that is not on show', async (t) => {
    const { page, field, warnings } = await openBuilder(t, { viewport: PHONE });
    const reset = (label) => page.getByRole('button', { name: `Reset ${label}`, exact: true }).click();

    // On white, #767676 is the lightest grey that reaches 4.5 to 1.
    await field('Tray').fill('#767676');
    assert.deepEqual(await warnings(), []);
    await field('Tray').fill('#777777');
    assert.match((await warnings()).join(), /^Text on the tray: 4\.4 to 1; needs 4\.5$/);
    await reset('Tray');

    // This text passes, but the lesser text that is mixed from it doesn't.
    await field('Text').fill('#5a5a5a');
    assert.match((await warnings()).join(), /Lesser text on the card/);
    assert.doesNotMatch((await warnings()).join(), /The heading/);
    assert.deepEqual(
      (await violations(page)).filter((line) => !line.includes('yahtzee-game')),
      [],
    );
    assert.equal(await scrollsSideways(page), false);
    await reset('Text');

    await field('Held dice').fill('#222222');
    await field('Hint ring').fill('#ffffff');
    assert.match((await warnings()).join(), /ring on the card.*Pips on held dice/s);
    await reset('Held dice');
    await reset('Hint ring');

    await field('Background').fill('#ffffff');
    assert.deepEqual(await warnings(), []);
    await field('Scheme').selectOption('light dark');
    assert.match((await warnings()).join(), /The heading, when dark/);
  });

  it('copies code that gives the same look in an empty page', async (t) => {
    const { page, field, pick } = await openBuilder(t, { viewport: PHONE });
    await pick('salon');
    await field('Scheme').selectOption('dark');
    await field('Accent').fill('#55ccff');
    await field('Corner radius').fill('1');
    await field('Die size').fill('3');
    await field('Font').fill('"Liberation Mono", monospace');
    await field('Heading').fill('Dice night');
    await field('Players').fill('Ann, Bo');
    await field('Rules').selectOption('yatzy');
    await field('Running totals').check();
    await field('Storage key').fill('mine');
    await page.getByRole('button', { name: 'Start' }).click();

    const mine = await paste(t, page, { viewport: PHONE });
    const look = await lookOf(mine.page.locator('yahtzee-game'));
    assert.match(look.join('\n'), /^roll-button .*rgb\(85, 204, 255\)/m);
    assert.deepEqual(look, await lookOf(page.locator('#stage yahtzee-game')));
    assert.equal(await mine.page.locator('yahtzee-game').getAttribute('storage-key'), 'mine');
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.deepEqual(mine.errors, []);
  });

  it('keeps typed text as text, in the preview and in the copied code', async (t) => {
    const { page, field } = await openBuilder(t);
    const heading = '"><b id="typed">Tom &amp; Jo</b>';
    await field('Heading').fill(heading);
    await field('Players').fill('<i id="typed">, Bo');
    await field('Font').fill(`Jo's\\'; } body { display: none } </style><b id="typed">, serif`);

    const mine = await paste(t, page);
    for (const each of [page, mine.page]) {
      const title = each.locator('[part~="heading"]:visible');
      assert.equal(await title.textContent(), heading);
      assert.match(await title.evaluate((element) => getComputedStyle(element).fontFamily), /^"Jo's.*, serif$/);
      assert.equal(await each.locator('#typed').count(), 0);
    }
  });

  it('says why players are refused, and leaves them out of the code', async (t) => {
    const { page, field } = await openBuilder(t);
    await field('Players').fill('12');
    assert.match(await page.locator('#players-note').textContent(), /12/);
    assert.doesNotMatch(await page.locator('#html').textContent(), /players/);
    await field('Players').fill('2');
    assert.equal(await page.locator('#players-note').textContent(), '');
    assert.match(await page.locator('#html').textContent(), /players="2"/);
  });
});
