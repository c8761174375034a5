// A site and a server for the tests of leagues, with ways to skip what another test has done by hand.
import { DAY_MS } from '../server/support/index.js';
import { bodyOf } from '../server/support/client.js';
import { Entrant } from '../server/support/league.js';
import { MEMBER_SECRET } from '../server/support/players.js';
import { useOnlineSite } from './support.js';

process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

/** It is about noon there now, so that no day turns in the middle of a test. The sign in these names is the wrong way round. */
const hoursAhead = 12 - new Date().getUTCHours();
export const NOON_ZONE = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;

export function useLeagueSite() {
  const world = useOnlineSite();
  let daysAhead = 0;

  return Object.assign(world, {
    person: (name) => Entrant.named(world.server.url, name),

    /** Gives a new league's id and then its members, of whom the first owns it. */
    async league(names, options) {
      const members = await Promise.all(names.map(world.person));
      const league = await members[0].startLeague({ timeZone: NOON_ZONE, ...options });
      for (const member of members.slice(1)) bodyOf(await member.join(league), 201);
      return [league, ...members];
    },

    /** Opens an address in a new browser, which is on the server's day. With `as`, it has that person's key. */
    visit(address, { as, prepare, ...options } = {}) {
      return world.open(address, {
        timezoneId: NOON_ZONE,
        ...options,
        async prepare(page) {
          if (daysAhead) await page.clock.setSystemTime(Date.now() + daysAhead * DAY_MS);
          const players = as && [{ server: world.server.url, player: as.player, key: as.key }];
          const store = (stored) => void (localStorage['yahtzee:online:player'] ??= JSON.stringify(stored));
          if (players) await page.addInitScript(store, { format: 1, players });
          await prepare?.(page);
        },
      });
    },

    /** Restarts the server this many days later. The given tabs' clocks follow. */
    async passDays(days, ...tabs) {
      daysAhead += days;
      await world.server.restart({ clockAhead: daysAhead * DAY_MS });
      for (const { page } of tabs) await page.clock.setSystemTime(Date.now() + daysAhead * DAY_MS);
    },
  });
}

/** What a screen reader calls the Daily button, once that matches. */
export const dailySays = (tab, name) => tab.page.getByRole('button', { name }).and(tab.part('daily')).waitFor();

/** The requests that a tab has made to the server, and the chunks that it has fetched. */
export const callsOf = ({ requests }) => requests.map((request) => request.url()).filter((url) => url.includes('/v1/'));
export const hasFetched = ({ requests }, chunk) => requests.some((request) => request.url().includes(`/cdn/${chunk}-`));

export const isOrdinaryDaily = (tab) =>
  tab.page.waitForFunction(() => document.querySelector('yahtzee-game').engine.seed.startsWith('daily-'));

/** Holds back the requests that match, and gives the function that lets them go. */
export async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}
