import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { readText } from '../../scripts/lib/project.js';
import { readSnippets } from '../docs/read-snippets.js';
import { joinFromLink, playTodaysTry, readTables, startLeague } from '../online/league-support.js';
import { NOON_ZONE } from '../online/league-world.js';
import { Tab } from '../online/support.js';
import { launchChromium } from '../support/browser.js';
import { serve } from '../support/server.js';
import { Table } from './support/client.js';
import { DAY_MS } from './support/index.js';
import { startPackedServer } from './support/packed.js';

describe('the packed server, installed outside the checkout and behind Caddy', () => {
  let server, browser;
  let tabs = [];
  before(async () => {
    server = await startPackedServer();
    browser = await launchChromium();
  });
  afterEach(async () => {
    const errors = tabs.flatMap((tab) => tab.errors);
    await Promise.all(browser.contexts().map((context) => context.close()));
    tabs = [];
    assert.deepEqual(errors, []);
  });
  after(() => Promise.all([browser?.close(), server?.stop()]));

  /** Opens an address in a new browser profile. */
  async function open(address, options) {
    const context = await browser.newContext({ ignoreHTTPSErrors: true, reducedMotion: 'reduce', ...options });
    const tab = new Tab(await context.newPage());
    tabs.push(tab);
    tab.page.on('console', (line) => /Content Security Policy/.test(line.text()) && tab.errors.push(line.text()));
    await tab.page.goto(address);
    return tab;
  }

  /** The host invites the guest to the site's page, and each plays a turn. */
  async function playRound(host) {
    const { search } = new URL(await host.create('Ann'));
    const guest = await open(`${server.url}/${search}`);
    await guest.join('Ben');
    await host.live('start-button').click();
    await Promise.all([host.playTurn(), guest.playTurn()]);
    const table = new Table(server.directURL, new URLSearchParams(search).get('yahtzee'), []);
    await host.matches(table);
    await guest.matches(table);
    return table.log.engine;
  }

  it("needs none of the widget's packages", () => {
    assert.ok(existsSync(join(server.installed, 'node_modules/fastify')));
    for (const name of ['yahtzee-elements', 'lit'])
      assert.ok(!existsSync(join(server.installed, 'node_modules', name)), name);
  });

  it('has a page where two people play', async () => {
    const { state, rules } = await playRound(await open(server.url));
    assert.deepEqual([rules.id, state.round], ['official', 2]);
  });

  it("gives another site the game, with the manual's script and tag", async (t) => {
    const site = await serve();
    t.after(() => site.close());
    const { code } = readSnippets(readText('docs/hosting.md')).find(({ language }) => language === 'html');
    site.routes.set('/', `<!doctype html>${code.replaceAll('https://dice.example.com', server.url)}`);
    assert.equal((await playRound(await open(`${site.url}/`))).state.round, 2);
  });

  it('runs a league in which three people play two days, and all see the same tables', async () => {
    const names = ['Ann', 'Ben', 'Cy'];
    const pages = [];
    while (pages.length < names.length) pages.push((await open(server.url, { timezoneId: NOON_ZONE })).page);
    // Both days are to be in one week, which begins on Monday.
    const isSunday = new Date().toLocaleDateString('en', { timeZone: NOON_ZONE, weekday: 'long' }) === 'Sunday';
    const link = await startLeague(pages[0], 'The family', names[0]);
    for (const index of [1, 2]) await joinFromLink(pages[index], link, names[index]);

    const placeOf = (total, all) => String(all.filter((other) => other > total).length + 1);
    const byName = (rows) => rows.toSorted((a, b) => a[1].localeCompare(b[1]));
    let sums = [0, 0, 0];
    for (const games of [1, 2]) {
      const clockAhead = (games - 1 + isSunday) * DAY_MS;
      await server.restart({ clockAhead });
      for (const page of pages) {
        await page.clock.setSystemTime(Date.now() + clockAhead);
        await page.reload();
      }
      const totals = await Promise.all(
        pages.map((page, index) => playTodaysTry(page, { hold: index === 2 ? [0] : [] })),
      );
      assert.equal(totals[0], totals[1], 'the same moves on the same dice');
      sums = sums.map((sum, index) => sum + totals[index]);
      for (const page of pages) {
        const { day, week } = await readTables(page);
        assert.deepEqual(
          byName(day),
          totals.map((total, index) => [placeOf(total, totals), names[index], `${total}`]),
        );
        assert.deepEqual(
          byName(week),
          sums.map((sum, index) => [placeOf(sum, sums), names[index], `${games}`, `${sum}`]),
        );
      }
    }
    const csv = server.exec('yahtzee-server', 'league', 'export', link, '--period', 'week');
    for (const [index, name] of names.entries())
      assert.match(csv, new RegExp(`^${name},[\\d-]+,\\d,${sums[index]},2,`, 'm'));
  });

  it("is backed up by the timer's commands, which keep two weeks", () => {
    const unit = readFileSync(join(server.installed, 'deploy/yahtzee-backup.service'), 'utf8');
    const backups = join(server.folder, 'backups');
    server.exec('mkdir', backups);
    for (const days of [13, 15]) {
      const file = join(backups, `aged-${days}.db`);
      writeFileSync(file, '');
      utimesSync(file, new Date(), new Date(Date.now() - days * DAY_MS));
    }
    for (const [, line] of unit.matchAll(/^ExecStart=(.+)$/gm)) {
      // In a unit, $$ and %% stand for one of each.
      server.exec('sh', '-c', line.replace(/([$%])\1/g, '$1').replaceAll('/var/lib/yahtzee', server.folder));
    }
    assert.match(readdirSync(backups).sort().join(), /^\d{4}-\d\d-\d\d-\d{6}\.db,aged-13\.db$/);
  });

  it("passes the Dockerfile's health check only while it runs, and a visitor waits out a restart", async () => {
    server.checkHealth();
    assert.equal(await server.end(), 0);
    assert.throws(server.checkHealth);
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    const [response] = await Promise.all([
      page.goto(server.url),
      page.waitForRequest('**').then(() => server.restart()),
    ]);
    assert.equal(response.status(), 200);
  });
});
