import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { DAY_MS, MINUTE_MS } from '../server/support/index.js';
import { clientTurn, countOf, serverBoxesOf, Table, until, useOnlineSite } from './support.js';

const FOUR_ROUNDS = { extends: 'simple', categories: ['ones', 'twos', 'threes', 'chance'] };
const LABELS = { ones: 'Aces', twos: 'Twos', threes: 'Threes', chance: 'Chance' };

describe('the pace of an online game', () => {
  const world = useOnlineSite();

  /** Lets the turn in hand become overdue, and has Ann act on it. */
  async function annAsks(table, type) {
    await world.server.age(table.id);
    await table.read();
    await table.act(0, { type, seat: 1 });
  }

  it('is slow unless the host says live, and the lobby tells everybody', async () => {
    const slow = await world.open(world.page());
    await slow.create('Ann');
    await slow.sees('panel', 'Slow: Over several days. A turn can be skipped after three days.');

    const ann = await world.open(world.page());
    await ann.part('online').click();
    await ann.page.getByRole('combobox', { name: 'Pace' }).selectOption('Live');
    await ann.join('Ann');
    const link = await ann.part('invite-link').inputValue();
    const ben = await world.open(link);
    await ben.sees('panel', /invites you.*Live: At one sitting\. A turn can be skipped after two minutes\./s);
    await ben.join('Ben');
    await ann.startInOrder();
    await ben.sees('status', 'Ann’s turn');
    assert.equal(await ben.part('message-button').count(), 0);

    await world.server.age(new URL(link).searchParams.get('yahtzee'), 3 * MINUTE_MS);
    await ben.page.reload();
    await ben.press('Skip Ann’s turn');
    await ben.sees('panel', 'this one turn');
    await ben.press('Skip Ann’s turn');
    await ann.sees('notice', /Ben skipped your turn\. The server wrote for you: (Aces|Chance)\./);
    await ann.hears('Ben skipped your turn.');
  });

  it('offers a skip after three days, asks first, and offers a release only after two skips', async () => {
    const { table, ben } = await world.againstClient({ rules: FOUR_ROUNDS });
    async function comeBackAfter(milliseconds) {
      await world.server.age(table.id, milliseconds);
      await ben.page.reload();
      await ben.sees('status', 'Ann’s turn');
    }
    await comeBackAfter(2 * DAY_MS);
    assert.equal(await ben.part('message-button').count(), 0);

    for (const skips of [0, 1]) {
      await comeBackAfter(4 * DAY_MS);
      await ben.hears('Ann’s turn is overdue.');
      await ben.part('message-button').click();
      await ben.sees('panel', 'The server will play this one turn for Ann, who will be told that you skipped it.');
      assert.deepEqual(await ben.part('panel-button').allInnerTexts(), ['Cancel', 'Skip Ann’s turn']);
      await ben.press('Cancel');
      await ben.press('Skip Ann’s turn');
      await ben.part('panel').waitFor();
      assert.equal(countOf(await table.stored(), 'skip', 0), skips);
      await ben.press('Skip Ann’s turn');
      await ben.hears(/Ben skipped Ann’s turn\..*Ann takes/s);
      await ben.playTurn();
    }

    await comeBackAfter(4 * DAY_MS);
    await ben.press('Let the server play for Ann');
    await ben.sees('panel', 'every turn for Ann until they come back');
    assert.equal(countOf(await table.stored(), 'release', 0), 0);
    await ben.press('Let the server play for Ann');
    await ben.hears(/The server is playing for Ann\..*Ann takes/s);
    await ben.matches(table);
    assert.deepEqual((await ben.marks()).sort(), serverBoxesOf(table).sort());
    assert.equal((await ben.marks()).length, 3);
  });

  it('drops the question when the player writes their box after all', async () => {
    const { table, ben } = await world.againstClient();
    await world.server.age(table.id);
    await ben.page.reload();
    await ben.press('Skip Ann’s turn');
    await ben.sees('panel', 'this one turn');
    await clientTurn(table);
    await ben.playTurn();
    assert.equal(countOf(await table.stored(), 'skip', 0), 0);
  });

  it('tells a released player who did it and what the server wrote, until they have read it', async () => {
    const { table, ben, address } = await world.againstClient({ rules: FOUR_ROUNDS });
    await ben.page.goto('about:blank');
    for (const type of ['skip', 'skip', 'release']) {
      await clientTurn(table);
      await annAsks(table, type);
    }
    const boxes = new Intl.ListFormat('en').format(serverBoxesOf(table).map(([, id]) => LABELS[id]));
    const report = `Ann skipped your turn. Ann let the server play for you. The server wrote for you: ${boxes}.`;
    for (let visit = 0; visit < 2; visit++) {
      await ben.page.goto(address);
      await ben.sees('notice', report);
      await ben.hears(report);
    }
    await ben.press('Close');
    await ben.page.reload();
    await ben.sees('message', 'The server is playing for you.');
    assert.equal(await ben.part('notice').count(), 0);
    await ben.part('players-button').click();
    await ben.sees('panel', report);
    await ben.press('All online games');
    await ben.sees('panel-button', /With Ann\s+The server is playing for you/);

    // Nor has he left the rematch, which begins with his seat away.
    await ben.press('Close');
    await table.finish();
    await table.act(0, { type: 'rematch' });
    await ben.press('Rematch');
    await ben.sees('status', 'Round 1');
    await ben.part('players-button').click();
    await ben.press('All online games');
    await ben.sees('panel-button', /With Ann\s+The server is playing for you/);
  });

  it('says after the end whose work a win was, and marks the boxes for everybody', async () => {
    const game = await Table.started(world.server.url, { rules: { extends: 'simple', categories: ['chance'] } });
    await clientTurn(game);
    await annAsks(game, 'skip');
    await game.act(0, { type: 'rematch' });
    // The server's dice can't be chosen, so the page is sent this log with ones for Ann and sixes for Ben.
    const events = game.events.map((event) =>
      event.faces ? { ...event, faces: event.faces.map(() => 1 + 5 * event.seat) } : event,
    );
    const answer = (route) => route.fulfill({ json: { events }, headers: { 'access-control-allow-origin': '*' } });
    const prepare = (page) => page.route(`**/${game.id}/events?after=0`, answer);

    const seat = { server: world.server.url, game: game.id, seat: 1, token: game.tokens[1], names: ['Ann'], time: 0 };
    const ben = await world.open(world.page(), { prepare });
    await ben.page.evaluate(
      (seats) => localStorage.setItem('yahtzee:online', JSON.stringify({ format: 1, seats })),
      [seat],
    );
    for (let visit = 0; visit < 2; visit++) {
      await ben.page.reload();
      await ben.sees('notice', 'With Ann: Ann skipped your turn. The server wrote for you: Chance.');
    }
    await ben.press('Open it');
    await ben.sees('result', 'You win! (the server wrote 1 box)');
    assert.deepEqual(await ben.marks(), [[1, 'chance']]);
    assert.match(await ben.page.locator('yahtzee-scorecard').ariaSnapshot(), /cell "30 written by the server"/);
    assert.deepEqual(await ben.counted(), []);
  });

  it('marks a box for a watcher, on a card with columns too', async () => {
    const table = await Table.started(world.server.url, { rules: 'triple' });
    await clientTurn(table);
    const watcher = await world.open(`${world.page()}?yahtzee=${table.id}`);
    await watcher.sees('message', 'You are watching.');
    await table.act(1, { type: 'leave' });
    await watcher.matches(table);
    await watcher.part('player').nth(1).click();
    await until(async () => (await watcher.marks()).length);
    assert.deepEqual(await watcher.marks(), serverBoxesOf(table));
    assert.equal(await watcher.page.locator('button[title="written by the server"]').count(), 1);
  });

  it("doesn't count or list the rematches of a game that the player has left", async () => {
    const { table, ben, address } = await world.againstClient();
    await clientTurn(table);
    await ben.playTurn();
    table.tokens[1] = await ben.key();
    await ben.page.goto('about:blank');
    await table.read();
    await table.act(1, { type: 'leave' });
    await table.finish();
    const [{ game }] = await table.act(0, { type: 'rematch' });
    const rematch = new Table(world.server.url, game, table.tokens);
    await rematch.read();
    await rematch.finish();

    await ben.page.goto(address);
    await ben.part('result').waitFor();
    const own = [table.log.engine.state.cards[1].total];
    assert.equal((await ben.stored()).seats.length, 1);
    assert.deepEqual(await ben.counted(), own);
    await ben.press('Rematch');
    await ben.matches(rematch);
    await until(async () => (await ben.stored()).seats[1]?.finished);
    assert.deepEqual(await ben.counted(), own);
  });
});
