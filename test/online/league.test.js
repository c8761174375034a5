// Starting, joining and running a league, and its tables.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MAX_LEAGUE_SIZE } from '../../src/online/league-protocol.ts';
import { secret, SHORT } from '../server/support/client.js';
import { memberToken } from '../server/support/players.js';
import {
  finishTry,
  joinFromLink,
  openLeagues,
  playTodaysTry,
  readTable,
  readTables,
  rowsOnShow,
  startLeague,
  tryComesUp,
} from './league-support.js';
import { callsOf, dailySays, hasFetched, isOrdinaryDaily, NOON_ZONE, useLeagueSite } from './league-world.js';
import { until } from './support.js';

const MARKUP = '<img src=x onerror=window.ran=1>';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

const world = useLeagueSite();
const linkTo = (league, attributes) => `${world.page(attributes)}?yahtzee=league.${league}`;
const clipboardOf = (tab) => tab.page.evaluate(() => navigator.clipboard.readText());

describe('a league', () => {
  it('keeps its try from a guest in another window of the same browser', async () => {
    const [, owner] = await world.league(['Ann']);
    const ann = await world.visit(world.page(), { as: owner });
    const guest = await world.open(await ann.create('Ann'), { sameAs: ann });
    await guest.press('Join as another player');
    await guest.join('Ben');
    await guest.press('Close');
    await guest.part('daily').press('Enter');
    await isOrdinaryDaily(guest);
    assert.equal((await owner.me()).leagues[0].todaysTry, undefined);
  });

  it('is started, joined from its link and played, and its names stay text', async () => {
    const ann = await world.visit(world.page(), CLIPBOARD);
    await openLeagues(ann.page);
    await ann.part('join-button').click();
    await ann.sees('panel', 'Give the league a name first.');
    await ann.press('Close');
    const link = await startLeague(ann.page, MARKUP, 'Ann');
    const [, league] = link.split('?yahtzee=league.');
    const about = await (await world.person('Nobody')).get(`/leagues/${league}`);
    const zone = new Intl.DateTimeFormat('en', { timeZone: NOON_ZONE }).resolvedOptions().timeZone;
    assert.deepEqual([about.name, about.timeZone, about.rules.categories.length], [MARKUP, zone, 2]);

    const ben = await world.visit(link);
    await ben.sees('panel', `${MARKUP} House rules · 1 member`);
    await ben.part('join-button').click();
    await ben.sees('panel', 'Type your name first');
    await joinFromLink(ben.page, link, MARKUP);
    assert.equal(new URL(ben.page.url()).search, '');
    const cy = await world.visit(world.page());
    await joinFromLink(cy.page, link, '\u202eCy שרה');

    await dailySays(ann, 'Daily, 1 league game to play');
    await ann.part('daily').click();
    await ann.sees('status', ` · ${MARKUP}`);
    for (const name of ['undo-button', 'hint-button', 'players-button', 'message-button'])
      assert.equal(await ann.part(name).count(), 0, name);
    const totals = {
      Ann: await finishTry(ann.page, { hold: [0] }),
      [MARKUP]: await playTodaysTry(ben.page),
      '\u2068Cy שרה\u2069': await playTodaysTry(cy.page, { hold: [1, 2] }),
    };
    const placeOf = (total) => 1 + Object.values(totals).filter((other) => other > total).length;
    const day = Object.entries(totals).map(([name, total]) => [placeOf(total), name, total].map(String));
    for (const [index, tab] of [ann, ben, cy].entries()) {
      const tables = await readTables(tab.page);
      const [place, name] = day[index];
      assert.deepEqual(tables.day.toSorted(), day.toSorted());
      assert.deepEqual(tables.week.toSorted(), day.map((row) => row.toSpliced(2, 0, '1')).toSorted());
      assert.deepEqual(tables.all, [['–', name, '1', '–']]);
      await tab.sees('tray', `No. ${place} of 3`);
      const ownName = await tab.page.locator('tr[aria-current="true"]').getByRole('rowheader').textContent();
      assert.equal(ownName.replace(/\s+/g, ' ').trim(), `${name} (you)`);
      assert.deepEqual([await tab.page.locator('img').count(), await tab.page.evaluate('window.ran')], [0, undefined]);
    }
    await readTable(ann.page, 'week');
    await ann.page.getByText('A week’s total is the sum of the best 5 days.').waitFor();
    await readTable(ann.page, 'all');
    await ann.page.getByText('by the average, from 5 games on. You aren’t ranked yet, with 1 of 5 games.').waitFor();

    await ann.part('share-button').press('Enter');
    await ann.sees('message', 'Result copied.');
    const lines = (await clipboardOf(ann)).split('\n');
    assert.deepEqual([lines[2], lines.at(-1)], [`Final score: ${totals.Ann}`, link.split('?')[0]]);
    assert.ok(lines[1].startsWith(`${MARKUP} · `));
    assert.doesNotMatch(lines.join(), new RegExp(`try_|same dice|${league}`));

    await dailySays(ann, 'Daily, done today, a streak of 1 day');
    await ann.part('daily').press('Enter');
    await ann.page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    await ann.press('Share the link');
    await ann.button('Link copied.').waitFor();
    assert.equal(await clipboardOf(ann), link);
  });

  it('lets its owner remove a member and close it, and a member leave', async () => {
    const [league, owner, member, leaver] = await world.league(['Ann', MARKUP, 'Cy']);
    const [ann, ben, cy] = await Promise.all([
      world.visit(linkTo(league), { as: owner }),
      world.visit(world.page(), { as: member }),
      world.visit(linkTo(league), { as: leaver }),
    ]);
    await ben.part('daily').click();
    await tryComesUp(ben.page);
    await ann.press('Members');
    await ann.press(`Remove: ${MARKUP}`);
    await ann.sees('panel', `can’t join again. ${MARKUP}`);
    await ann.press('Remove');
    await until(async () => (await ann.page.getByRole('listitem').count()) === 2);
    await ben.live('roll-button').click();
    await ben.sees('notice', 'You are no longer in this league.');
    await ben.page.goto(linkTo(league));
    await ben.press('Join the league');
    await ben.sees('panel', 'You have been removed from this league.');

    await cy.button('Leave the league').waitFor();
    assert.equal(await cy.button('Members').count(), 0);
    await cy.press('Leave the league');
    await cy.sees('panel', 'until you join again');
    await cy.press('Leave the league');
    await cy.part('panel').waitFor({ state: 'detached' });
    await cy.part('daily').click();
    await isOrdinaryDaily(cy);

    await ann.page.getByLabel('Closed to new members').check();
    await until(async () => (await owner.entry(league)).isClosed);
    assert.equal((await owner.entry(league)).size, 1);
    await cy.page.goto(linkTo(league));
    await cy.sees('panel', 'This league is closed to new members.');
    assert.equal(await cy.part('join-button').count(), 0);
  });

  it('says what is wrong with a full, unknown or cut-off link', async () => {
    const [league] = await world.league(['Ann']);
    await world.server.database.query(`update leagues set size = ${MAX_LEAGUE_SIZE} where id = '${league}'`);
    const tab = await world.visit(world.page());
    for (const [id, message] of [
      [league, 'This league is full.'],
      [secret(), 'There is no such league.'],
      [league.slice(0, 9), 'This invitation is cut short.'],
    ]) {
      await tab.page.goto(linkTo(id));
      await tab.sees('panel', message);
      assert.equal(await tab.part('panel-button').count(), 0);
      await tab.press('Close');
      await until(() => !new URL(tab.page.url()).search);
    }
  });

  it("needs no invitation if it is the site's, and never asks a member for a name", async () => {
    const [league, owner] = await world.league(['Ann']);
    const member = await world.visit(
      world.page(`league="${league}" member-token="${memberToken({ sub: '7', name: 'Mo' })}"`),
    );
    const total = await playTodaysTry(member.page);
    assert.deepEqual(await rowsOnShow(member.page), [['1', 'Mo', String(total)]]);
    await member.part('daily').press('Enter');
    await member.press('Leave the league');
    await member.sees('panel', 'until you join again');
    await member.press('Leave the league');
    await member.part('panel').waitFor({ state: 'detached' });
    await member.page.reload();
    await member.part('daily').click();
    await isOrdinaryDaily(member);
    assert.equal((await owner.entry(league)).size, 1);
    await openLeagues(member.page);
    assert.equal(await member.part('name-field').count(), 0);

    const visitor = await world.visit(world.page(`league="${league}"`));
    await visitor.part('daily').click();
    await visitor.button('Play the ordinary daily game').waitFor();
    await visitor.part('name-field').fill('Vi');
    await visitor.part('name-field').press('Enter');
    await visitor.press('Play today’s game');
    assert.equal(await finishTry(visitor.page), total);
  });

  it('is not there with hide="league", nor without a server', async () => {
    const [league, ann] = await world.league(['Ann']);
    const hidden = await world.visit(linkTo(league, `hide="league" league="${league}"`), { as: ann });
    await hidden.part('daily').click();
    await isOrdinaryDaily(hidden);
    await hidden.part('online').press('Enter');
    await hidden.part('join-button').waitFor();
    assert.equal(await hidden.button('Leagues').count(), 0);
    assert.deepEqual(
      callsOf(hidden).filter((url) => url.includes('/leagues')),
      [],
    );

    const plain = await world.visit(`${world.page(`league="${league}"`, { server: '' })}?yahtzee=league.${league}`, {
      as: ann,
    });
    await plain.part('daily').click();
    await isOrdinaryDaily(plain);
    assert.deepEqual([callsOf(plain), hasFetched(plain, 'league'), hasFetched(plain, 'online')], [[], false, false]);
  });
});

