import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { needsPostgres } from '../server/support/index.js';
import { clientTurn, countOf, isStream, until, useOnlineSite } from './support.js';

const DOWN = 'The connection is down';

describe('an online game, when things go wrong', () => {
  const world = useOnlineSite();
  const isConnected = (tab) => tab.part('notice').waitFor({ state: 'detached' });
  const rollsOf = async (table) => countOf(await table.stored(), 'roll', 1);

  async function bensTurn(options) {
    const game = await world.againstClient(options);
    await clientTurn(game.table);
    await game.ben.sees('status', 'Your turn');
    return game;
  }

  it('comes back after a reload, and at the plain address, without a storage key', async () => {
    const { table, ben, address } = await bensTurn();
    await ben.beginTurn();
    await ben.page.reload();
    await ben.matches(table);
    await ben.page.goto(address);
    await ben.playTurn();
    assert.equal((await ben.stored()).seats.length, 1);
  });

  it('carries on by itself after a SIGKILL, and makes the move that was pressed meanwhile once', async () => {
    const { table, ben } = await bensTurn();
    await ben.beginTurn();
    await world.server.kill();
    await ben.sees('notice', DOWN);
    await ben.live('roll-button').click();
    await ben.part('roll-button').click({ force: true });
    await ben.sees('message', 'Wait for the server.');
    await world.server.restart();
    await isConnected(ben);
    await ben.live('category').click();
    await until(async () => countOf(await table.stored(), 'score', 1));
    assert.equal(await rollsOf(table), 2);
    await clientTurn(table);
    await ben.matches(table);
    await ben.hears('Connected again.');
  });

  it('carries on after PostgreSQL has been stopped and started', needsPostgres, async () => {
    const { table, ben } = await bensTurn();
    await world.server.database.pause();
    await ben.live('roll-button').click();
    await ben.sees('notice', DOWN);
    await world.server.database.resume();
    await ben.playTurn();
    assert.equal(await rollsOf(table), 2);
    await clientTurn(table);
    await ben.matches(table);
  });

  it('rolls once when the reply is lost after the commit, with or without a stream', async () => {
    for (const hasStream of [true, false]) {
      const prepare = (page) =>
        hasStream ||
        page.route('**/events?*', (route) => (isStream(route.request()) ? route.abort() : route.continue()));
      const { table, ben } = await bensTurn({ prepare });
      const loseReply = async (route) => {
        await route.fetch();
        await route.abort();
      };
      await ben.page.route('**/actions', loseReply, { times: 1 });
      await ben.playTurn();
      assert.equal(await rollsOf(table), 2);
      await ben.matches(table);
    }
  });

  it('gives one seat when the reply to a join is lost', async () => {
    const ann = await world.open(world.page());
    const ben = await world.open(await ann.create('Ann'));
    await ben.page.route('**/seats', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await ben.part('name-field').fill('Ben');
    await ben.part('join-button').click();
    await ben.part('invite-link').waitFor();
    assert.equal(await ben.part('notice').count(), 0);
    await ann.startInOrder();
    await ann.playTurn();
    await ben.playTurn();
    assert.equal((await ben.state()).cards.length, 2);
  });

  it('makes one move when two tabs on one seat press at once', async () => {
    const { table, ben, address } = await bensTurn();
    const twin = await world.open(address, { sameAs: ben });
    await twin.sees('status', /Your turn.*Round 1 of 2.*/s);
    await twin.part('players-button').waitFor();
    // Neither request gets through until both have been sent.
    const held = [];
    for (const { page } of [ben, twin]) await page.route('**/actions', (route) => held.push(route), { times: 1 });
    for (const tab of [ben, twin]) await tab.live('roll-button').click();
    await until(() => held.length === 2);
    await Promise.all(held.map((route) => route.continue()));
    await twin.playTurn();
    for (const tab of [ben, twin]) await tab.matches(table);
    assert.equal(await rollsOf(table), 2);
  });

  it("still makes a move that somebody's leaving has made stale", async () => {
    const { table, ben } = await bensTurn({ rules: 'yacht' });
    const leaveFirst = async (route) => {
      await table.act(0, { type: 'leave' });
      await route.continue();
    };
    await ben.page.route('**/actions', leaveFirst, { times: 1 });
    await ben.playTurn();
    await ben.sees('status', /Your turn.*Round 2/s);
    assert.equal(await rollsOf(table), 2);
  });

  it('catches up after being offline for a whole round', async () => {
    const { table, ben } = await world.againstClient({ rules: 'yacht' });
    table.tokens[1] = await ben.key();
    await ben.page.context().setOffline(true);
    await ben.sees('notice', DOWN);
    for (let turn = 0; turn < 5; turn++) await clientTurn(table);
    assert.equal((await ben.state()).status, 'ready');
    await ben.page.context().setOffline(false);
    await ben.matches(table);
    await isConnected(ben);
    assert.equal((await ben.heard('score')).length, 5);
    assert.deepEqual(
      (await ben.heard('turn')).map(({ state }) => state.round),
      [3],
    );
    await ben.playTurn();
  });

  it("opens a new stream after a proxy's error page", async () => {
    let refused = 0;
    const prepare = (page) =>
      page.route('**/events?*', (route) =>
        isStream(route.request()) && refused++ < 2
          ? route.fulfill({ status: 502, body: 'Bad Gateway' })
          : route.continue(),
      );
    const { table, ben } = await world.againstClient({ prepare });
    await until(() => refused > 2);
    await clientTurn(table);
    await ben.sees('status', 'Your turn');
  });

  it('polls slowly in a hidden tab, in place of a stream, and tells the page of a turn', async () => {
    const { table, ben } = await world.againstClient({ prepare: (page) => page.clock.install() });
    const ended = [];
    ben.page.on('requestfailed', (request) => ended.push(request));
    const poll = ben.page.waitForEvent('requestfinished');
    await ben.setHidden(true);
    await poll;
    await until(() => ended.some(isStream));
    const before = ben.requests.length;
    await clientTurn(table);
    assert.deepEqual(await ben.heard('turn'), []);
    await ben.page.clock.fastForward(15_000);
    await until(async () => (await ben.heard('turn')).length === 1);
    assert.deepEqual(
      ben.requests
        .slice(before)
        .filter((request) => request.url().includes('/events'))
        .map(isStream),
      [false],
    );
  });

  it('lets go of the server when the element leaves the page, and goes on when it comes back', async () => {
    const { table, ben } = await world.againstClient();
    const game = await ben.page.locator('yahtzee-game').elementHandle();
    const closed = ben.page.waitForEvent('requestfailed', isStream);
    await game.evaluate((element) => element.remove());
    await closed;
    await clientTurn(table);
    await game.evaluate((element) => document.body.append(element));
    await ben.playTurn();
    await ben.matches(table);
  });

  it('follows a database that has been restored from an older backup', async () => {
    const { table, ben } = await bensTurn();
    await world.server.kill();
    await world.server.database.query(`delete from events where game = '${table.id}' and n > 3`);
    await world.server.restart();
    await ben.sees('status', 'Ann’s turn');
    assert.equal((await ben.state()).status, 'ready');
  });
});
