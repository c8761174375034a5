import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gameOf, lobbyOf, MEMBER_SECRET, memberToken, Person } from '../server/support/players.js';
import { until, useOnlineSite } from './support.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

describe("a site's members", () => {
  const world = useOnlineSite({ flags: ['--members-only'] });
  let count = 0;
  const member = (name, sub = `${++count}`) =>
    Object.assign(new Person(world.server.url, memberToken({ sub, name })), { sub });
  const setToken = (tab, token) =>
    tab.page.locator('yahtzee-game').evaluate((game, value) => (game.memberToken = value), token);
  const openAs = ({ key }, table) =>
    world.open(`${world.page(`manual-roll member-token="${key}"`)}${table ? `?yahtzee=${table.id}` : ''}`);

  it('tells a stranger to log in, and seats a member with no question about a name', async () => {
    const table = await lobbyOf([member('Ann')]);
    const tab = await openAs({ key: '' }, table);
    await tab.sees('notice', 'Only this site’s members can play online.');
    await setToken(tab, member('Ben').key);
    await tab.sees('panel', 'Ann invites you');
    assert.equal(await tab.part('name-field').count(), 0);
    await tab.part('join-button').click();
    await tab.sees('panel', /Ben\s+you/);
    assert.doesNotMatch(await tab.part('panel').innerText(), /Change your name|Link this device/);
    assert.equal(await tab.page.evaluate(() => localStorage['yahtzee:online:player']), undefined);
  });

  it('pauses the game while the token is expired, and then makes the move once', async () => {
    const ben = member('Ben');
    const table = await gameOf([ben, member('Ann')]);
    const tab = await openAs(ben, table);
    await tab.part('players-button').waitFor();
    await tab.beginTurn();
    await setToken(tab, memberToken({ sub: ben.sub, name: 'Ben', exp: 1000 }));
    await tab.live('category').click();
    await tab.sees('notice', 'Your login has expired.');
    await setToken(tab, memberToken({ sub: ben.sub, name: 'Ben', renewed: true }));
    await tab.sees('status', 'Ann’s turn');
    await until(async () => !(await tab.part('notice').count()));
    const { events } = (await ben.send('GET', `/games/${table.id}/events`)).body;
    assert.deepEqual(
      events.slice(3).map(({ type }) => type),
      ['roll', 'score'],
    );
  });

  it("shows a member's count unasked, and none of their games to the next member", async () => {
    const ben = member('Ben');
    await gameOf([ben, member('Ann')]);
    const tab = await openAs(ben);
    await tab.button('Online, Waiting for you: 1').waitFor();
    await tab.press(/^Play$/);
    await tab.part('players-button').waitFor();
    await setToken(tab, member('Cy').key);
    await tab.sees('notice', 'Somebody else is logged in now');
    await tab.button(/^Online$/).click();
    await tab.part('join-button').waitFor();
    assert.doesNotMatch(await tab.part('panel').innerText(), /With Ann/);
  });
});