describe("a league's table", () => {
  it("comes in pages, each with the reader's row, and ends with those who didn't finish", async () => {
    const names = Array.from({ length: 57 }, (_, index) => `P${index}`);
    const rules = { extends: 'simple', categories: ['chance'], sides: 20 };
    const [league, reader, quitter, ...others] = await world.league(names, { rules });
    await quitter.begin(league);
    await Promise.all(
      [reader, ...others].map(async (person, index) => {
        const attempt = await (await person.begin(league)).act();
        await attempt.act({ type: 'roll', held: [0, 1, 2, 3, 4].filter((die) => (index % 31) & (1 << die)) });
        await attempt.act({ type: 'score', category: 'chance' });
      }),
    );
    const first = await reader.table(league);
    const second = await reader.table(league, { after: first.next });
    const asShown = ({ place, name, total }) => [place, name, total].map(String);
    const isOther = ([, name]) => name !== 'P0';

    const tab = await world.visit(world.page(), { as: reader });
    await tab.part('daily').click();
    const pages = [await rowsOnShow(tab.page)];
    while (pages.length < 6) {
      await tab.press('More');
      await until(async () => String(await rowsOnShow(tab.page)) !== String(pages.at(-1)));
      pages.push(await rowsOnShow(tab.page));
    }
    assert.equal(await tab.button('More').getAttribute('aria-disabled'), 'true');
    assert.deepEqual(pages.at(-1).at(-1), ['–', 'P1', '–']);
    await tab.sees('league-table', 'P1 (not finished)');
    assert.deepEqual(
      pages.flat().filter(isOther).slice(0, -1),
      [...first.rows, ...second.rows].map(asShown).filter(isOther),
    );
    for (const rows of pages) {
      assert.deepEqual(
        rows.filter((row) => !isOther(row)),
        [asShown(first.own)],
      );
      const places = rows.map(([place]) => Number(place)).filter(Boolean);
      assert.deepEqual(
        places,
        places.toSorted((a, b) => a - b),
      );
    }
    await tab.press('Back');
    await until(async () => String(await rowsOnShow(tab.page)) === String(pages[4]));
  });

  it("leads a finisher to another member's game, beside their own and the expert's, with or without the solver", async () => {
    // With one box to fill with ones, the expert's game follows from the faces alone.
    const rules = { ...SHORT, categories: ['ones'] };
    const [league, reader, other] = await world.league(['Ann', MARKUP], { rules });
    const theirs = await (await other.begin(league)).act();
    await theirs.act({ type: 'roll', held: [0, 3] });
    await theirs.act({ type: 'score', category: 'ones' });
    const tab = await world.visit(linkTo(league, 'hide="review"'), { as: reader });
    await tab.sees('league-table', MARKUP);
    await tab.sees('panel', 'You have no place here without a finished game.');
    assert.equal(await tab.part('league-table').getByRole('button').count(), 0);
    await tab.press('Play today’s game');
    const total = await finishTry(tab.page);
    assert.equal(hasFetched(tab, 'solver'), false);

    const {
      faces: [rolls],
    } = await reader.get(`/leagues/${league}/dice`);
    const expert = rolls[0].filter((_, die) => rolls.some((faces) => faces[die] === 1)).length;
    const headings = async () =>
      (await tab.page.locator('.league-rounds thead th').allTextContents()).map((text) =>
        text.replace(/\s+/g, ' ').trim(),
      );
    await tab.page.route('**/solver-*', (route) => route.abort());
    await tab.press(MARKUP);
    await tab.sees('panel', 'The expert’s game can’t be shown.');
    assert.deepEqual(await headings(), [`You ${total}`, `${MARKUP} ${theirs.total}`]);
    const [first, second] = theirs.events.filter(({ type }) => type === 'roll').map(({ faces }) => faces);
    const cell = tab.page.locator('.league-rounds td').nth(1);
    assert.deepEqual(await cell.getByRole('img').evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel)), [
      `Rolled ${first.join(', ')}. Held: ${first[0]}, ${first[3]}.`,
      `Rolled ${second.join(', ')}.`,
    ]);
    assert.match(await cell.textContent(), new RegExp(`: ${theirs.total}\\.\\s+Total: ${theirs.total}\\.`));

    await tab.page.unroute('**/solver-*');
    await tab.page.keyboard.press('Escape');
    await tab.page.locator('button:focus', { hasText: MARKUP }).waitFor();
    await tab.page.keyboard.press('Enter');
    await until(async () => (await headings())[2] === `Expert bot ${expert}`);
    assert.equal(await tab.page.locator('img').count(), 0);
  });
});
