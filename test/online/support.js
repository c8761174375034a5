import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { SHORT, Table } from '../server/support/client.js';
import { startServer, until } from '../server/support/index.js';
import { launchChromium } from '../support/browser.js';
import { stateOf } from '../support/game.js';
import { serve } from '../support/server.js';

export { SHORT, Table, until };

const EVENTS = ['start', 'roll', 'hold', 'score', 'game-over', 'turn', 'error'];

/** Runs in each page before its scripts. */
function recordEvents(types) {
  window.heard = [];
  for (const type of types) {
    addEventListener(`yahtzee-${type}`, ({ detail }) => window.heard.push({ type, ...detail }));
  }
}

/** One person's tab. It is driven through the public parts, with a real mouse and keyboard. */
export class Tab {
  errors = [];
  requests = [];

  constructor(page) {
    this.page = page;
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('request', (request) => this.requests.push(request));
  }

  part = (name) => this.page.locator(`[part~="${name}"]`);
  live = (name) => this.page.locator(`[part~="${name}"]:not([disabled], [aria-disabled="true"])`).first();
  button = (name) => this.page.getByRole('button', { name }).first();
  sees = (name, text) => this.part(name).filter({ hasText: text }).first().waitFor();
  hears = (text) => this.page.locator('[aria-live]', { hasText: text }).waitFor({ state: 'attached' });
  state = () => stateOf(this.page);
  heard = (type) => this.page.evaluate((wanted) => window.heard.filter(({ type }) => type === wanted), type);
  stored = (key = 'yahtzee') => this.page.evaluate((name) => JSON.parse(localStorage.getItem(name)), `${key}:online`);

  /** The key of this browser's player, which a plain client can use in place of a seat's token. */
  key(storageKey = 'yahtzee') {
    return this.page.evaluate(
      (name) => JSON.parse(localStorage.getItem(name)).players[0].key,
      `${storageKey}:online:player`,
    );
  }

  /** Starts the game in the order of joining, for a test that must know who goes first. */
  async startInOrder() {
    const dropDraw = (route) => {
      const body = route.request().postDataJSON();
      return route.fallback(body.action.type === 'start' ? { postData: { ...body, action: { type: 'start' } } } : {});
    };
    await this.page.route('**/actions', dropDraw);
    await this.live('start-button').press('Enter');
    await this.part('players-button').waitFor();
    await this.page.unroute('**/actions', dropDraw);
  }

  /** Presses a button by key. A click might land where the last one did, and pass for a double tap. */
  press(name) {
    return this.button(name).press('Enter');
  }

  /** The ids of the boxes that are marked as the server's, with their players. */
  marks() {
    return this.page
      .locator('[part~="box"][title="written by the server"]')
      .evaluateAll((boxes) => boxes.map(({ dataset }) => [Number(dataset.player), dataset.category]));
  }

  /** The totals of the games that the statistics count. */
  async counted() {
    const { statistics } = await this.page.locator('yahtzee-game').evaluate((game) => game.exportData());
    return statistics.ledgers.flatMap(({ games }) => games.flatMap(({ results }) => results.map(({ total }) => total)));
  }

  /** Creates a game, and gives its link. */
  async create(name) {
    await this.part('online').click();
    await this.part('name-field').fill(name);
    await this.part('join-button').click();
    return this.part('invite-link').inputValue();
  }

  async join(name) {
    await this.part('name-field').fill(name);
    await this.part('name-field').press('Enter');
    await this.part('invite-link').waitFor();
  }

  /** Waits for the turn, and makes sure that its dice are rolled. */
  async beginTurn() {
    await this.sees('status', 'Your turn');
    await this.live('roll-button').waitFor();
    if (!(await this.state()).dice[0]) await this.live('roll-button').click();
    await this.live('die').waitFor();
  }

