import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import jsQR from 'jsqr';
import { request } from '../server/support/client.js';
import { MINUTE_MS, startServer } from '../server/support/index.js';
import { gameOf, lobbyOf, MEMBER_SECRET, memberToken, Person } from '../server/support/players.js';
import {
  assertNoneInRequestLines,
  devicesOf,
  gamesOf,
  openDevices,
  openFromMenu,
  personAt,
  restore,
  savedFile,
  signedInAs,
  storedKeys,
} from './devices-support.js';
import { until, useOnlineSite } from './support.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8');

/** Reads the QR code from a picture of the screen, as a camera would. */
async function scan({ page }) {
  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const context = new OffscreenCanvas(width, height).getContext('2d');
      context.drawImage(image, 0, 0);
      return { pixels: context.getImageData(0, 0, width, height).data.join(), width, height };
    },
    [...picture],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height, { inversionAttempts: 'dontInvert' })?.data;
}

async function typeCode(tab, text) {
  await tab.part('code-field').fill(text);
  await tab.part('code-field').press('Enter');
}

describe('one player on several devices', () => {
  const world = useOnlineSite();
  /** It has rate limits, and another database. */
  let otherServer;
  before(async () => (otherServer = await startServer({ processes: 1 })));
  after(() => otherServer?.stop());

  const named = (name, device) => Person.named(world.server.url, name, device);

  /** A player who has a game with Zoe. */
  async function withGame(name, device) {
    const person = await named(name, device);
    return Object.assign(person, { table: await gameOf([await named('Zoe'), person]) });
  }

  const openAs = (person, address = world.page(), options = {}) =>
    world.open(address, { ...signedInAs(person, address), ...options });

  describe('with a code', () => {
    it('links a new browser from the QR code, in a light and a dark theme, and only after a yes', async () => {
      const ann = await withGame('Ann');
      const address = world.page();
      const phone = await openAs(ann, `${address}?session=SECRET`, { viewport: { width: 320, height: 568 } });
      await openDevices(phone);
      await phone.press('Show a code');
      await phone.sees('panel', /gets all your games.*ten minutes/);
      const code = (await phone.part('device-code').textContent()).replace('-', '');
      const link = await scan(phone);
      assert.equal(link, `${address}#yahtzee-link=${code}`);
      await phone.page.emulateMedia({ colorScheme: 'dark' });
      await phone.page.addStyleTag({ url: '/dist/themes/arcade.css' });
      assert.equal(await scan(phone), link);
      await phone.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await phone.press('Share the link');
      await phone.hears('Link copied.');
      assert.equal(await phone.page.evaluate(() => navigator.clipboard.readText()), link);

      const laptop = await world.open(link);
      await laptop.sees('panel', 'Are you Ann?');
      assert.deepEqual([laptop.page.url(), await storedKeys(laptop)], [address, null]);
      await laptop.press('Link this device');
      await laptop.sees('panel', 'This device plays as Ann.');
      await laptop.press('Go on');
      await laptop.sees('panel-button', 'Zoe');
      assert.equal(await laptop.part('name-field').inputValue(), 'Ann');
      await phone.sees('panel', 'The other device is linked.');
      assert.equal(await phone.part('device-code').count(), 0);

      const { key, player } = await personAt(laptop);
      assert.deepEqual([player, key === ann.key], [ann.player, false]);
      assertNoneInRequestLines([phone, laptop], [code, key, ann.key]);
    });

    it('takes a code away when it has run out', async () => {
      const tab = await openAs(await named('Ann'), undefined, { prepare: (page) => page.clock.install() });
      await openDevices(tab);
      await tab.press('Show a code');
      await tab.part('device-code').waitFor();
      await tab.page.clock.fastForward(10 * MINUTE_MS);
      await tab.sees('panel', 'The code has run out.');
      assert.equal(await tab.part('device-code').count(), 0);
    });

    it('reads a code however it is typed or pasted, and says what is wrong with one', async () => {
      const ann = await Person.named(otherServer.url, '<b>Ann</b>');
      const code = await ann.code();
      const address = world.page('', { server: otherServer.url });
      const tab = await world.open(address);
      await openDevices(tab);
      const spaced = ` ${code.slice(0, 5)} \u2013 ${code.slice(5)}\u00a0`.toLowerCase();
      for (const typed of [spaced, `“${code}”.`, `Here: ${address}#yahtzee-link=${code}!`]) {
        await typeCode(tab, typed);
        await tab.sees('panel', 'Are you <b>Ann</b>?');
        await tab.press('That isn’t me');
      }
      await typeCode(tab, code.slice(1));
      await tab.sees('panel', 'A code has ten letters and digits.');

      await typeCode(tab, code);
      await tab.sees('panel', 'Are you');
      await request(`${otherServer.url}/v1/keys`, { body: { code } });
      await tab.press('Link this device');
      await tab.sees('panel', 'That code is wrong, used');
      await until(async () => (await request(`${otherServer.url}/v1/keys`, { body: { code } })).status === 429);
      await typeCode(tab, code);
      await tab.sees('panel', 'too many requests');
      assert.equal(await storedKeys(tab), null);
    });

    it("joins a device's own games to the player's, from a link that arrives in its open tab", async () => {
      const [ann, annie] = await Promise.all([withGame('Ann'), withGame('Annie')]);
      const address = world.page();
      const tab = await openAs(annie, address);
      await tab.part('roll-button').waitFor();
      const link = `${address}#yahtzee-link=${await ann.code()}`;
      await tab.page.goto(link);
      await tab.sees('panel', 'The games that you play as Annie will join Ann’s.');
      assert.equal(tab.page.url(), address);
      await tab.press('That isn’t me');
      await tab.sees('panel', 'Signed in as Annie');
      assert.deepEqual(await gamesOf(ann), [ann.table.id]);

      await tab.page.goto(link);
      await tab.sees('panel', 'Are you Ann?');
      await tab.press('Link this device');
      await tab.sees('panel', 'This device plays as Ann.');
      const linked = await personAt(tab);
      assert.deepEqual([linked.player, await gamesOf(linked)], [ann.player, [ann.table.id, annie.table.id].sort()]);
    });

    it('keeps the question up while the game of the last visit arrives, and keeps that game', async () => {
      const { table, ben, address } = await world.againstClient();
      const benjamin = await named('Benjamin');
      await ben.page.goto('about:blank');
      await ben.page.goto(`${address}#yahtzee-link=${await benjamin.code()}`);
      await ben.part('players-button').waitFor({ state: 'attached' });
      await ben.sees('panel', 'Are you Benjamin?');
      await ben.press('Link this device');
      await ben.sees('panel', 'This device plays as Benjamin.');
      await until(() => benjamin.row(table));
    });

    it('gives the seat to somebody who has opened the invitation again in another browser', async () => {
      const ann = await named('Ann');
      const table = await lobbyOf([ann, await named('Ben')]);
      const tab = await world.open(`${world.page()}?yahtzee=${table.id}`);
      await tab
        .part('panel-button')
        .filter({ hasText: /device/i })
        .first()
        .press('Enter');
      await typeCode(tab, await ann.code());
      await tab.sees('panel', 'Are you Ann?');
      await tab.press('Link this device');
      await tab.press('Go on');
      await tab.live('start-button').waitFor();
    });
  });

  describe('leaving', () => {
    it('signs out another device, and warns before the last', async () => {
      const ann = await named('Ann', 'Phone');
      const laptop = await ann.secondDevice('<i>Laptop');
      const tab = await openAs(ann);
      await openDevices(tab);
      await tab.press('Sign out: <i>Laptop');
      await tab.sees('panel', 'will no longer reach');
      await tab.press('Sign out');
      await tab.button('Sign out: Phone').waitFor();
      await tab.button('Laptop').waitFor({ state: 'detached' });
      assert.equal((await laptop.send('GET', '/me')).status, 401);

      await tab.press('Sign out: Phone');
      await tab.sees('panel', 'This is your only device.');
      await tab.press('Sign out');
      await tab.sees('panel', 'This device is signed out.');
      assert.deepEqual([(await ann.send('GET', '/me')).status, (await storedKeys(tab)).players], [401, []]);
    });

    it('lets a device that was signed out from elsewhere be linked again', async () => {
      const ann = await withGame('Ann');
      const address = `${world.page()}?yahtzee=${ann.table.id}`;
      const tab = await openAs(await ann.secondDevice(), address);
      await tab.sees('status', 'Zoe’s turn');
      await ann.send('DELETE', `/me/devices/${(await devicesOf(ann)).find(({ isThis }) => !isThis).device}`);
      await tab.page.reload();
      await tab.sees('notice', 'has been signed out');
      await openDevices(tab);
      await typeCode(tab, await ann.code());
      await tab.sees('panel', 'Are you Ann?');
      await tab.press('Link this device');
      await tab.press('Go on');
      await tab.sees('panel-button', 'Zoe');
      assert.equal(await tab.part('notice').filter({ hasText: 'signed out' }).count(), 0);
    });

    it('deletes the player after a question, with their game on the screen', async () => {
      const ann = await withGame('Ann');
      const tab = await openAs(ann, `${world.page()}?yahtzee=${ann.table.id}`);
      await tab.sees('status', 'Zoe’s turn');
      await openDevices(tab);
      await tab.press('Delete me');
      await tab.sees('panel', 'You will leave all your online games');
      assert.equal((await ann.me()).name, 'Ann');
      await tab.press('Delete me');
      await tab.sees('panel', 'You are deleted from the server.');
      await tab.part('players-button').waitFor({ state: 'detached' });
      assert.equal(await tab.part('notice').count(), 0);
      assert.deepEqual([(await ann.send('GET', '/me')).status, (await storedKeys(tab)).players], [401, []]);
    });

    it('offers a member no code, sends none for them, and deletes them', async () => {
      const member = new Person(world.server.url, memberToken({ sub: 'meg', name: 'Meg' }));
      await gameOf([await named('Zoe'), member]);
      const code = await (await named('Ann')).code();
      const tab = await world.open(`${world.page(`member-token="${member.key}"`)}#yahtzee-link=${code}`);
      await tab.sees('panel', 'You need no code.');
      assert.deepEqual([await tab.part('code-field').count(), await tab.button('Show a code').count()], [0, 0]);
      const deleteWith = async (token) => {
        await tab.page.locator('yahtzee-game').evaluate((game, value) => (game.memberToken = value), token);
        await tab.press('Delete me');
        await tab.sees('panel', 'You will leave');
        await tab.press('Delete me');
      };
      await deleteWith(memberToken({ sub: 'meg', name: 'Meg', exp: 1000 }));
      await tab.sees('panel', 'Your login has expired.');
      await deleteWith(member.key);
      await tab.sees('panel', 'You are deleted from the server.');
      assert.deepEqual(await gamesOf(member), []);
      assert.equal(tab.requests.filter((sent) => sent.postData()?.includes(code)).length, 0);
    });
  });

  describe('with a backup', () => {
    const backupOf = ({ url, player, key }) =>
      JSON.stringify({
        ...JSON.parse(fixture('backup-with-keys')),
        settings: { format: 1 },
        players: [{ server: url, player, key }],
      });

    it('has the key, and says so, where a single game and exportData() have none', async () => {
      const ann = await withGame('Ann');
      const tab = await openAs(ann);
      await tab.live('roll-button').click();
      await tab.live('die').waitFor();
      await openFromMenu(tab, 'Save or open a file');
      await tab.sees('panel', 'holds the key to your online games');
      const backup = await savedFile(tab);
      assert.deepEqual(JSON.parse(backup).players, [{ key: ann.key, player: ann.player, server: ann.url }]);
      await tab.page.getByLabel('Only this game').check();
      assert.equal(await tab.page.locator('textarea').count(), 0);
      const exported = await tab.page.locator('yahtzee-game').evaluate((game) => game.exportData());
      for (const text of [await savedFile(tab), JSON.stringify(exported)]) {
        assert.match(text, /"moves"/);
        assert.doesNotMatch(text, /key_/);
      }

      const fresh = await world.open(world.page());
      await fresh.page.locator('yahtzee-game').evaluate((game, text) => game.importData(text), backup);
      assert.equal(await storedKeys(fresh), null);
      await restore(fresh, backup);
      await fresh.sees('notice', 'This device plays as Ann.');
      const restored = await personAt(fresh);
      assert.deepEqual([await gamesOf(restored), (await devicesOf(ann)).length], [[ann.table.id], 2]);
      assert.ok(!JSON.stringify(await storedKeys(fresh)).includes(ann.key));
      assertNoneInRequestLines([tab, fresh], [ann.key, restored.key]);
    });

    it("asks before it joins another player's games to this browser's", async () => {
      const [ann, ben] = await Promise.all([withGame('Ann'), withGame('Ben')]);
      const tab = await openAs(ben);
      const answer = async (choice) => {
        await restore(tab, backupOf(ann));
        await tab.sees('notice', 'a key to Ann’s online games');
        await tab.press('Go on');
        await tab.sees('panel', 'The games that you play as Ben will join Ann’s.');
        await tab.press(choice);
      };
      await answer('That isn’t me');
      await tab.sees('panel', 'Signed in as Ben');
      assert.deepEqual([await gamesOf(ann), await gamesOf(await personAt(tab))], [[ann.table.id], [ben.table.id]]);
      assert.equal((await storedKeys(tab)).spares, undefined);
      await tab.press('Close');

      await answer('Link this device');
      await tab.sees('panel', 'This device plays as Ann.');
      assert.deepEqual(await gamesOf(await personAt(tab)), [ann.table.id, ben.table.id].sort());
      assert.equal((await storedKeys(tab)).spares, undefined);
    });

    it('says so if the key has been signed out, and adds no device for its own player', async () => {
      const ann = await named('Ann');
      const [laptop, lost] = [await ann.secondDevice(), await ann.secondDevice('Lost')];
      await ann.send('DELETE', `/me/devices/${(await devicesOf(ann)).find(({ name }) => name === 'Lost').device}`);
      const tab = await openAs(ann);
      await restore(tab, backupOf(lost));
      await tab.sees('notice', 'no longer works');
      await tab.page.reload();
      await restore(tab, backupOf(laptop));
      await tab.sees('notice', 'This device plays as Ann.');
      const { players, spares } = await storedKeys(tab);
      assert.deepEqual([players[0].key, spares, (await devicesOf(ann)).length], [ann.key, undefined, 2]);
    });

    it('keeps a key without any online code, until a page names its server', async () => {
      const ann = await withGame('Ann');
      const plain = await world.open(world.page('', { server: '' }));
      await restore(plain, backupOf(ann));
      await plain.sees('panel', 'The backup is restored');
      const scripts = await Promise.all(plain.requests.map(async (sent) => (await sent.response()).text()));
      assert.ok(scripts.some((text) => text.includes('yahtzee-backup')));
      assert.ok(!scripts.some((text) => text.includes('Authorization')));
      assert.ok(plain.requests.every((sent) => sent.url().startsWith(new URL(plain.page.url()).origin)));

      const elsewhere = await world.open(world.page('', { server: otherServer.url }), { sameAs: plain });
      await elsewhere.create('Ann');
      assert.ok(!elsewhere.requests.some((sent) => sent.url().startsWith(ann.url)));
      assert.ok(!elsewhere.requests.some((sent) => sent.headers().authorization?.includes(ann.key)));

      const home = await world.open(world.page(), { sameAs: plain });
      await openFromMenu(home, 'Play online');
      await home.sees('panel-button', 'Zoe');
    });
  });

  it('gets the games back from a server that was on the wrong database, after playing on there', async () => {
    const ann = await withGame('Ann');
    const toOtherServer = (route) => route.continue({ url: route.request().url().replace(ann.url, otherServer.url) });
    const tab = await openAs(ann, undefined, { prepare: (page) => page.route(`${ann.url}/**`, toOtherServer) });
    await tab.create('Ann');
    assert.notEqual((await personAt(tab)).key, ann.key);
    await tab.press('Leave the game');
    await tab.part('panel').waitFor({ state: 'detached' });

    await tab.page.unrouteAll();
    await tab.page.reload();
    await openFromMenu(tab, 'Play online');
    await tab.sees('panel-button', 'Zoe');
    assert.deepEqual([(await personAt(tab)).key, (await devicesOf(ann)).length], [ann.key, 1]);
  });

  it('makes one player of two tabs that sign up at once', async () => {
    const address = world.page();
    const held = [];
    const prepare = (page) => page.route('**/v1/players', (route) => held.push(route));
    const first = await world.open(address, { prepare });
    const second = await world.open(address, { sameAs: first, prepare });
    const links = Promise.all([first.create('Ann'), second.create('Ann')]);
    await until(() => held.length === 2);
    await Promise.all(held.map((route) => route.continue()));
    const games = (await links).map((link) => new URL(link).searchParams.get('yahtzee')).sort();
    const isOnePlayerWith = async (wanted) => {
      const person = await personAt(first);
      const [found, devices] = await Promise.all([gamesOf(person), devicesOf(person)]);
      return String(found) === String(wanted) && devices.length === 1;
    };
    await until(() => isOnePlayerWith(games));

    // Tabs in two processes may each miss the other's key. Then the later write replaces one that has a seat.
    const late = await withGame('Ann');
    const [{ localStorage: items }] = signedInAs(late, address).storageState.origins;
    const writer = await world.open(world.page('', { server: '' }), { sameAs: first });
    await writer.page.evaluate(([{ name, value }]) => localStorage.setItem(name, value), items);
    await until(async () => (await personAt(first)).key === late.key);
    await until(() => isOnePlayerWith([...games, late.table.id].sort()));
  });
});
