// Where Daily leads, and what a try survives.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { memberToken } from '../server/support/players.js';
import { playTurns } from '../support/game.js';
import { finishTry, playTodaysTry, roll, rowsOnShow, tryComesUp } from './league-support.js';
import { callsOf, dailySays, hasFetched, holdBack, isOrdinaryDaily, NOON_ZONE, useLeagueSite } from './league-world.js';
import { Table, until } from './support.js';

const world = useLeagueSite();
const gameOf = (tab) => tab.page.locator('yahtzee-game');
const seedOf = (tab) => gameOf(tab).evaluate(({ engine }) => engine.seed);

/** A tab whose try has had its first roll. */
async function midTry(person, attributes) {
  const tab = await world.visit(world.page(attributes), { as: person });
  await tab.part('daily').click();
  await tryComesUp(tab.page);
  await roll(tab.page);
  return tab;
}

describe('Daily', () => {
  it("keeps a tap that comes before the feature or the server's answer", async () => {
    const [league, ann] = await world.league(['Ann']);
    for (const late of ['**/cdn/league-*', '**/v1/me']) {
      let release;
      const tab = await world.visit(world.page(), {
        as: ann,
        prepare: async (page) => (release = await holdBack(page, late)),
      });
      const dailyCode = tab.page.waitForResponse('**/cdn/daily-*');
      await tab.part('daily').click();
      await (await dailyCode).finished();
      if (late.endsWith('me')) await tab.sees('notice', 'Connecting');
      release();
      await tryComesUp(tab.page);
      assert.equal(await seedOf(tab), (await ann.entry(league)).todaysTry.game);
      const { history } = await gameOf(tab).evaluate((game) => game.exportData());
      const stored = await tab.page.evaluate(() => Object.values(localStorage).join());
      assert.deepEqual([history.dailyTries, stored.includes('daily-')], [[], false]);
    }
  });

  it('is the ordinary game for somebody without a league, with no request and no wait', async () => {
    const stranger = await world.visit(world.page());
    await stranger.part('daily').click();
    await isOrdinaryDaily(stranger);
    assert.deepEqual([callsOf(stranger), hasFetched(stranger, 'league')], [[], false]);

    const player = await world.visit(world.page(), { as: await world.person('Ann') });
    await player.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.endsWith(':leagues')));
    await holdBack(player.page, '**/v1/**');
    await player.page.reload();
    await player.part('daily').click();
    await isOrdinaryDaily(player);
    assert.deepEqual(
      callsOf(player).filter((url) => !url.endsWith('/v1/me')),
      [],
    );
  });

  it('leads from one league to the next, and counts each try once on each device, beside the ordinary game', async () => {
    const [, ann] = await world.league(['Ann'], { name: 'Club' });
    await ann.startLeague({ name: 'Family', timeZone: NOON_ZONE });
    const tab = await world.visit(world.page(), { as: ann });
    await dailySays(tab, 'Daily, 2 league games to play');
    const totals = [await playTodaysTry(tab.page, { hold: [0] })];
    await tab.sees('tray', 'Streak 1');
    await dailySays(tab, 'Daily, 1 league game to play, a streak of 1 day');
    await tab.part('review-button').press('Enter');
    await tab.sees('review', new RegExp(`Final score\\s*${totals[0]}`));
    await tab.press('Close');
    // On a phone the result and its table are taller than the screen, and a notice must still lie on top.
    await tab.page.setViewportSize({ width: 320, height: 568 });
    const release = await holdBack(tab.page, '**/tries');
    await tab.part('roll-button').filter({ hasText: 'Play in Family' }).press('Enter');
    await tab.sees('notice', 'Connecting');
    const isOnTop = (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(button.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
    };
    assert.ok(await tab.part('notice-button').first().evaluate(isOnTop));
    release();
    await tab.sees('status', '· Family');
    totals.push(await finishTry(tab.page));
    await tab.sees('roll-button', 'New game');
    await tab.page.reload();
    await tab.sees('tray', /· Family\s+No. 1 of 1/);
    assert.deepEqual(await tab.counted(), totals);

    const other = await world.visit(world.page(), { as: ann });
    await dailySays(other, 'Daily, done today, a streak of 1 day');
    await until(async () => (await other.counted()).length === 2);
    const backup = await gameOf(tab).evaluate((game) => game.exportData());
    await gameOf(other).evaluate((game, data) => game.importData(data), backup);
    await other.part('menu-button').press('Enter');
    await other.press('Statistics');
    await other.sees('panel', /Games\s*2(?!\d)/);

    await tab.part('menu-button').press('Enter');
    await tab.press('Daily game');
    await tab.press('Play today’s game');
    await isOrdinaryDaily(tab);
    assert.equal(await tab.part('league-table').count(), 0);
    await playTurns(tab.page, 2);
    await tab.sees('tray', 'Streak 1');
    assert.doesNotMatch(await tab.part('status').textContent(), /Practice/);
    assert.equal((await tab.counted()).length, 3);
  });
});

