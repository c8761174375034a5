// What the tests of devices and of backups' keys share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Person } from '../server/support/players.js';

const STORAGE_KEY = 'yahtzee:online:player';

/** Options for `world.open()`: a browser that has this person's key. */
export const signedInAs = ({ url, player, key }, address) => ({
  storageState: {
    cookies: [],
    origins: [
      {
        origin: new URL(address).origin,
        localStorage: [
          { name: STORAGE_KEY, value: JSON.stringify({ format: 1, players: [{ server: url, player, key }] }) },
        ],
      },
    ],
  },
});

export const storedKeys = (tab) => tab.page.evaluate((name) => JSON.parse(localStorage.getItem(name)), STORAGE_KEY);

/** A plain client with the key that this browser uses. */
export async function personAt(tab) {
  const [{ server, key, player }] = (await storedKeys(tab)).players;
  return new Person(server, key, player);
}

export const gamesOf = async (person) => (await person.me()).games.map(({ game }) => game).sort();

export const devicesOf = async (person) => (await person.send('GET', '/me/devices')).body.devices;

export async function openFromMenu(tab, entry) {
  await tab.part('menu-button').press('Enter');
  await tab.press(entry);
}

export async function openDevices(tab) {
  await openFromMenu(tab, 'Play online');
  await tab.press('Your devices');
}

/** Presses the button that saves a file, and gives the file's text. */
export async function savedFile(tab) {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press('Save to a file')]);
  return readFileSync(await download.path(), 'utf8');
}

export async function restore(tab, text) {
  await openFromMenu(tab, 'Save or open a file');
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await tab.page.locator('[type=file]').setInputFiles(file);
}

/** No secret may be in a request's address, or in the address that it names as its referrer. */
export function assertNoneInRequestLines(tabs, secrets) {
  const lines = tabs.flatMap(({ requests }) => requests.map((sent) => `${sent.url()} ${sent.headers().referer}`));
  assert.ok(lines.some((line) => line.includes('/v1/keys')));
  assert.deepEqual(
    lines.filter((line) => secrets.some((secret) => line.includes(secret))),
    [],
  );
}
