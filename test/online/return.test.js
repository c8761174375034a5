import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { clientTurn, Table, until, useOnlineSite } from './support.js';

describe('coming back to an online game', () => {
  const world = useOnlineSite();
  const heldIn = async (tab) => (await tab.state()).held.flatMap((isHeld, die) => (isHeld ? die : []));

  /** Has Ben join a game of this host's by its link, and starts it. */
  async function joinGameOf(host, ben, address) {
    const table = await Table.lobby(world.server.url, { names: [host] });
    await ben.page.goto(`${address}?yahtzee=${table.id}`);
    await ben.join('Ben');
    await table.read();
    await table.act(0, { type: 'start' });
    await ben.sees('status', `${host}’s turn`);
    return table;
  }

  async function pick(tab, name) {
    await tab.part('players-button').click();
    await tab.press('All online games');
    await tab.press(name);
    await tab.part('panel').waitFor({ state: 'detached' });
  }

  async function reload(tab) {
    await tab.page.reload();
    await tab.part('players-button').waitFor();
  }

  it('keeps the holds through a reload and a visit to another game, and rolls only the other dice', async () => {
    const { table, ben, address } = await world.againstClient();
    await clientTurn(table);
    await ben.beginTurn();
    for (const die of [1, 3]) await ben.part('die').nth(die).click();
    await reload(ben);
    assert.deepEqual(await heldIn(ben), [1, 3]);
    await joinGameOf('Cy', ben, address);
    await pick(ben, /With Ann/);
    assert.deepEqual(await heldIn(ben), [1, 3]);
    await ben.live('roll-button').click();
    await until(async () => (await ben.state()).rollsLeft === 1);
    assert.deepEqual((await table.stored()).at(-1).held, [1, 3]);
    await reload(ben);
    assert.deepEqual(await heldIn(ben), []);
  });

  it('keeps the holds that were sent with keep-holds, and those let go since stay free', async () => {
    const { table, ben } = await world.againstClient({ attributes: 'keep-holds' });
    await clientTurn(table);
    await ben.live('die').click();
    await ben.live('roll-button').click();
    await until(async () => (await ben.state()).rollsLeft === 1);
    await reload(ben);
    assert.deepEqual(await heldIn(ben), [0]);
    await ben.live('die').click();
    await reload(ben);
    assert.deepEqual(await heldIn(ben), []);
  });

  it('opens a stored seat with its holds', async () => {
    const table = await Table.started(world.server.url, { names: ['Ben', 'Ann'] });
    await table.move();
    const stored = JSON.parse(readFileSync(new URL('../fixtures/stored-online-turn.json', import.meta.url), 'utf8'));
    Object.assign(stored.seats[0], {
      server: world.server.url,
      game: (stored.open = table.id),
      token: table.tokens[0],
    });
    const prepare = (page) =>
      page.addInitScript((text) => localStorage.setItem('yahtzee:online', text), JSON.stringify(stored));
    const ben = await world.open(world.page(), { prepare });
    await ben.part('players-button').waitFor();
    assert.deepEqual(await heldIn(ben), [1, 3]);
  });

  it("brings up each tab's own game after a reload, and the latest in a new tab", async () => {
    const { ben: first, address } = await world.againstClient();
    await first.page.goto(address);
    const second = await world.open(address, { sameAs: first });
    await second.sees('status', 'Ann’s turn');
    await joinGameOf('Cy', second, address);
    await second.page.goto(address);
    await second.sees('status', 'Cy’s turn');
    const third = await world.open(address, { sameAs: first });
    await third.sees('status', 'Cy’s turn');
    await pick(third, 'Back to your own game');
    await reload(first);
    await first.sees('status', 'Ann’s turn');
    await reload(second);
    await second.sees('status', 'Cy’s turn');
    await Promise.all([third.page.waitForResponse('**/v1/me'), third.page.reload()]);
    await third.live('roll-button').click();
    assert.equal((await third.state()).cards.length, 1);
  });

  it('goes on with the running game after a wrong link, and after a cut one, which it names', async () => {
    const { table, ben, address } = await world.againstClient();
    const wrong = `${address}?yahtzee=${'x'.repeat(22)}`;
    await ben.page.goto(wrong);
    await ben.sees('notice', 'The server doesn’t have this game.');
    await ben.press('Close');
    await ben.sees('status', 'Ann’s turn');
    await ben.page.goto(wrong);
    await ben.sees('notice', 'The server doesn’t have this game.');
    await ben.page.goto(address);
    await ben.sees('status', 'Ann’s turn');

    await ben.page.goto(`${address}?yahtzee=${table.id.slice(0, 15)}`);
    await ben.sees('status', 'Ann’s turn');
    await ben.sees('notice', 'This invitation is cut short.');
    assert.equal(await ben.part('notice').count(), 1);
    assert.equal(ben.page.url(), address);
  });

  it('leads from an old invitation to the latest rematch, for a player and for a watcher', async () => {
    const { table, ben, address } = await world.againstClient();
    table.tokens[1] = await ben.key();
    await table.finish();
    await ben.part('result').waitFor();
    await ben.page.goto('about:blank');
    let latest = table;
    for (let games = 0; games < 2; games++) {
      await latest.finish();
      const [{ game }] = await latest.act(0, { type: 'rematch' });
      latest = new Table(world.server.url, game, table.tokens);
      await clientTurn(latest);
    }
    const link = `${address}?yahtzee=${table.id}`;
    await ben.page.goto(link);
    await ben.playTurn();
    const watcher = await world.open(link);
    await watcher.matches(latest);
    await watcher.page.reload();
    await watcher.matches(latest);
    assert.equal(latest.log.engine.state.round, 2);
  });

  for (const [fault, answer] of [
    ['refuses', (route) => route.abort()],
    ['does not answer', () => {}],
  ]) {
    it(`shows no other game in its place while the server ${fault}`, async () => {
      const { ben, address } = await world.againstClient({ prepare: (page) => page.clock.install() });
      await ben.page.route('**/events?*', answer);
      await Promise.all([ben.page.waitForRequest('**/events?*'), ben.page.goto(address)]);
      await ben.page.clock.fastForward(2000);
      await ben.sees('panel', /With Ann.*(The connection is down|Connecting to the online game)/s);
      assert.equal(await ben.part('status').isVisible(), false);
      await ben.page.unroute('**/events?*');
      await ben.page.evaluate(() => dispatchEvent(new Event('online')));
      await ben.sees('status', 'Ann’s turn');
    });
  }

  it('keeps a game in the second of two tags, and counts it there', async () => {
    const ann = await world.open(world.page('', { tags: 2 }));
    const tags = ann.page.locator('yahtzee-game');
    await ann.part('online').nth(1).click();
    await ann.join('Ann');
    const table = new Table(
      world.server.url,
      new URL(await ann.part('invite-link').inputValue()).searchParams.get('yahtzee'),
      [],
    );
    table.tokens = [await ann.key(), (await table.join({ name: 'Ben' })).body.token];
    await ann.startInOrder();
    await ann.part('players-button').waitFor();
    await reload(ann);
    assert.deepEqual(await tags.evaluateAll((games) => games.map(({ engine }) => engine.players.length)), [1, 2]);

    const address = ann.page.url();
    await ann.page.goto('about:blank');
    await table.read();
    await table.finish();
    const later = await world.open(address, { sameAs: ann });
    await later.page.locator('yahtzee-game').nth(1).locator('[part~="result"]').waitFor();
    const ledgers = await later.page
      .locator('yahtzee-game')
      .evaluateAll((games) =>
        Promise.all(games.map(async (game) => (await game.exportData()).statistics.ledgers.length)),
      );
    assert.deepEqual(ledgers, [0, 1]);
  });

  it('stores nothing with no-storage, and says what that means for a seat', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const ben = await world.open(`${world.page('no-storage')}?yahtzee=${table.id}`);
    await ben.sees('panel', 'If you close or reload it, you lose your seat.');
    await ben.join('Ben');
    await table.read();
    await table.act(0, { type: 'start' });
    for (let round = 0; round < 2; round++) {
      await clientTurn(table);
      await ben.playTurn();
    }
    await ben.part('result').waitFor();
    assert.equal(await ben.page.evaluate(() => localStorage.length + sessionStorage.length), 0);
  });
});
