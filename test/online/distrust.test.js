import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { clientTurn, Table, useOnlineSite } from './support.js';

describe('what the widget is sent, and given', () => {
  const world = useOnlineSite();
  const linkTo = (table, attributes) => `${world.page(attributes)}?yahtzee=${table.id}`;

  it('keeps names as text in the lobby, the game, the list and the notices', async () => {
    const name = '<img src=x onerror=alert(1)><b>{name}';
    const table = await Table.lobby(world.server.url, { names: [name] });
    const ben = await world.open(linkTo(table, 'manual-roll'));
    const showsAsText = async (part) => {
      await ben.sees(part, name);
      assert.equal(await ben.page.locator('img').count(), 0);
    };
    await showsAsText('panel');
    await ben.join('Ben');
    await table.read();
    await table.act(0, { type: 'start' });
    await showsAsText('status');
    await ben.part('players-button').click();
    await ben.press('All online games');
    await showsAsText('panel-button');
    await ben.press('Back to your own game');
    await clientTurn(table);
    await ben.page.reload();
    await showsAsText('notice');
  });

  const FORGERIES = {
    'a seventh face': [(events) => (events[3].faces[0] = 7), /event 4.*7/],
    "a roll in another's turn": [(events) => (events[3].seat = 1), /event 4.*another player's turn/],
    'a box that is not on the card': [(events) => (events[4].category = 'sevens'), /event 5.*sevens/],
    'a gap': [(events) => events.splice(3, 1), /event 4.*missing/],
    'rules that make no sense': [(events) => (events[0].rules = { extends: 'simple', dice: 99 }), /event 1.*dice/],
    'an event that is null': [(events) => (events[1] = null), /event 2/],
    'no events at all': [(events) => events.splice(0), /no events/],
  };
  for (const [forgery, [forge, cause]] of Object.entries(FORGERIES)) {
    it(`shows an error for a log with ${forgery}, and recovers with a sound one`, async () => {
      const table = await Table.started(world.server.url);
      await clientTurn(table);
      const events = await table.stored();
      forge(events);
      const answer = (route) => route.fulfill({ json: { events }, headers: { 'access-control-allow-origin': '*' } });
      const tab = await world.open(linkTo(table), {
        prepare: (page) => page.route('**/events?*', answer, { times: 1 }),
      });
      await tab.sees('notice', 'a game that doesn’t add up');
      const [error] = await tab.heard('error');
      assert.equal(error.code, 'server-failed');
      assert.match(error.message, cause);
      assert.equal((await tab.state()).cards.length, 1);
      await tab.button('Try again').click();
      await tab.matches(table);
    });
  }

  it('says so when a game is unknown, full or has started, or a seat is not recognised', async () => {
    const lost = await world.open(linkTo({ id: 'x'.repeat(22) }));
    await lost.sees('notice', 'The server doesn’t have this game.');
    await lost.button('Close').click();
    assert.equal(new URL(lost.page.url()).search, '');

    const full = await Table.lobby(world.server.url, { names: [...'ABCDEFGH'] });
    const ninth = await world.open(linkTo(full));
    await ninth.sees('panel', 'All eight seats are taken.');
    await full.act(0, { type: 'start' });
    await ninth.sees('message', 'You are watching.');

    const { table, ben } = await world.againstClient();
    await clientTurn(table);
    // The seat can't be claimed, and goes on with this wrong token.
    const stored = await ben.stored();
    stored.seats[0].token = table.tokens[0].replace(/^./, (first) => (first === 'A' ? 'B' : 'A'));
    await ben.page.evaluate((text) => localStorage.setItem('yahtzee:online', text), JSON.stringify(stored));
    await ben.page.reload();
    await ben.part('players-button').waitFor();
    await ben.live('roll-button').click();
    await ben.sees('notice', 'The server doesn’t recognise your seat.');
  });

  it('asks for a name, and keeps it when the server is out of reach', async () => {
    const ann = await world.open(world.page(), {
      prepare: (page) => page.route('**/v1/games', (route) => route.abort(), { times: 1 }),
    });
    await ann.part('online').click();
    await ann.part('name-field').fill('  ');
    await ann.part('join-button').click();
    await ann.sees('panel', 'Type your name first');
    await ann.page.keyboard.type('Ann\n');
    await ann.sees('notice', 'The server can’t be reached.');
    await ann.part('join-button').dblclick();
    await ann.part('invite-link').waitFor();
    assert.equal((await ann.stored()).seats.length, 1);
    assert.equal(await ann.part('notice').count(), 0);
  });

  it('reports a server that is no address, and has no online play in a contest or without a menu', async () => {
    const bad = await world.open(world.page('', { server: 'javascript:alert(1)' }));
    await bad.part('solo').waitFor();
    assert.equal(await bad.part('online').count(), 0);
    assert.match((await bad.heard('error'))[0].message, /Ignoring server\. It must be an http or https address/);

    const table = await Table.lobby(world.server.url);
    for (const attribute of ['one-game', 'no-menu']) {
      const tab = await world.open(linkTo(table, attribute));
      await tab.live('roll-button').click();
      await tab.page.locator('yahtzee-game').evaluate((game) => game.updateComplete);
      const isOnline = (url) => url.includes('/online-') || url.startsWith(world.server.url);
      assert.deepEqual(tab.requests.map((request) => request.url()).filter(isOnline), []);
    }
  });

  it('opens stored seats of format 1, and sends a token only to the server that gave it', async () => {
    const table = await Table.started(world.server.url, { names: ['Ben', 'Ann'] });
    const fixture = readFileSync(new URL('../fixtures/stored-online.json', import.meta.url), 'utf8');
    const [own, foreign] = JSON.parse(fixture).seats;
    const text = fixture
      .replace(own.server, world.server.url)
      .replaceAll(own.game, table.id)
      .replace(own.token, table.tokens[0]);
    const prepare = (page) => page.addInitScript((value) => localStorage.setItem('yahtzee:online', value), text);
    const ben = await world.open(world.page('', { server: `${world.server.url}/` }), { prepare });
    await ben.part('players-button').waitFor();
    await ben.playTurn();
    assert.ok(ben.requests.every((request) => !request.url().includes(foreign.game)));
    assert.deepEqual(
      (await ben.stored()).seats.find(({ game }) => game === foreign.game),
      foreign,
    );
  });

  it('has a form, a lobby and a game that pass axe and fit 320 px', async () => {
    const ann = await world.open(world.page('rules="simple"'), { viewport: { width: 320, height: 568 } });
    const check = async () => {
      await ann.page.evaluate(axe.source);
      const { violations } = await ann.page.evaluate(() => window.axe.run('yahtzee-game'));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await ann.page.evaluate(() => document.documentElement.scrollWidth), 320);
    };
    await ann.part('online').click();
    await ann.part('name-field').waitFor();
    await check();
    await ann.join('W'.repeat(40));
    const id = new URL(await ann.part('invite-link').inputValue()).searchParams.get('yahtzee');
    await new Table(world.server.url, id, []).join({ name: 'M'.repeat(40) });
    await ann.live('start-button').waitFor();
    await check();
    await ann.startInOrder();
    await ann.sees('status', 'Your turn');
    // The focus has gone on to Roll.
    await ann.page.keyboard.press('Enter');
    await ann.live('die').waitFor();
    await check();
  });
});
