import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd, playTurns, stateOf } from '../support/game.js';
import { serve } from '../support/server.js';
import { onScreen, PHONE, scrollsSideways, serveSite, violations } from './support.js';

let browser, site;
before(async () => ([browser, site] = await Promise.all([launchChromium(), serveSite()])));
after(() => Promise.all([browser.close(), site.close()]));

async function visit(t, name, options) {
  const opened = await openPage(browser, { reducedMotion: 'reduce', ...options });
  t.after(() => opened.page.close());
  await opened.page.goto(site.url + name);
  await opened.page.locator('[part~="roll-button"]').first().waitFor();
  return opened;
}

describe('the built demo, under a sub-path', () => {
  for (const name of ['index.html', 'builder.html', 'pieces.html']) {
    for (const [colorScheme, viewport] of [
      ['light', PHONE],
      ['dark', { width: 1280, height: 800 }],
    ]) {
      it(`has a ${name} that passes axe, ${colorScheme} at ${viewport.width} px, and asks only for its own files`, async (t) => {
        const { page, errors, requests } = await visit(t, name, { colorScheme, viewport });
        assert.deepEqual(await violations(page), []);
        assert.equal(await scrollsSideways(page), false);
        assert.match(await page.locator('footer').textContent(), /trademark of Hasbro.*not affiliated/);
        for (const href of await page.locator('a').evaluateAll((links) => links.map((link) => link.href))) {
          assert.ok(href.startsWith(site.url) && (await fetch(href)).ok, href);
        }
        assert.deepEqual(
          requests.filter((url) => !url.replace('blob:', '').startsWith(new URL(site.url).origin)),
          [],
        );
        assert.deepEqual(errors, []);
      });
    }
  }
});