  /** Holds the first die, rolls again and writes the first open box. */
  async playTurn() {
    await this.beginTurn();
    const { rollsLeft, round, player } = await this.state();
    await this.live('die').click();
    await this.live('roll-button').click();
    await until(async () => (await this.state()).rollsLeft < rollsLeft);
    await this.live('category').click();
    await until(async () => Object.keys((await this.state()).cards[player].boxes).length === round);
  }

  /** Waits until the screen shows the game as the server has it. */
  async matches(table) {
    const essence = ({ status, round, player, dice, rollsLeft, cards }) =>
      JSON.stringify({ status, round, player, dice, rollsLeft, cards });
    await until(async () => {
      await table.read();
      return essence(await this.state()) === essence(table.log.engine.state);
    }, 30_000);
  }

  /** Playwright's tabs are always in view, so this tells the page otherwise. */
  setHidden(hidden) {
    return this.page.evaluate(
      (state) => {
        Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      },
      hidden ? 'hidden' : 'visible',
    );
  }
}

/** Starts a server, a site on another origin and a browser for the suite that calls it. */
export function useOnlineSite(serverOptions, launch = launchChromium) {
  let browser, site;
  let tabs = [];
  let pages = 0;
  const world = {
    server: undefined,

    /** The address of a page with a game, for two rounds unless the attributes say otherwise. */
    page(attributes = '', { server = world.server.url, tags = 1 } = {}) {
      const path = `/page-${++pages}.html`;
      const tag = `<yahtzee-game ${attributes} ${server && `server="${server}"`} roll-duration="0" rules='${JSON.stringify(SHORT)}'>`;
      const head =
        '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Game</title>';
      site.routes.set(
        path,
        `${head}<script type="module" src="/dist/cdn/yahtzee.js"></script>${`${tag}</yahtzee-game>`.repeat(tags)}`,
      );
      return site.url + path;
    },

    /** Opens an address as a new person, or in another tab of `sameAs`. `prepare(page)` runs before it loads. */
    async open(address, { sameAs, prepare, ...options } = {}) {
      // Drawing animations in software is much of a test's cost.
      const context = sameAs?.page.context() ?? (await browser.newContext({ reducedMotion: 'reduce', ...options }));
      const tab = new Tab(await context.newPage());
      tabs.push(tab);
      await tab.page.addInitScript(recordEvents, EVENTS);
      await prepare?.(tab.page);
      await tab.page.goto(address);
      return tab;
    },

    /** A started game of Ann's, who is a plain client with the first turn, and of Ben's, who has a browser. */
    async againstClient({ rules = SHORT, attributes = 'manual-roll', server, ...options } = {}) {
      const table = await Table.lobby(world.server.url, { rules, names: ['Ann'] });
      const address = world.page(attributes, { server });
      const ben = await world.open(`${address}?yahtzee=${table.id}`, options);
      await ben.join('Ben');
      await table.read();
      await table.act(0, { type: 'start' });
      await ben.sees('status', 'Ann’s turn');
      return { table, ben, address };
    },
  };

  before(async () => {
    [browser, site, world.server] = await Promise.all([
      launch(),
      serve(),
      startServer({ rateLimit: false, ...serverOptions }),
    ]);
  });
  afterEach(async () => {
    const errors = tabs.flatMap((tab) => tab.errors);
    await Promise.all(browser.contexts().map((context) => context.close()));
    tabs = [];
    assert.deepEqual(errors, []);
  });
  after(() => Promise.all([browser?.close(), site?.close(), world.server?.stop()]));
  return world;
}

export const isStream = (request) => request.headers().accept === 'text/event-stream';

export const isListRequest = (request) => request.method() === 'GET' && request.url().endsWith('/v1/me');

/** Has a plain client roll once and write a box. */
export async function clientTurn(table) {
  await table.read();
  await table.move();
  await table.move();
}

/** The boxes that the server has written, in the form of `Tab.marks()`. */
export const serverBoxesOf = ({ events }) =>
  events.filter(({ type, auto }) => type === 'score' && auto).map(({ seat, category }) => [seat, category]);

export const countOf = (events, type, seat) =>
  events.filter((event) => event.type === type && event.seat === seat).length;
