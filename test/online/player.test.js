import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readJSON } from '../../scripts/lib/project.js';
import { bodyOf } from '../server/support/client.js';
import { gameOf, lobbyOf, Person } from '../server/support/players.js';
import { logsFetchedBy, openAs, peopleNamed, wake } from './people.js';
import { clientTurn, isListRequest, SHORT, Table, until, useOnlineSite } from './support.js';

describe('one player on every device', () => {
  const world = useOnlineSite();
  const linkTo = ({ id }) => `${world.page('manual-roll')}?yahtzee=${id}`;
  const storing = (value) => (page) =>
    page.addInitScript((text) => void (localStorage['yahtzee:online'] ??= text), JSON.stringify(value));
  const releasedSeat = ({ id, tokens }, seat) => {
    return { server: world.server.url, game: id, seat, token: tokens[seat], names: [], time: Date.now() };
  };

  it('gives one seat when the answer to a join is lost and the page is reloaded', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const ben = await world.open(linkTo(table));
    await ben.page.route('**/seats', (route) => route.fetch());
    await ben.part('name-field').fill('Ben');
    await ben.part('join-button').click();
    await until(async () => (await table.stored()).length === 2);
    await ben.page.reload();
    await ben.sees('panel', /Ben\s+you.*Waiting for Ann to start/s);
    assert.equal((await table.stored()).length, 2);
  });

  it('opens a link to their own game on a new device with no form and no watching, however late the list is', async () => {
    const people = await peopleNamed(world, 'Ann', 'Ben');
    for (const table of [await lobbyOf(people), await gameOf(people)]) {
      const held = [];
      const prepare = (page) => page.route('**/v1/me', (route) => held.push(route));
      const ben = await openAs(world, await people[1].secondDevice(), linkTo(table), { prepare });
      await ben.sees('panel', 'Connecting to the online game');
      assert.deepEqual(logsFetchedBy(ben), []);
      await ben.page.unroute('**/v1/me');
      await wake(ben);
      if (table.log.engine) {
        await clientTurn(table);
        await ben.playTurn();
      } else await ben.sees('panel', 'Waiting for Ann to start');
      assert.doesNotMatch(await ben.page.locator('[aria-live]').first().textContent(), /watching|invites/);
    }
  });

  it('asks somebody who types a seated name whether it is them, and seats them once the device is linked', async () => {
    const [ann] = await peopleNamed(world, 'Ann');
    const table = await lobbyOf([ann]);
    const tab = await world.open(linkTo(table));
    await tab.sees('panel', 'Is one of these players you?');
    await tab.part('name-field').fill(' ANN');
    await tab.part('name-field').press('Enter');
    await tab.sees('panel', 'ANN has a seat already.');
    await tab.press('Link this device');
    await tab.part('code-field').fill(await ann.code());
    await tab.part('code-field').press('Enter');
    await tab.sees('panel', 'Are you Ann?');
    await tab.press('Link this device');
    await tab.press('Go on');
    await tab.sees('panel', /Ann\s+you, host/);
    assert.equal((await table.stored()).length, 1);
  });

  it('tells a watcher how to link the device', async () => {
    const tab = await world.open(linkTo(await Table.started(world.server.url)));
    await tab.sees('notice', 'Is one of these players you?');
    await tab.press('Link this device');
    await tab.part('code-field').waitFor();
  });

  it("claims the released widget's seats and drops their tokens, but keeps one that is another player's", async () => {
    const [own, taken] = await Promise.all(
      [0, 1].map(() => Table.started(world.server.url, { names: ['Ben', 'Ann'] })),
    );
    const [other] = await peopleNamed(world, 'Other');
    bodyOf(await other.send('PUT', `/me/games/${taken.id}`, { token: taken.tokens[0] }));
    const stored = { format: 1, open: taken.id, seats: [releasedSeat(own, 0), releasedSeat(taken, 0)] };
    const ben = await world.open(world.page(), { prepare: storing(stored) });
    await until(async () => {
      const [first, second] = (await ben.stored()).seats;
      return !first.token && second.isUnclaimable;
    });
    const { name, games } = await new Person(world.server.url, await ben.key()).me();
    assert.deepEqual([name, games.map(({ game }) => game)], ['Ben', [own.id]]);
    await ben.playTurn();
    await ben.matches(taken);
    await ben.press(/^Play$/);
    await ben.playTurn();
    await ben.matches(own);
  });

  it('plays with no key in a guest window, and leaves its seat unclaimed', async () => {
    const ann = await world.open(world.page());
    const guest = await world.open(await ann.create('Ann'), { sameAs: ann });
    await guest.press('Join as another player');
    await guest.part('name-field').waitFor();
    guest.requests.length = 0;
    await guest.join('Ben');
    await guest.page.reload();
    await guest.sees('panel', /Ben\s+you/);
    await ann.sees('panel', /Ben\s+here/);
    const key = await ann.key();
    const aboutGames = guest.requests.filter((request) => request.url().includes('/games/'));
    assert.ok(aboutGames.length && !aboutGames.some((request) => request.headers().authorization?.includes(key)));
    assert.ok(await guest.page.evaluate(() => JSON.parse(sessionStorage['yahtzee:online']).seats[0].token));
  });

  it('stops showing the games of a device that has been signed out, and says why once', async () => {
    const people = await peopleNamed(world, 'Ben', 'Ann');
    const table = await gameOf(people);
    const tablet = await people[0].secondDevice('Tablet');
    const ben = await openAs(world, tablet, linkTo(table));
    await ben.sees('status', /Your turn.*Round 1 of 2/s);
    await ben.part('players-button').waitFor();
    const { devices } = bodyOf(await people[0].send('GET', '/me/devices'));
    await people[0].send('DELETE', `/me/devices/${devices.find(({ isThis }) => !isThis).device}`);
    await ben.live('roll-button').click();
    await ben.sees('notice', 'This device has been signed out');
    assert.deepEqual([(await ben.state()).cards.length, (await ben.stored()).seats], [1, []]);

    await Promise.all([ben.page.waitForResponse((answer) => isListRequest(answer.request())), ben.page.reload()]);
    await ben.part('online').click();
    await ben.part('name-field').waitFor();
    assert.equal(await ben.part('notice').count(), 0);
    assert.doesNotMatch(await ben.part('panel').innerText(), /With Ann/);
  });

  it('plays on when another tab has written over the stored seat', async () => {
    const people = await peopleNamed(world, 'Ben', 'Ann');
    const ben = await openAs(world, people[0], linkTo(await gameOf(people)));
    await ben.part('players-button').waitFor();
    const other = await world.open(world.page('', { server: '' }), { sameAs: ben });
    await other.page.evaluate(() => localStorage.setItem('yahtzee:online', JSON.stringify({ format: 1, seats: [] })));
    await until(async () => !(await ben.stored()).seats.length);
    await ben.playTurn();
    await ben.sees('status', 'Ann’s turn');
  });

  it("gives the screen to a league's try, and doesn't take it back when the game moves on", async () => {
    const people = await peopleNamed(world, 'Ann', 'Ben');
    bodyOf(await people[1].send('POST', '/leagues', { name: 'Family', rules: SHORT, timeZone: 'UTC' }), 201);
    const table = await gameOf(people);
    const ben = await openAs(world, people[1], linkTo(table));
    await ben.sees('status', 'Ann’s turn');
    await ben.part('players-button').click();
    await ben.press('All online games');
    await ben.press('Leagues');
    await ben.press('Family');
    await ben.press(/^Play today/);
    await until(async () => (await ben.state()).cards.length === 1);
    await clientTurn(table);
    await wake(ben);
    await ben.sees('notice', 'It is your turn in your game with Ann.');
    assert.ok(
      await ben.page.locator('yahtzee-game').evaluate(({ engine }) => engine.isOnline && engine.players.length === 1),
    );
    await ben.press(/^Play$/);
    await ben.part('players-button').waitFor();
    await ben.playTurn();
    await ben.matches(table);
  });

  it('lists the stored games of a player while the server is out of reach', async () => {
    const stored = readJSON('test/fixtures/stored-online-list.json');
    const player = { url: stored.seats[0].server, player: 'p'.repeat(22), key: `key_${'k'.repeat(32)}` };
    for (const seat of stored.seats) seat.server = player.url = world.server.url;
    const prepare = (page) => Promise.all([storing(stored)(page), page.route('**/v1/**', (route) => route.abort())]);
    const ben = await openAs(world, player, world.page(), { prepare });
    await ben.button('Online, Waiting for you: 1').click();
    await ben.sees('panel', 'No answer from the server');
    await ben.sees('panel-button', /With Ann\s+Your turn · Round 2 of 13\s+Ann\s25 · You\s12\s+Official rules/);
    await ben.sees('panel-button', /With Cy\s+You win with 230/);
  });
});
