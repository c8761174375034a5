import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { DAY_MS } from '../server/support/index.js';
import { gameOf, lobbyOf, Person } from '../server/support/players.js';
import { startPushService } from '../server/support/push-service.js';
import { serve } from '../support/server.js';
import { openDevices, openFromMenu, signedInAs } from './devices-support.js';
import { Device } from './notifications-support.js';
import { clientTurn, SHORT, Table, until, useOnlineSite } from './support.js';

const OFFER = 'Get a notification when it is your turn?';
const LONGER = { ...SHORT, categories: ['ones', 'twos', 'threes', 'chance'] };

const service = await startPushService();
after(() => service.close());

describe('notifications', () => {
  // The headless shell shows no notifications.
  const world = useOnlineSite({ flags: ['--push-origin', service.url] }, launchChromium);

  const named = (name) => Person.named(world.server.url, name);
  const recordsOf = ({ player }) =>
    world.server.database.query(`select endpoint, lang, url from subscriptions where player = '${player}'`);
  const offerIn = (tab) => tab.part('notice').filter({ hasText: OFFER });
  const workersOf = ({ page }) =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope));

  /** Ben has a browser, and the first turn in a game with Ann, who is a plain client. */
  async function bensGame({ address = world.page('manual-roll'), pace, prepare, query = '', ...options } = {}) {
    const [ben, ann] = await Promise.all([named('Ben'), named('Ann')]);
    const table = await gameOf([ben, ann], { rules: LONGER, pace });
    const device = await Device.start(world, service, { ...signedInAs(ben, address), ...options });
    const link = `${address}?${query}yahtzee=${table.id}`;
    const tab = await device.open(link, { prepare });
    await tab.sees('status', 'Your turn');
    return { ann, ben, table, device, tab, address, link };
  }

  async function accept(tab) {
    await offerIn(tab).waitFor();
    await tab.press('Notify me');
    await tab.hears('Notifications are on');
  }

  async function openPage(tab) {
    await openFromMenu(tab, 'Play online');
    await tab.press('Notifications');
  }

  /** Closes a tab, and waits until the server knows. */
  async function leave(tab, table, seat) {
    const watcher = await table.visit();
    await tab.page.close();
    await until(() => !watcher.presence.here.includes(seat));
    watcher.close();
  }

  it('are offered after a first move, asked for after a tap, and shown with the page closed', async () => {
    const { ben, table, device, tab, address, link } = await bensGame({ query: 'session=SECRET&' });
    await tab.beginTurn();
    await until(async () => (await workersOf(tab)).length);
    assert.equal(await offerIn(tab).count(), 0);
    await tab.playTurn();
    await offerIn(tab).waitFor();
    assert.deepEqual(device.questions, []);
    await accept(tab);
    assert.deepEqual(device.questions, [true]);
    assert.equal(await offerIn(tab).count(), 0);
    assert.deepEqual(await recordsOf(ben), [
      { endpoint: device.inbox.subscription.endpoint, lang: 'en', url: address },
    ]);
    assert.match((await workersOf(tab)).join(' '), /^\S+\/dist\/cdn\/push-worker\/\S+$/);

    await leave(tab, table, 0);
    await clientTurn(table);
    await device.receive();
    const body = 'It is your turn in your game with \u2068Ann\u2069.';
    assert.deepEqual(await device.shown(), [{ title: 'Yahtzee', body, tag: table.id, lang: 'en' }]);

    // He moves on another device, and the next one takes this one's place.
    await clientTurn(table);
    await clientTurn(table);
    await device.receive();
    assert.equal((await device.shown()).length, 1);
    assert.deepEqual(await device.tap(), { opens: link.replace('session=SECRET&', '') });
    assert.deepEqual(await device.shown(), []);
  });

  it('lead to a tab that has the game, and close when the game is looked at', async () => {
    const { ben, table, device, tab, address } = await bensGame();
    await tab.playTurn();
    await accept(tab);
    await device.open(world.page('', { server: '' }));
    const watcher = await table.visit();
    await tab.setHidden(true);
    await until(() => !watcher.presence.here.length);
    await clientTurn(table);
    await device.receive();
    assert.ok((await device.tap()).focuses.startsWith(address));

    await clientTurn(table);
    await clientTurn(table);
    await device.receive();
    await tab.setHidden(false);
    await until(async () => !(await device.shown()).length);

    // The server holds back word of the end for somebody who is looking, and drops it once their page has shown it.
    await table.finish();
    await until(async () => !(await ben.row(table)).isUnseen);
    watcher.close();
  });

  it('are offered once, and can be turned on and off later, leaving the site’s worker alone', async () => {
    const { ben, table, device, tab, address } = await bensGame();
    await tab.page.evaluate(() =>
      navigator.serviceWorker.register('/dist/cdn/push-worker.js?site', { scope: '/dist/cdn/' }),
    );
    await tab.playTurn();
    await offerIn(tab).getByRole('button', { name: 'Close' }).press('Enter');
    await tab.page.reload();
    await clientTurn(table);
    await tab.playTurn();
    await openPage(tab);
    await tab.sees('panel', 'Notifications are off');

    device.answer = 'default';
    await tab.press('Notify me');
    await tab.hears('Notifications are off');
    device.answer = 'granted';
    await tab.page.route('**/me/push', (route) => route.abort());
    // A press elsewhere, so that the next one is no second half of a double tap.
    await tab.page.locator('#title').click();
    await tab.button('Notify me').click();
    await tab.sees('panel', 'could not be turned on');
    await tab.page.unroute('**/me/push');
    await tab.page.locator('#title').click();
    await tab.button('Notify me').dblclick();
    await tab.sees('panel', 'Notifications are on');
    assert.equal((await recordsOf(ben)).length, 1);

    await tab.page.locator('#title').click();
    await tab.button('Turn them off').click();
    await until(async () => !(await recordsOf(ben)).length && !device.subscriptions.size);
    await tab.sees('panel', 'Notifications are off');
    await tab.press('Close');
    await tab.part('panel').waitFor({ state: 'detached' });
    assert.equal(await offerIn(tab).count(), 0);
    assert.ok((await workersOf(tab)).includes(new URL('/dist/cdn/', address).href));
  });

  it('follow the language, the browser’s endpoint, the server’s key and the player', async () => {
    const { ben, device, tab } = await bensGame();
    await tab.playTurn();
    await accept(tab);
    const isCurrent = async (person, lang = 'en') => {
      const wanted = [[device.inbox?.subscription.endpoint, lang]];
      return `${(await recordsOf(person)).map((record) => [record.endpoint, record.lang])}` === `${wanted}`;
    };
    await tab.page.evaluate(() => (document.documentElement.lang = 'de'));
    await until(() => isCurrent(ben, 'de'));

    device.subscriptions.clear();
    await tab.page.reload();
    await until(() => isCurrent(ben));

    const { serverKey } = device.inbox;
    await world.server.database.query("delete from settings where name = 'vapid-keys'");
    await world.server.restart();
    await tab.page.reload();
    await until(async () => device.inbox?.serverKey !== serverKey && isCurrent(ben));

    const other = await named('Benjamin');
    await openDevices(tab);
    await tab.part('code-field').fill(await other.code());
    await tab.part('code-field').press('Enter');
    await tab.sees('panel', 'Benjamin');
    await tab.press('Link this device');
    await until(() => isCurrent(other));
    assert.deepEqual(device.questions, [true]);
  });

  it('stay on for somebody whose choice an earlier release has stored', async () => {
    const { ben, device, tab } = await bensGame({ permissions: ['notifications'] });
    const stored = readFileSync(new URL('../fixtures/stored-notifications.json', import.meta.url), 'utf8');
    const text = stored.replace('https://games.example.org', world.server.url);
    await tab.page.evaluate((value) => localStorage.setItem('yahtzee:online:notifications', value), text);
    await tab.page.reload();
    await until(async () => (await recordsOf(ben)).length);
    assert.deepEqual(device.questions, []);
  });

  it('reach a host who waits in a slow lobby, and close when the lobby is opened', async () => {
    const [ben, ann] = await Promise.all([named('Ben'), named('Ann')]);
    const table = await lobbyOf([ben]);
    const address = world.page();
    const device = await Device.start(world, service, signedInAs(ben, address));
    const tab = await device.open(`${address}?yahtzee=${table.id}`);
    await tab.press('Notifications');
    await tab.press('Notify me');
    await tab.sees('panel', 'Notifications are on');
    await leave(tab, table, 0);
    await ann.send('POST', `/games/${table.id}/seats`, {});
    assert.match((await device.receive()).body, /Ann. has joined/);
    await device.open(`${address}?yahtzee=${table.id}`);
    await until(async () => !(await device.shown()).length);
  });

  it('say what would help when they are blocked, and make no offer', async () => {
    const prepare = (page) =>
      page.addInitScript(() => Object.defineProperty(Notification, 'permission', { value: 'denied' }));
    const { tab } = await bensGame({ prepare });
    await tab.playTurn();
    await openPage(tab);
    await tab.sees('panel', 'Allow them in its settings');
    assert.equal(await tab.button('Notify me').count(), 0);
    assert.equal(await tab.page.evaluate(() => localStorage.getItem('yahtzee:online:notifications')), null);
  });

  it('tell somebody with an iPhone to install the page, and to link it', async () => {
    const likeSafari = () => {
      delete window.PushManager;
      delete window.Notification;
      navigator.standalone = false;
    };
    const { tab } = await bensGame({ prepare: (page) => page.addInitScript(likeSafari) });
    await tab.playTurn();
    await tab.press('Notify me');
    await tab.sees('panel', /Add to Home Screen.*Link it to them with a code/s);
    await tab.press('Your devices');
    await tab.button('Show a code').waitFor();
  });

  describe('are not offered', () => {
    /** Plays two turns, by when an offer would have come, and looks at the Online page. */
    async function assertNoOffer({ tab, table }, { hasPage = false } = {}) {
      await tab.playTurn();
      await clientTurn(table);
      await tab.playTurn();
      assert.equal(await offerIn(tab).count(), 0);
      await openFromMenu(tab, 'Play online');
      await tab.button(hasPage ? 'Notifications' : 'Create a game').waitFor();
      assert.equal(await tab.button('Notifications').count(), Number(hasPage));
    }

    /** A page of a site of its own. */
    async function pageWith(context, { script = '/dist/cdn/yahtzee.js', headers, routes = {} }) {
      const site = await serve({ headers });
      context.after(() => site.close());
      const tag = `<yahtzee-game server="${world.server.url}" manual-roll roll-duration="0"></yahtzee-game>`;
      site.routes.set('/page.html', `<!doctype html><script type="module" src="${script}"></script>${tag}`);
      for (const [path, answer] of Object.entries(routes)) site.routes.set(path, answer);
      return `${site.url}/page.html`;
    }

    it('in a live game', async () => assertNoOffer(await bensGame({ pace: 'live' }), { hasPage: true }));

    it('with hide="notifications", which registers no worker', async () => {
      const game = await bensGame({ address: world.page('manual-roll hide="notifications"') });
      await assertNoOffer(game);
      assert.deepEqual(await workersOf(game.tab), []);
    });

    it('with the files on another origin', async (context) => {
      const files = await serve({ headers: { 'access-control-allow-origin': '*' } });
      context.after(() => files.close());
      const address = await pageWith(context, { script: `${files.url}/dist/cdn/yahtzee.js` });
      await assertNoOffer(await bensGame({ address }));
    });

    it('under Trusted Types', async (context) => {
      const headers = { 'content-security-policy': "require-trusted-types-for 'script'" };
      await assertNoOffer(await bensGame({ address: await pageWith(context, { headers }) }));
    });

    it('where the worker’s file is missing', async (context) => {
      const routes = { '/dist/cdn/push-worker.js': { status: 404 } };
      await assertNoOffer(await bensGame({ address: await pageWith(context, { routes }) }));
    });

    it('with no-storage, or to a guest at somebody’s browser', async () => {
      const [address, cy] = [world.page('manual-roll'), await named('Cy')];
      const device = await Device.start(world, service, signedInAs(cy, address));
      for (const isGuest of [false, true]) {
        const table = await Table.lobby(world.server.url, { rules: LONGER, names: ['Ann'] });
        if (isGuest) await cy.send('POST', `/games/${table.id}/seats`, {});
        const tab = await device.open(
          `${isGuest ? address : world.page('manual-roll no-storage')}?yahtzee=${table.id}`,
        );
        if (isGuest) await tab.press('Join as another player');
        await tab.join('Ben');
        await table.read();
        if (isGuest) await table.act(0, { type: 'remove', seat: 1 });
        await table.act(0, { type: 'start' });
        await clientTurn(table);
        await assertNoOffer({ tab, table });
      }
    });
  });

  it('lead two people through a game over days, on three devices, with no message after the first link', async () => {
    const address = world.page();
    const [annsPhone, annsLaptop, bensPhone] = await Promise.all([1, 2, 3].map(() => Device.start(world, service)));
    async function turnOn(tab) {
      await tab.press('Notifications');
      await tab.press('Notify me');
      await tab.sees('panel', 'Notifications are on');
    }
    let days = 0;
    const nextDay = () => world.server.restart({ clockAhead: ++days * DAY_MS });

    let tab = await annsPhone.open(address);
    const link = await tab.create('Ann');
    await turnOn(tab);
    // Only the test looks at the game in this way, and nothing that it sees goes to a player.
    const table = new Table(world.server.url, new URL(link).searchParams.get('yahtzee'), []);
    await leave(tab, table, 0);

    await nextDay();
    tab = await bensPhone.open(link);
    await tab.join('Ben');
    await turnOn(tab);
    await leave(tab, table, 1);
    assert.match((await annsPhone.receive()).body, /Ben. has joined/);

    await nextDay();
    const phoneTab = await annsPhone.follow();
    await phoneTab.startInOrder();
    await phoneTab.playTurn();
    await openDevices(phoneTab);
    await phoneTab.press('Show a code');
    tab = await annsLaptop.open(address);
    await openDevices(tab);
    await tab.part('code-field').fill(await phoneTab.part('device-code').textContent());
    await tab.part('code-field').press('Enter');
    await tab.sees('panel', 'This code is Ann’s');
    await tab.press('Link this device');
    await tab.sees('panel', 'This device plays as Ann');
    await tab.page.reload();
    await openFromMenu(tab, 'Play online');
    await turnOn(tab);
    await Promise.all([tab.page.close(), leave(phoneTab, table, 0)]);

    for (const [device, seat, opponent] of [
      [bensPhone, 1, 'Ann'],
      [annsLaptop, 0, 'Ben'],
      [bensPhone, 1, 'Ann'],
    ]) {
      assert.match((await device.receive()).body, new RegExp(`your turn in your game with .${opponent}`));
      await nextDay();
      tab = await device.follow();
      await tab.playTurn();
      await leave(tab, table, seat);
    }

    // Her phone has had the turn that she played on the laptop, and shows only what has come since.
    assert.match((await annsPhone.receive()).body, /your turn/);
    assert.match((await annsPhone.receive()).body, /is over/);
    assert.equal((await annsPhone.shown()).length, 1);
    await nextDay();
    tab = await annsPhone.follow();
    await tab.part('standing').first().waitFor();
    await tab.matches(table);
    assert.equal(table.log.engine.state.status, 'over');
    assert.ok(table.events.at(-1).at - table.events[0].at > 5 * DAY_MS);
    assert.ok(table.events.every(({ auto }) => !auto));
  });
});