describe('a try', () => {
  it('survives a reload with its holds, a lost connection, a restart and a change of device', async () => {
    const [league, ann] = await world.league(['Ann']);
    const tab = await midTry(ann);
    await tab.part('die').nth(2).click();
    const before = await tab.state();
    await tab.page.reload();
    await tryComesUp(tab.page);
    assert.deepEqual([await tab.state(), before.held], [before, [false, false, true, false, false]]);

    await tab.page.context().setOffline(true);
    await tab.live('roll-button').click();
    await tab.sees('notice', /The connection is down.*Play the ordinary daily game/s);
    await world.passDays(0);
    await tab.page.context().setOffline(false);
    await until(async () => (await tab.state()).rollsLeft === 1);
    await tab.part('notice').waitFor({ state: 'detached' });
    const { dice } = await tab.state();
    assert.equal(dice[2], before.dice[2]);

    const other = await world.visit(world.page(), { as: ann });
    await other.part('daily').click();
    await tryComesUp(other.page);
    assert.deepEqual((await other.state()).dice, dice);
    const total = await finishTry(other.page);
    await tab.sees('tray', 'No. 1 of 1');
    assert.deepEqual([await tab.counted(), (await ann.table(league)).own.total], [[total], total]);
  });

  it("waits for a member's new token, and closes when somebody else logs in", async () => {
    const [league] = await world.league(['Ann']);
    const logIn = (claims) => gameOf(tab).evaluate((game, token) => (game.memberToken = token), memberToken(claims));
    const mo = { sub: 'mo', name: 'Mo' };
    const tab = await midTry(undefined, `league="${league}" member-token="${memberToken(mo)}"`);
    await logIn({ ...mo, exp: 1 });
    await tab.live('roll-button').click();
    await tab.sees('notice', 'Your login has expired.');
    await logIn(mo);
    await until(async () => (await tab.state()).rollsLeft === 1);
    await tab.part('notice').waitFor({ state: 'detached' });
    await logIn({ sub: 'vi', name: 'Vi' });
    await dailySays(tab, 'Daily, 1 league game to play');
    assert.equal((await tab.state()).status, 'ready');
  });

  it("gives way to an online game, and leaves the player's own game waiting", async () => {
    const [, ann] = await world.league(['Ann']);
    const table = await Table.lobby(world.server.url, { names: ['Ben'] });
    const { seat } = (await ann.send('POST', `/games/${table.id}/seats`, {})).body;
    await table.read();
    await table.act(0, { type: 'start' });
    const tab = await world.visit(world.page(), { as: ann });
    await playTurns(tab.page, 1);
    const own = await seedOf(tab);
    const toTry = async () => {
      await tab.part('menu-button').press('Enter');
      await tab.press('Daily game');
      await tab.press('Play in Family');
      await tab.sees('status', '· Family');
    };
    await toTry();
    await tab.part('menu-button').press('Enter');
    await tab.press('Play online');
    await tab.press('With Ben');
    await tab.part('players-button').waitFor();
    await tab.page.reload();
    await tab.part('players-button').waitFor();
    assert.deepEqual([seat, await seedOf(tab)], [1, table.id]);

    await toTry();
    await tab.page.reload();
    await finishTry(tab.page);
    await tab.press('Back to your other game');
    assert.deepEqual([await seedOf(tab), (await tab.state()).round], [own, 2]);
  });

  it('is offered the ordinary daily game while the server is out of reach, and comes up once it is back', async () => {
    const [, ann] = await world.league(['Ann']);
    const [patient, hasty] = await Promise.all([1, 2].map(() => world.visit(world.page(), { as: ann })));
    for (const tab of [patient, hasty]) await dailySays(tab, '1 league game to play');
    await world.server.kill();
    await hasty.page.reload();
    for (const tab of [patient, hasty]) {
      await tab.part('daily').click();
      await tab.sees('notice', 'The connection is down.');
      await tab.hears('The connection is down.');
    }
    await hasty.press('Play the ordinary daily game');
    await isOrdinaryDaily(hasty);
    await world.passDays(0);
    await tryComesUp(patient.page);
    assert.match(await seedOf(hasty), /^daily-/);
  });

  it("comes first on the next day, runs out of time after that, and makes a new device's streak", async () => {
    const [league, ann, ben, cy] = await world.league(['Ann', 'Ben', 'Cy']);
    await (await ann.begin(league)).act();
    const [stayed, reloaded] = await Promise.all([midTry(ben), midTry(cy)]);
    await reloaded.page.goto(world.page('', { tags: 0 }));
    const tab = await world.visit(world.page(), { as: ann });
    const { yesterdaysTry: none, todaysTry: begun } = await ann.entry(league);
    await world.passDays(1, tab);
    const totals = [await playTodaysTry(tab.page)];
    assert.deepEqual([none, await seedOf(tab)], [undefined, begun.game]);
    await tab.part('roll-button').filter({ hasText: 'Play in Family' }).press('Enter');
    totals.push(await finishTry(tab.page));
    await dailySays(tab, 'Daily, done today, a streak of 2 days');
    assert.deepEqual(await rowsOnShow(tab.page), [['1', 'Ann', String(totals[1])]]);
    await tab.press('Earlier');
    await tab.sees('league-table', 'Ben (not finished)');
    assert.deepEqual((await rowsOnShow(tab.page))[0], ['1', 'Ann', String(totals[0])]);

    // Without its list, this tab hears of the new day only when it makes a move.
    await stayed.page.route('**/v1/me', (route) => route.abort());
    await world.passDays(1);
    await stayed.live('category').click();
    await stayed.sees('notice', 'has run out of time');
    await reloaded.page.goBack();
    await reloaded.sees('notice', 'has run out of time');
    await reloaded.press('Play in Family');
    await tryComesUp(reloaded.page);
    assert.equal(await seedOf(reloaded), (await cy.entry(league)).todaysTry.game);

    const other = await world.visit(world.page(), { as: ann });
    await dailySays(other, 'Daily, 1 league game to play, a streak of 2 days');
    await until(async () => String(await other.counted()) === String(totals));

    const withoutServer = await world.visit(world.page('', { server: '' }));
    await withoutServer.part('daily').waitFor();
    const backup = await gameOf(other).evaluate((game) => game.exportData());
    await gameOf(withoutServer).evaluate((game, data) => game.importData(data), backup);
    await dailySays(withoutServer, 'Daily, a streak of 2 days');
  });
});
