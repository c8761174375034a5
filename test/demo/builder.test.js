import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChromium, openPage } from '../support/browser.js';
import { serve } from '../support/server.js';
import { PHONE, scrollsSideways, serveSite, THEMES, violations } from './support.js';

let browser, site, own;
before(async () => ([browser, site, own] = await Promise.all([launchChromium(), serveSite(), serve()])));
after(() => Promise.all([browser.close(), site.close(), own.close()]));

async function openBuilder(t, { url = `${site.url}builder.html`, ...options } = {}) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const { page, errors } = await openPage(browser, { permissions, reducedMotion: 'reduce', ...options });
  t.after(() => page.close());
  await page.goto(url);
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

/** What every field of the builder holds, and the code that it gives. */
const designOf = (page) =>
  page.evaluate(() => ({
    fields: [...document.querySelectorAll('input, select')].map(({ value, checked }) => [value, checked]),
    html: document.getElementById('html').textContent,
    css: document.getElementById('css').textContent,
  }));

const linkWith = (parameters) => `${site.url}builder.html?${new URLSearchParams(parameters)}`;

/** Waits until the page's address has this value. */
const addressHas = (page, name, value) => page.waitForURL((url) => url.searchParams.get(name) === value);

const previewPart = (page, name) => page.locator(`#stage [part~="${name}"]`);

