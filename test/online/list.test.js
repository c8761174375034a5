import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import axe from 'axe-core';
import { MINUTE_MS } from '../server/support/index.js';
import { finishedGameOf, gameOf, lobbyOf } from '../server/support/players.js';
import { logsFetchedBy, openAs, peopleNamed, wake } from './people.js';
import { clientTurn, countOf, isListRequest, until, useOnlineSite } from './support.js';

const NARROW = { viewport: { width: 320, height: 568 } };

async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('yahtzee-game'));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
}

describe("a player's list of games", () => {
  const world = useOnlineSite();

  it('comes in one request, fetches only the log of a game whose turn has come, and tells games apart', async () => {
    const [ann, ben] = await peopleNamed(world, 'Ann', 'Ben');
    const [old, yacht] = [await gameOf([ann, ben]), await gameOf([ann, ben], { rules: 'yacht' })];
    await lobbyOf([ann, ben]);
    await world.server.age(old.id, 125 * MINUTE_MS);
    const tab = await openAs(world, ben, world.page(), { ...NARROW, prepare: (page) => page.clock.install() });
    await until(async () => (await tab.stored())?.seats.length === 3);
    assert.deepEqual([tab.requests.filter(isListRequest).length, logsFetchedBy(tab)], [1, []]);

    await clientTurn(yacht);
    await tab.page.clock.fastForward(30_000);
    await tab.sees('notice', 'It is your turn in your game with Ann.');
    assert.deepEqual([logsFetchedBy(tab), (await tab.heard('turn')).length], [[yacht.id], 1]);

    await lobbyOf([ben, ann]);
    await tab.button('Online, Waiting for you: 1').click();
    await tab.sees('panel', /With Ann\s+Start when everybody is here\..*With Ann\s+Not started yet/s);
    await tab.sees('panel-button', /With Ann\s+Ann’s turn · Round 1 of 2\s+House rules · 2 hours ago/);
    await tab.sees('panel-button', /With Ann\s+Your turn · Round 1 of 12\s+(Ann\s\d+ · You\s0\s+)?Yacht rules/);
    await assertAccessible(tab);
    await tab.press('Close');
    await tab.button('Online, Waiting for you: 2').waitFor();
  });

  it('says once that a game has ended meanwhile and who won, and counts it', async () => {
    const [ann, ben] = await peopleNamed(world, 'Ann', 'Ben');
    const table = await finishedGameOf([ann, ben]);
    const { cards, winners } = table.log.engine.state;
    const who = winners.length > 1 ? 'You and Ann share the win' : ['Ann wins', 'You win'][winners[0]];
    const outcome = `${who} with ${cards[winners[0]].total}`;
    const tab = await openAs(world, ben, world.page());
    await tab.sees('notice', `Ended while you were away · With Ann · ${outcome}`);
    await until(async () => !(await ben.row(table)).isUnseen && (await tab.counted()).length);
    assert.deepEqual(await tab.counted(), [cards[1].total]);

    tab.requests.length = 0;
    await tab.page.reload();
    await tab.part('online').click();
    await tab.sees('panel', new RegExp(`Won \\d · lost \\d.*Finished games\\s+With Ann\\s+${outcome}`, 's'));
    assert.deepEqual([await tab.part('notice').count(), logsFetchedBy(tab)], [0, []]);
    await tab.press('Remove: With Ann');
    await until(async () => !(await ben.row(table)));
  });

  it('says that a game has expired', async () => {
    const [ann, ben] = await peopleNamed(world, 'Ann', 'Ben');
    const table = await gameOf([ann, ben]);
    await world.server.database.query(`update uptime set minutes = minutes + ${31 * 24 * 60}`);
    await world.server.restart();
    await until(async () => (await ben.row(table))?.status === 'expired');
    const tab = await openAs(world, ben, world.page());
    await tab.sees('notice', 'With Ann · Deleted after too long without a move');
    await until(async () => !(await ben.row(table)).isUnseen);
  });

  it('asks before the removal of a row leaves a game, whose link is still the way back', async () => {
    const [ann, ben] = await peopleNamed(world, 'Ann', 'Ben');
    const table = await gameOf([ann, ben]);
    const tab = await openAs(world, ben, world.page());
    await tab.part('online').click();
    await tab.press('Remove: With Ann');
    await tab.sees('panel', 'You will leave this game.');
    assert.equal(countOf(await table.stored(), 'leave', 1), 0);
    await tab.press(/^Remove$/);
    await tab.part('join-button').waitFor();
    await tab.button('With Ann').waitFor({ state: 'detached' });
    assert.equal(countOf(await table.stored(), 'leave', 1), 1);

    await tab.page.goto(`${tab.page.url()}?yahtzee=${table.id}`);
    await tab.press('Rejoin');
    await until(() => ben.row(table));
  });

  describe('Play again', () => {
    /** Two browsers whose players have finished a game, and know of it. */
    async function opponents() {
      const people = await peopleNamed(world, 'Ann', 'Ben');
      const { id } = await finishedGameOf(people);
      for (const person of people) await person.send('PATCH', `/me/games/${id}`, { seen: true });
      const tabs = await Promise.all(people.map((person) => openAs(world, person, world.page('manual-roll'), NARROW)));
      return { people, tabs };
    }

    async function invite(tab, name) {
      await tab.press(new RegExp(`^${name} Won`));
      await tab.part('join-button').press('Enter');
    }

    it('invites an opponent with no link, and begins as soon as they accept', async () => {
      const [ann, ben] = (await opponents()).tabs;
      await ann.part('online').click();
      await invite(ann, 'Ben');
      await ann.sees('panel', 'Ben is invited. The game starts when they accept.');
      await wake(ben);
      await ben.sees('notice', 'Ann invites you to play.');
      await ben.button('Online, Waiting for you: 1').waitFor();
      await ben.press('Take a seat');
      for (const tab of [ann, ben]) await tab.sees('message', /go(es)? first/);
    });

    it('begins at the one press of the invited player when the sender has gone', async () => {
      const { people, tabs } = await opponents();
      const { id } = await lobbyOf([people[0]]);
      await people[0].send('POST', `/games/${id}/invitations`, { player: people[1].player });
      await world.server.age(id, 3 * MINUTE_MS);
      await wake(tabs[1]);
      await tabs[1].press('Take a seat');
      await tabs[1].sees('message', /go(es)? first/);
    });

    it('begins when neither has the lobby open', async () => {
      const people = await peopleNamed(world, 'Ann', 'Ben');
      await people[0].send('PATCH', `/me/games/${(await finishedGameOf(people)).id}`, { seen: true });
      const ann = await openAs(world, people[0], world.page());
      await ann.part('online').click();
      await invite(ann, 'Ben');
      await ann.sees('panel', 'Ben is invited.');
      await ann.press('Close');
      await ann.part('notice').getByRole('button', { name: 'Close' }).press('Enter');
      const [{ game }] = (await people[1].me()).invitations;
      await people[1].send('POST', `/games/${game}/seats`, {});
      await wake(ann);
      await until(async () => (await people[1].me()).games.find((row) => row.game === game).status === 'playing');
    });

    it("can be declined, which the sender sees, and a person's invitations can be stopped and allowed again", async () => {
      const { people, tabs } = await opponents();
      const [ann, ben] = tabs;
      const isBlocked = async () => (await people[1].me()).opponents[0].isBlocked;
      await ann.part('online').click();
      await invite(ann, 'Ben');
      await ann.sees('panel', 'Ben is invited.');
      await ben.part('online').click();
      await ben.press('Ann invites you to play.');
      await ben.button('Decline').waitFor();
      await assertAccessible(ben);
      await ben.press('Stop invitations from Ann');
      await ann.sees('panel', /Ben has declined\..*Send this link/s);
      await until(isBlocked);

      await ben.button(/^Online$/).click();
      await ben.press(/^Ann Won/);
      await ben.press('Allow invitations from Ann');
      await ben.button('Stop invitations from Ann').waitFor();
      await assertAccessible(ben);
      assert.equal(await isBlocked(), false);
    });
  });
});
