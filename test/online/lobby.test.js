import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { MINUTE_MS } from '../server/support/index.js';
import { lobbyOf } from '../server/support/players.js';
import { openAs, peopleNamed } from './people.js';
import { Table, until, useOnlineSite } from './support.js';

describe('the lobby and the table', () => {
  const world = useOnlineSite();
  const linkTo = ({ id }) => `${world.page('manual-roll')}?yahtzee=${id}`;

  it('shows who is here, lets the host remove a seat, tells its owner, and says who was drawn to go first', async () => {
    const ann = await world.open(world.page('manual-roll'));
    const link = await ann.create('Ann');
    await ann.page.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    const ben = await world.open(link);
    await ben.join('Ben');
    await ann.sees('panel', /Ben\s+here/);
    assert.equal(await ben.button('Remove: Ann').count(), 0);
    await ann.press('Remove: Ben');
    await ann.press(/^Remove$/);
    await ben.sees('notice', 'Ann has removed you from their game.');
    assert.deepEqual((await ben.stored()).seats, []);

    await ben.page.goto(link);
    await ben.join('Ben');
    const [start] = await Promise.all([ann.page.waitForRequest(/actions$/), ann.live('start-button').click()]);
    assert.deepEqual(start.postDataJSON().action, { type: 'start', order: 'random' });
    await ann.part('players-button').waitFor();
    const [{ name }] = (await ann.state()).cards;
    await ann.sees('message', name === 'Ann' ? 'You go first.' : 'Ben goes first.');
    await ben.sees('message', name === 'Ben' ? 'You go first.' : 'Ann goes first.');
    const [first, second] = name === 'Ann' ? [ann, ben] : [ben, ann];
    await second.sees('message', `Here now: ${name}`);
    await first.setHidden(true);
    await second.sees('message', 'Nobody else is here now');
    await second.part('players-button').click();
    await second.sees('panel', new RegExp(`${name}\\s+not here`));
  });

  it('tells somebody who was removed while they were in another game', async () => {
    const people = await peopleNamed(world, 'Ann', 'Ben');
    const table = await lobbyOf(people);
    const ben = await openAs(world, people[1], world.page());
    await until(async () => (await ben.stored())?.seats.length);
    await table.act(0, { type: 'remove', seat: 1 });
    await ben.page.reload();
    await ben.sees('notice', 'Ann has removed you from their game.');
  });

  it('gives a player who has left the lobby their seat again with one press', async () => {
    const people = await peopleNamed(world, 'Ann', 'Ben');
    const table = await lobbyOf(people);
    await table.act(1, { type: 'leave' });
    const ben = await openAs(world, people[1], linkTo(table));
    await ben.press('Rejoin');
    await ben.part('invite-link').waitFor();
    assert.equal((await table.stored()).at(-1).type, 'return');
  });

  it('lets anybody seated start once the host has been gone for two minutes', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const ben = await world.open(linkTo(table));
    await ben.join('Ben');
    await ben.sees('panel', /Ann\s+host, not here.*Waiting for Ann to start/s);
    // The rest of the two minutes passes with the page open.
    await world.server.age(table.id, 2 * MINUTE_MS - 5000);
    await ben.page.reload();
    await ben.sees('panel', 'Ann has been gone for a while');
    await ben.live('start-button').click();
    await ben.part('players-button').waitFor();
  });

  it('is reached by a button that never has a row to itself beside the card', async () => {
    const tab = await world.open(world.page());
    await tab.part('online').waitFor();
    for (const width of [640, 680, 720, 760, 800]) {
      await tab.page.setViewportSize({ width, height: 700 });
      const tops = await tab.part('mode-button').evaluateAll((buttons) => buttons.map(({ offsetTop }) => offsetTop));
      assert.equal(tops[4], tops[3], `at ${width} px`);
    }
  });

  it('keeps the numbers of equal names when the order changes', async () => {
    const table = await Table.started(world.server.url, { names: ['Ann', 'Ann'] });
    await table.finish();
    const [{ game }] = await table.act(0, { type: 'rematch', order: 'rotate' });
    const watcher = await world.open(linkTo({ id: game }));
    await watcher.sees('status', 'Ann 2’s turn');
  });

  it('tells equal names apart everywhere, and lets people correct theirs', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const tab = await world.open(linkTo(table));
    await tab.part('name-field').fill('Ann');
    await tab.part('name-field').press('Enter');
    await tab.press('I am somebody else');
    await tab.sees('panel', /Ann 1\s+host.*Ann 2\s+you.*Waiting for Ann 1/s);
    await table.read();
    await table.act(0, { type: 'start' });
    await tab.sees('status', 'Ann 1’s turn');
    await tab.part('players-button').click();
    await tab.press('All online games');
    await tab.press(/With Ann 1 Ann 1’s turn/);

    await tab.part('players-button').click();
    await tab.press('Change your name');
    await tab.part('name-field').fill('Annie');
    await tab.part('name-field').press('Enter');
    await tab.sees('panel', /Annie\s+you/);
    await tab.press('Close');
    await tab.sees('status', 'Ann’s turn');
    await tab.sees('player', 'Annie');
  });
});