/** Each part's text, size and look. */
const lookOf = (game) =>
  game.locator('[part]').evaluateAll((elements) =>
    elements.map((element) => {
      const { color, background, font, borderRadius, border, boxShadow, width, height } = getComputedStyle(element);
      const text = element.children.length ? '' : element.textContent.trim();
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

  it('says why players or an address are refused, and leaves them out of the code', async (t) => {
    const { page, field } = await openBuilder(t);
    await field('Players').fill('12');
    assert.match(await page.locator('#players-note').textContent(), /12/);
    assert.doesNotMatch(await page.locator('#html').textContent(), /players/);
    await field('Players').fill('2');
    assert.equal(await page.locator('#players-note').textContent(), '');
    assert.match(await page.locator('#html').textContent(), /players="2"/);

    await field('Share address').fill('mailto:me');
    assert.match(await page.locator('#share-url-note').textContent(), /http or https/);
    assert.doesNotMatch(await page.locator('#html').textContent(), /share-url/);
  });
});

describe('the builder’s code for a site that builds on the game', () => {
  it('has the features to leave out and the newer attributes, which the preview follows', async (t) => {
    const { page, errors, field } = await openBuilder(t);
    await previewPart(page, 'undo-button').waitFor();
    for (const label of ['Statistics', 'Hint', 'Undo']) await field(label).check();
    await field('Hint').uncheck();
    await previewPart(page, 'undo-button').waitFor({ state: 'hidden' });
    await field('Dice position').selectOption('bottom');
    await field('Seed').fill('week 1');
    await field('Share address').fill(' ');
    await field('Sort the dice').check();
    await field('One try only, for a contest').check();
    assert.match(
      (await designOf(page)).html,
      /<yahtzee-game hide="undo statistics" dice-position="bottom" seed="week 1" share-url="" sort-dice one-game>/,
    );
    await previewPart(page, 'hint-button').waitFor({ state: 'hidden' });
    const shown = await page
      .locator('#stage yahtzee-game')
      .evaluate(({ engine }) => [engine.toJSON().seed, engine.state.round]);
    assert.deepEqual(shown, ['week 1', 6]);
    assert.deepEqual(errors, []);
  });

  it('has an iframe that carries the theme, the scheme and the attributes, and names what it leaves out', async (t) => {
    const heading = '"><b> R&D #1 + 100%';
    const url = linkWith({
      theme: 'pop',
      scheme: 'dark',
      heading,
      rules: 'yatzy',
      'keep-holds': 'on',
      hide: 'undo hint',
    });
    const { page, field } = await openBuilder(t, { url, viewport: PHONE });
    await page.getByRole('tab', { name: 'Script and tag' }).press('ArrowRight');
    assert.equal(await page.getByRole('tab', { selected: true }).and(page.locator(':focus')).innerText(), 'Iframe');
    assert.equal(await page.locator('#html:visible, #iframe-warning:visible').count(), 0);
    await field('Accent').fill('#123456');
    await field('Share address').fill('/play');
    assert.match(await page.locator('#iframe-warning:visible').textContent(), /: Accent, Share address\.$/);
    assert.deepEqual(
      (await violations(page)).filter((line) => !line.includes('yahtzee-game')),
      [],
    );
    assert.equal(await scrollsSideways(page), false);

    await page.getByRole('button', { name: 'Copy the iframe' }).click();
    await page.getByText('Copied').waitFor();
    own.routes.set('/post.html', `<!doctype html>${await page.evaluate(() => navigator.clipboard.readText())}`);
    const mine = await openPage(browser, { colorScheme: null });
    t.after(() => mine.page.close());
    await mine.page.goto(`${own.url}/post.html`);
    const game = mine.page.frameLocator('iframe[style*="height"]').locator('yahtzee-game');
    assert.equal(await game.locator('[part~="heading"]').textContent(), heading);
    assert.deepEqual(await game.evaluate((element) => element.getAttributeNames()), [
      'id',
      'hide',
      'heading',
      'rules',
      'keep-holds',
    ]);
    const background = await game.locator('[part~="base"]').evaluate((base) => getComputedStyle(base).backgroundColor);
    assert.equal(background, 'rgb(50, 32, 156)');
    assert.deepEqual(mine.errors, []);
  });
});

describe('a link to a design', () => {
  it('restores every field after a reload, and for somebody who prefers another scheme', async (t) => {
    const { page, errors, pick } = await openBuilder(t, { colorScheme: 'light' });
    await pick('salon');
    // Whatever fields the form has, so that a new one can't be forgotten.
    const fields = await page.locator('#controls').locator('input, select:not(#scheme)').all();
    for (const [index, field] of fields.entries()) {
      const { type, id, min, length } = await field.evaluate(({ type, id, min, length }) => ({
        type,
        id,
        min,
        length,
      }));
      if (type === 'checkbox') await field.check();
      else if (type === 'color') await field.fill(`#1020${index + 10}`);
      else if (type === 'range') await field.fill(min);
      else if (type === 'text') await field.fill(id === 'heading' ? ' ' : `Jo's & Zoë #${index}, 100% + 日本`);
      else await field.selectOption({ index: length - 1 });
    }
    await page.getByRole('button', { name: 'End', exact: true }).click();
    await page.getByLabel('Phone width').check();
    await addressHas(page, 'phone', 'on');
    const design = await designOf(page);
    assert.equal(design.css.match(/--yahtzee-/g).length, 18);
    assert.match(design.html, /salon\.css.*heading="" players=".+" rules="triple" .* no-menu no-storage>/s);

    await page.reload();
    const other = await openBuilder(t, { url: page.url(), colorScheme: 'dark' });
    for (const each of [page, other.page]) {
      assert.deepEqual(await designOf(each), design);
      const shown = await each
        .locator('#stage yahtzee-game')
        .evaluate(({ lang, offsetWidth, engine }) => [lang, offsetWidth, engine.rules.id, engine.state.status]);
      assert.deepEqual(shown, ['sv', 320, 'triple', 'over']);
      assert.equal(await each.locator('#link-warning').isVisible(), false);
    }
    assert.deepEqual([...errors, ...other.errors], []);
  });

  it('keeps up with a burst of changes, a reset and the Back button, and adds nothing to the history', async (t) => {
    const { page, field } = await openBuilder(t);
    const length = await page.evaluate(() => history.length);
    await field('Heading').pressSequentially('Dice night');
    await field('Accent').fill('#123456');
    await addressHas(page, 'accent', '#123456');
    assert.equal(await page.evaluate(() => history.length), length);

    await page.getByRole('link', { name: 'copy the code' }).click();
    await page.getByRole('button', { name: 'Reset Accent' }).click();
    await addressHas(page, 'accent', null);
    await page.goBack();
    await page.waitForURL(({ search, hash }) => !hash && search === '?scheme=light&heading=Dice+night');
  });

  it('takes no CSS, markup or attribute from a link', async (t) => {
    const css = 'red; } body { display: none } a { color: red';
    const markup = '"><b id="linked" onclick="1">';
    const names = ['theme', 'scheme', 'accent', 'radius', 'rules', 'lang', 'sound', 'hide', 'moment', 'phone'];
    const unknown = { style: 'display: none', onclick: '1', server: '/', 'focus-color': '#ff0000', '--x': '1' };
    const blank = await designOf((await openBuilder(t)).page);
    for (const value of [css, markup, 'constructor']) {
      const url = linkWith({ ...unknown, ...Object.fromEntries(names.map((name) => [name, value])) });
      const { page, errors } = await openBuilder(t, { url });
      assert.deepEqual(await designOf(page), blank);
      assert.deepEqual(await page.locator('#stage yahtzee-game').evaluate((game) => game.getAttributeNames()), []);
      assert.deepEqual(errors, []);
    }

    const font = `var(--a, ${css}), var(--b;${css}), '${css}\\', </style>${markup}`;
    const { page } = await openBuilder(t, {
      url: linkWith({ font, heading: markup, players: `${markup}, Bo`, 'storage-key': markup }),
    });
    const mine = await paste(t, page);
    for (const each of [page, mine.page]) {
      assert.equal(await each.locator('[part~="heading"]:visible').textContent(), markup);
      assert.equal(await each.locator('#linked, [onclick]').count(), 0);
    }
    const rules = await mine.page.evaluate(() => [...document.styleSheets[0].cssRules].map(({ style }) => [...style]));
    assert.deepEqual(rules, [['color-scheme', '--yahtzee-font-family']]);
  });

  it('keeps what it can of a damaged link, names the rest, and goes on working', async (t) => {
    const damage = `accent=%2312&die-size=99&radius=0.3&die-radius=NaN&font=${'a'.repeat(201)}&players=12&%E0%A4&=&lang=%`;
    const url = `${site.url}builder.html?theme=pop&color=%23AABBCC&${damage}`;
    const { page, field, styleOf } = await openBuilder(t, { url });
    assert.match(
      await page.locator('#link-warning').innerText(),
      /: Accent, Font, Corner radius, Die size, Die corners, Language\.$/,
    );
    assert.equal(await field('Text').inputValue(), '#aabbcc');
    assert.match(await page.locator('#players-note').textContent(), /12/);
    assert.match((await designOf(page)).html, /pop\.css.*<yahtzee-game>/s);
    await field('Accent').fill('#123456');
    assert.equal(await styleOf('roll-button', 'backgroundColor'), 'rgb(18, 52, 86)');
    await addressHas(page, 'accent', '#123456');
  });
});

describe('the Font field', () => {
  it('adds a generic family, and quotes only names', async (t) => {
    const { page, field, styleOf } = await openBuilder(t);
    const keywords = ['inherit', 'initial', 'unset', 'revert', 'revert-layer', 'INHERIT'];
    const expected = {
      Inter: "'Inter', sans-serif",
      Georgia: "'Georgia', serif",
      'Noto Sans': "'Noto Sans', sans-serif",
      '"JetBrains Mono"': "'JetBrains Mono', monospace",
      'Lobster, cursive': "'Lobster', cursive",
      'ui-monospace': 'ui-monospace, monospace',
      'font-family: -apple-system, "A, B" !important;': "-apple-system, 'A, B', sans-serif",
      ...Object.fromEntries(keywords.map((keyword) => [keyword, keyword])),
      'inherit, Arial': "'Arial', sans-serif",
      '"inherit"': "'inherit', sans-serif",
      'var(--brand)': 'var(--brand), sans-serif',
      'var( --a, var(--b, Open Sans) ), serif': "var(--a, var(--b, 'Open Sans')), serif",
      'var(--brand, inherit)': 'var(--brand, inherit)',
      'var(--brand': "'var(--brand', sans-serif",
      ' , ': undefined,
    };
    for (const [typed, css] of Object.entries(expected)) {
      await field('Font').fill(typed);
      assert.equal(/font-family: (.*);/.exec(await page.locator('#css').textContent())?.[1], css, typed);
      if (css) assert.ok(await page.evaluate((value) => CSS.supports('font-family', value), css), css);
      assert.equal(!!(await page.locator('#font-note').textContent()), keywords.includes(typed), typed);
    }

    await page.addStyleTag({ content: ':root { --brand: Georgia }' });
    await field('Font').fill('var(--brand)');
    assert.equal(await styleOf('heading', 'fontFamily'), 'Georgia, sans-serif');
  });
});

describe('the Hint ring field', () => {
  it('colours the ring on the dice and on the card, in every theme, light and dark', async (t) => {
    const { page, field, pick } = await openBuilder(t, { url: linkWith({ coach: 'always', moment: 'start' }) });
    await field('Hint ring').fill('#123456');
    for (const [ringed, rolls] of [
      ['yahtzee-die', 1],
      ['yahtzee-scorecard', 3],
    ]) {
      await page.locator('#stage yahtzee-game').evaluate(({ engine }, rolls) => {
        while (engine.state.rollsLeft > 3 - rolls) engine.apply({ type: 'roll', faces: [6, 6, 6, 1, 3] });
      }, rolls);
      const ring = page.locator(`#stage ${ringed} [part~="hint-mark"]`).first();
      for (const scheme of ['light', 'dark']) {
        await field('Scheme').selectOption(scheme);
        for (const theme of ['', ...THEMES]) {
          await pick(theme);
          const colour = await ring.evaluate((element) => getComputedStyle(element).borderTopColor);
          assert.equal(colour, 'rgb(18, 52, 86)', `${ringed} in ${theme}, ${scheme}`);
        }
      }
    }
  });
});

describe('the preview’s own menu', () => {
  async function useMenu(page, use) {
    const menu = previewPart(page, 'panel');
    await previewPart(page, 'menu-button').click();
    // The settings, in any language. The menu is downloaded when it is first asked for.
    await previewPart(page, 'panel-button').nth(-2).click();
    await menu.getByRole('checkbox').first().waitFor();
    await use(menu);
    await menu.locator('.close').click();
    await menu.waitFor({ state: 'detached' });
  }
  const chooseGerman = (page) =>
    useMenu(page, async (menu) => {
      await menu.locator('select:has([value="de"])').selectOption('de');
      await previewPart(page, 'roll-button').getByText('Würfeln').waitFor({ state: 'attached' });
    });
  const rollButtonReads = (page, text) => previewPart(page, 'roll-button').getByText(text, { exact: true }).waitFor();
  const engineOf = (page) => page.locator('#stage yahtzee-game').evaluate(({ engine }) => engine.toJSON());

  it('gives up its language at the builder’s next change, and keeps the moves made', async (t) => {
    const { page, errors, field, pick } = await openBuilder(t);
    await previewPart(page, 'die').nth(1).click();
    const played = await engineOf(page);
    assert.deepEqual(played.moves.at(-1).held, [0, 1, 3]);

    await chooseGerman(page);
    await field('Language').selectOption('fr');
    await rollButtonReads(page, 'Lancer');
    await chooseGerman(page);
    await pick('pop');
    await rollButtonReads(page, 'Lancer');
    await chooseGerman(page);
    await field('Language').selectOption('');
    await rollButtonReads(page, 'Roll');
    assert.deepEqual(await engineOf(page), played);
    assert.deepEqual(errors, []);
  });

  it('gives up its other settings, and a game of its own', async (t) => {
    const { page, field } = await openBuilder(t);
    const designed = await engineOf(page);
    await useMenu(page, async (menu) => {
      for (const checkbox of await menu.getByRole('checkbox').all()) await checkbox.check();
    });
    const countChecked = (menu) => menu.getByRole('checkbox', { checked: true }).count();
    await useMenu(page, async (menu) => assert.ok((await countChecked(menu)) > 0));
    await field('Accent').fill('#123456');
    await useMenu(page, async (menu) => assert.equal(await countChecked(menu), 0));

    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await previewPart(page, 'menu-button').click();
    for (const name of ['Daily game', /^Play (today|as practice)/])
      await previewPart(page, 'panel').getByRole('button', { name }).press('Enter');
    assert.notEqual((await engineOf(page)).seed, designed.seed);
    await field('Accent').fill('#654321');
    assert.equal((await engineOf(page)).seed, designed.seed);
  });

  it('stays open while colours change, so that they can be judged on it', async (t) => {
    const { page, field, styleOf } = await openBuilder(t);
    await previewPart(page, 'menu-button').click();
    await previewPart(page, 'panel').waitFor();
    await field('Text').fill('#123456');
    assert.equal(await styleOf('panel', 'color'), 'rgb(18, 52, 86)');
  });
});