describe('the front page', () => {
  it('fits a phone, keeps its game through a reload, and plays to the end', async (t) => {
    const { page, errors } = await visit(t, '', { viewport: PHONE });
    assert.equal(await page.title(), 'Yahtzee!');
    assert.equal(await onScreen(page), 19);

    await playTurns(page, 1);
    const { cards } = await stateOf(page);
    await page.reload();
    await page.locator('[part~="box"]', { hasText: /\d/ }).waitFor();
    assert.deepEqual((await stateOf(page)).cards, cards);

    await page.locator('yahtzee-game').evaluate((game) => (game.rollDuration = 0));
    // The solver, the menu and a language are separate files, which must be found under the sub-path too.
    await page.locator('[part~="hint-button"]:not([aria-disabled="true"])').click();
    await page.locator('[part~="hint-mark"]').first().waitFor();
    await page.locator('[part~="menu-button"]').click();
    await page.locator('[part~="panel-button"]').first().waitFor();
    await page.keyboard.press('Escape');
    await page.locator('yahtzee-game').evaluate((game) => (game.lang = 'de'));
    await page.locator('[part~="roll-button"]', { hasText: 'Würfeln' }).waitFor();
    await playToEnd(page);
    assert.deepEqual(errors, []);
  });

  it('copies a snippet that works beside a local build', async (t) => {
    const { page } = await visit(t, '', { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.getByRole('button', { name: 'Copy the HTML' }).click();
    await page.getByText('Copied').waitFor();

    const own = await serve();
    t.after(() => own.close());
    own.routes.set('/mine.html', `<!doctype html>${await page.evaluate(() => navigator.clipboard.readText())}`);
    await page.goto(`${own.url}/mine.html`);
    await playTurns(page, 1);
    assert.equal((await stateOf(page)).round, 2);
  });

  it('selects the snippet where there is no clipboard', async (t) => {
    const { page } = await visit(t, '');
    await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.getByRole('button', { name: 'Copy the HTML' }).click();
    assert.equal(await page.evaluate(() => `${getSelection()}`), await page.locator('#embed').textContent());
  });
});

describe('the page of pieces', () => {
  it('works the die and the scorecard alone, and logs their events', async (t) => {
    const { page, errors } = await visit(t, 'pieces.html');
    const latest = () => page.locator('#events li').first().textContent();

    await page.locator('#loose [part~="die"]').first().click();
    await page.locator('#loose [value="4"][held]').waitFor();
    assert.equal(await latest(), 'yahtzee-die-toggle held: true');

    const faces = await page.locator('#card yahtzee-die').evaluateAll((dice) => dice.map((die) => die.value));
    await page.locator('#card [part~="category"][part~="chance"]').click();
    assert.equal(
      Number(await page.locator('#card [part~="box"][part~="chance"]').textContent()),
      faces.reduce((sum, face) => sum + face),
    );
    assert.equal(await latest(), 'yahtzee-category-select category: "chance"');

    await page.locator('#house [part~="roll-button"]').click();
    await page.locator('#events li', { hasText: /yahtzee-roll player: 0, dice: \[(\d,){5}\d\]/ }).waitFor();
    assert.deepEqual(errors, []);
  });

  it('tumbles the dice of its own layout, and gives no result away meanwhile', async (t) => {
    const { page } = await visit(t, 'pieces.html', { reducedMotion: 'no-preference' });
    const tumbling = page.locator('#card yahtzee-die[rolling]');
    const status = page.locator('#card > [role="status"]');
    await status.getByText('Rolls left: 2').waitFor();
    await page.locator('#card [part~="die"]').first().click();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.locator('#card').getByRole('button', { name: 'Roll', exact: true }).click();
    assert.deepEqual([await tumbling.count(), await status.textContent()], [4, 'Rolling…']);
    await page.clock.runFor(600);
    assert.equal(await tumbling.count(), 0);
    assert.match(await status.textContent(), /^Dice: .*Rolls left: 1\.$/);
  });

  it('plays by each example of house rules, and keeps the game when rules are refused', async (t) => {
    const { page, errors } = await visit(t, 'pieces.html');
    const shape = () =>
      page.locator('yahtzee-game').evaluate(({ engine: { rules } }) => [rules.dice, rules.sides, rules.rolls]);
    const examples = { 'Four rolls': [5, 6, 4], 'Six dice': [6, 6, 3], 'Twelve sides': [5, 12, 5] };
    for (const [name, expected] of Object.entries(examples)) {
      await page.getByRole('button', { name }).click();
      assert.deepEqual(await shape(), expected);
    }

    for (const [text, cause] of [
      ['{ "extends": "simple", "dice": 99 }', /99/],
      ['{ dice', /isn't JSON/],
    ]) {
      await page.locator('textarea').fill(text);
      await page.getByRole('button', { name: 'Play by these rules' }).click();
      assert.match(await page.locator('#rules-error').textContent(), cause);
      assert.deepEqual(await shape(), [5, 12, 5]);
    }
    assert.deepEqual(errors, []);
  });

  it('seats a computer at the scorecard alone, and takes no presses during its turn', async (t) => {
    const { page, errors } = await visit(t, 'pieces.html');
    const section = page.locator('#card');
    const status = page.locator('#card > [role="status"]');
    const roll = section.getByRole('button', { name: 'Roll', exact: true });
    const boxesWritten = () =>
      section
        .locator('yahtzee-scorecard')
        .evaluate(({ state }) => state.cards.map(({ boxes }) => Object.keys(boxes).length));
    await page.clock.install();
    await section.getByLabel('Play against').selectOption('expert');

    await page.clock.pauseAt(Date.now() + 60_000);
    await section.locator('[part~="category"][part~="chance"]').click();
    assert.equal(await status.textContent(), 'The computer is playing.');
    for (const target of [roll, section.locator('[part~="die"]').first()]) await target.click({ force: true });
    assert.equal(await section.locator('yahtzee-die[value], yahtzee-die[held]').count(), 0);
    await page.clock.resume();
    await status.getByText(/^The computer wrote \d+ in [A-Z].*Rolls left: 3\.$/).waitFor();
    assert.deepEqual(await boxesWritten(), [1, 1]);

    // Sending the computer away in the middle of its turn leaves the new game alone.
    await roll.click();
    await section.locator('[part~="category"][part~="ones"]').click();
    await section.getByLabel('Play against').selectOption('');
    const fresh = await status.textContent();
    await page.clock.runFor(10_000);
    assert.deepEqual([await status.textContent(), await boxesWritten()], [fresh, [0]]);
    assert.deepEqual(errors, []);
  });

  it('seats a computer under house rules, and keeps it when the rules change', async (t) => {
    const { page, errors } = await visit(t, 'pieces.html');
    await page.locator('#house').getByLabel('Play against').selectOption('easy');
    await page.getByRole('button', { name: 'Twelve sides' }).click();
    await page.locator('#house [part~="roll-button"]').click();
    await page.locator('#house [part~="category"][part~="chance"]:not([aria-disabled="true"])').click();
    await page.locator('#events li', { hasText: 'yahtzee-score player: 1' }).waitFor();
    assert.equal(await page.locator('yahtzee-game').evaluate(({ engine }) => engine.players[1].computer), 'easy');
    assert.deepEqual(errors, []);
  });
});
