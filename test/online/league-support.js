// A league as a person uses it, through the public parts. These take any Playwright page, on any site and any rules.
import { until } from '../../scripts/lib/processes.js';
import { stateOf } from '../support/game.js';

const part = (page, name) => page.locator(`[part~="${name}"]:visible`);
const live = (page, name) => page.locator(`[part~="${name}"]:not([disabled], [aria-disabled="true"]):visible`).first();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const boxesIn = ({ cards }) => Object.keys(cards[0].boxes).length;

/** Opens the page Leagues, from a game that is not in progress. */
export async function openLeagues(page) {
  await part(page, 'online').press('Enter');
  await button(page, 'Leagues').press('Enter');
  await page.getByLabel('League’s name').waitFor();
}

/** Starts a league, and gives its link. `ownName` is for somebody who has yet to play online. */
export async function startLeague(page, name, ownName) {
  await openLeagues(page);
  await page.getByLabel('League’s name').fill(name);
  if (ownName) await part(page, 'name-field').fill(ownName);
  await part(page, 'join-button').click();
  const link = await part(page, 'invite-link').inputValue();
  await button(page, 'Close').press('Enter');
  return link;
}

/** Opens a league's link and joins. `name` is for somebody who has yet to play online. */
export async function joinFromLink(page, link, name) {
  await page.goto(link);
  if (name) await part(page, 'name-field').fill(name);
  await button(page, 'Join the league').click();
  await part(page, 'league-table').waitFor();
  await button(page, 'Close').press('Enter');
}

/** Waits until a try that is not over is on the screen. */
export const tryComesUp = (page) =>
  page.waitForFunction(() => {
    const { engine } = document.querySelector('yahtzee-game');
    return engine?.isOnline && engine.state.status !== 'over';
  });

/** Rolls, and waits until the server's dice are at rest. */
export async function roll(page) {
  const { rollsLeft } = await stateOf(page);
  await live(page, 'roll-button').press('Enter');
  await until(async () => (await stateOf(page)).rollsLeft < rollsLeft);
  await live(page, 'category').waitFor();
}

/**
 * Plays the try on the screen to its end, and gives its total. In each round it holds the dice at the places in `hold`
 * and rolls again, if there are any, and writes the first open box. Other holds give another total on the same dice.
 */
export async function finishTry(page, { hold = [] } = {}) {
  await tryComesUp(page);
  let state = await stateOf(page);
  // Only the roll after a box comes by itself.
  if (!state.dice[0]) await roll(page);
  while (state.status !== 'over') {
    await live(page, 'category').waitFor();
    for (const place of hold) await part(page, 'die').nth(place).click();
    if (hold.length) await roll(page);
    await live(page, 'category').press('Enter');
    await until(async () => boxesIn(await stateOf(page)) > boxesIn(state));
    state = await stateOf(page);
  }
  await part(page, 'league-table').waitFor();
  return state.cards[0].total;
}

/** Presses Daily and plays the try that it leads to. It takes the options of `finishTry`, and gives the total. */
export async function playTodaysTry(page, options) {
  await part(page, 'daily').click();
  return finishTry(page, options);
}

/**
 * The rows on show, as `[place, name, total]` for a day and `[place, name, games, total]` otherwise. The mark on the
 * reader's own row is left out, so that two people's tables can be compared.
 */
export const rowsOnShow = (page) =>
  page
    .locator('[part~="league-table"][aria-busy="false"]:visible')
    .evaluate(({ tBodies: [{ rows }] }) =>
      [...rows].map(({ cells }) => [...cells].map((cell) => (cell.querySelector('bdi') ?? cell).textContent)),
    );

/** Fetches one table afresh, from a result or from the league's page, and gives its first rows. */
export async function readTable(page, period) {
  const answer = page.waitForResponse((response) => response.url().includes(`/table?period=${period}`));
  await button(page, { day: 'Day', week: 'Week', all: 'All time' }[period]).press('Enter');
  await answer;
  await page.locator(`[part~="league-table"][data-period="${period}"]:visible`).waitFor();
  return rowsOnShow(page);
}

/** Gives `{ day, week, all }`, and leaves the day's table on show. */
export async function readTables(page) {
  const [all, week, day] = [await readTable(page, 'all'), await readTable(page, 'week'), await readTable(page, 'day')];
  return { day, week, all };
}
