// Browsers that are players of the plain clients in test/server/support/players.js.
import { Person } from '../server/support/players.js';

/** Gives people with these names. */
export const peopleNamed = (world, ...names) => Promise.all(names.map((name) => Person.named(world.server.url, name)));

/** Opens an address in a new browser that has this person's key, and nothing else. */
export function openAs(world, { url, player, key }, address, { prepare, ...options } = {}) {
  const text = JSON.stringify({ format: 1, players: [{ server: url, player, key }] });
  const store = (value) => void (localStorage['yahtzee:online:player'] ??= value);
  return world.open(address, {
    ...options,
    prepare: async (page) => {
      await page.addInitScript(store, text);
      await prepare?.(page);
    },
  });
}

/** Has the page ask for news now, as it does when its network comes back. */
export const wake = (tab) => tab.page.evaluate(() => dispatchEvent(new Event('online')));

/** The ids of the games whose logs a tab has asked for. */
export const logsFetchedBy = ({ requests }) => [
  ...new Set(requests.flatMap((request) => /games\/([\w-]+)\/events/.exec(request.url())?.[1] ?? [])),
];
