import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { clientTurn, countOf, Table, until, useOnlineSite } from './support.js';

describe('online play, whatever the page does', () => {
  const world = useOnlineSite();
  const onGame = (tab, change) => tab.page.locator('yahtzee-game').first().evaluate(change);

  it('keeps the invitation when the page sets its storage key late, and closes a form that the key has outdated', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const ben = await world.open(`${world.page()}?yahtzee=${table.id}`);
    await ben.part('name-field').waitFor();
    await onGame(ben, (game) => (game.storageKey = 'ben'));
    await ben.join('Ben');
    assert.equal((await ben.stored('ben')).seats.length, 1);

    const cy = await world.open(world.page());
    await cy.part('online').click();
    await cy.part('name-field').waitFor();
    await onGame(cy, (game) => (game.storageKey = 'cy'));
    await cy.part('panel').waitFor({ state: 'detached' });
    await cy.create('Cy');
  });

  it('lets a challenge link win over the game that was open last time', async () => {
    const { ben, address } = await world.againstClient();
    const [challenge] = /c1\.[\w-]+\.\w+/.exec(
      readFileSync(new URL('../fixtures/challenge-links.json', import.meta.url), 'utf8'),
    );
    const asked = ben.page.waitForResponse('**/v1/me');
    await ben.page.goto(`${address}?yahtzee=${challenge}`);
    await asked;
    await ben.live('roll-button').click();
    await ben.sees('status', 'To beat');
  });

  it("ignores an engine that is set again, and refuses an online game's engine as a game of its own", async () => {
    const ben = await world.open(world.page('manual-roll'));
    await onGame(ben, (game) => void (window.own = game.engine));
    const table = new Table(world.server.url, new URL(await ben.create('Ben')).searchParams.get('yahtzee'), []);
    await table.join({ name: 'Ann' });
    await ben.startInOrder();
    await ben.part('players-button').waitFor();
    await onGame(ben, (game) => {
      window.online = game.engine;
      game.engine = window.own;
      game.engine = window.online;
    });
    await ben.playTurn();
    assert.deepEqual(await ben.heard('error'), []);

    await onGame(ben, (game) => {
      game.newGame();
      game.engine = window.online;
    });
    assert.equal((await ben.state()).cards.length, 1);
    assert.match((await ben.heard('error'))[0].message, /belongs to an online game/);
  });

  it('keeps the seat through a reload when localStorage is full', async () => {
    const fillStorage = () => {
      for (let size = 2 ** 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(`${key++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    };
    const { table, ben, address } = await world.againstClient({ prepare: (page) => page.addInitScript(fillStorage) });
    await ben.sees('notice', 'isn’t being saved');
    await clientTurn(table);
    await ben.page.goto(address);
    await ben.part('players-button').waitFor();
    await ben.playTurn();
  });

  it('stays at the table until the server has heard that the player leaves', async () => {
    const { table, ben } = await world.againstClient();
    await ben.page.route('**/actions', (route) => route.abort());
    await ben.part('players-button').click();
    await ben.press('Leave the game');
    await ben.press('Leave the game');
    await ben.sees('notice', 'The connection is down');
    await ben.page.unroute('**/actions');
    await ben.part('online').waitFor();
    assert.equal(countOf(await table.stored(), 'leave', 1), 1);
  });

  it("doesn't cover a game in progress with a lobby at each visit, and forgets a lobby that all have left", async () => {
    const ann = await world.open(world.page('storage-key="k"'));
    await ann.create('Ann');
    await ann.press('Close');
    await ann.live('roll-button').click();
    await ann.page.reload();
    await ann.sees('notice', 'Your online game has not started yet.');
    await ann.button('Open it').click();
    await ann.press('Leave the game');
    await until(async () => !(await ann.stored('k')).seats.length);
  });

  it('lets the page style each part of online play', async () => {
    const ann = await world.open(world.page());
    const canStyle = async (name) => {
      await ann.page.addStyleTag({ content: `yahtzee-game::part(${name}) { scroll-margin-left: 7px; }` });
      assert.equal(await ann.part(name).evaluate((part) => getComputedStyle(part).scrollMarginLeft), '7px', name);
    };
    await canStyle('online');
    await ann.part('online').click();
    await canStyle('name-field');
    await canStyle('join-button');
    await ann.join('Ann');
    await canStyle('invite-link');
    const id = new URL(await ann.part('invite-link').inputValue()).searchParams.get('yahtzee');
    await new Table(world.server.url, id, []).join({ name: 'Ben' });
    await canStyle('start-button');
    await ann.startInOrder();
    await canStyle('players-button');
  });

  it("fetches nothing for a page that replaces a lazy feature's messages, and uses them when it loads", async () => {
    const tab = await world.open(world.page('', { server: '' }));
    const warnings = [];
    tab.page.on('console', (message) => warnings.push(message.text()));
    await tab.page.evaluate(async () => {
      const { addMessages } = await import('/dist/cdn/yahtzee.js');
      addMessages('en', { statistics: 'Figures', 'online:join': 'Sit down' });
    });
    await tab.page.locator('yahtzee-game').evaluate((game) => game.updateComplete);
    assert.equal(tab.requests.length, 2);
    await tab.part('menu-button').click();
    await tab.button('Figures').waitFor();
    assert.deepEqual(warnings, []);
  });
});
