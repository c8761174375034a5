import assert from 'node:assert/strict';

// Playwright's selectors look inside shadow roots, so these use only the public parts, with a real mouse.
const OFF = ':is([disabled], [aria-disabled="true"])';
const live = (page, part) => page.locator(`[part~="${part}"]:not(${OFF})`).first();

/** The state of the page's first game. */
export const stateOf = (page) =>
  page
    .locator('yahtzee-game')
    .first()
    .evaluate((game) => game.engine.state);

/** Plays turns of a solo game: holds a die, rolls again and writes the first box that is open. */
export async function playTurns(page, count) {
  if ((await stateOf(page)).status === 'ready') await live(page, 'roll-button').click();
  for (let turn = 0; turn < count; turn++) {
    await live(page, 'die').click();
    await live(page, 'roll-button').click();
    await live(page, 'category').click();
  }
}

/** Plays a solo game of 13 boxes to its end, checks that the card on screen adds up, and returns the grand total. */
export async function playToEnd(page) {
  await playTurns(page, 1);
  // Each turn's first roll comes by itself, so one click plays it.
  for (let { round, status } = await stateOf(page); status !== 'over' && round <= 13; round++) {
    await live(page, 'category').click();
  }
  const total = Number(await page.locator('[data-total="grand-total"]', { hasText: /\d/ }).textContent());
  const boxes = await page.locator('[part~="box"]').allTextContents();
  const bonuses = await page.locator('[data-total$="-bonus"]').allTextContents();
  assert.equal(boxes.filter((text) => /^\d+$/.test(text)).length, 13);
  assert.equal(
    total,
    [...boxes, ...bonuses].reduce((sum, text) => sum + Number(text), 0),
  );
  assert.equal((await stateOf(page)).status, 'over');
  return total;
}

/** Loads three kinds of lazy chunk in the middle of a game, and waits for each to show: the solver, a panel, German. */
export async function useLazyParts(page) {
  await live(page, 'hint-button').click();
  await page.locator('[part~="hint"]', { hasText: /\d{2,3}\.\d/ }).waitFor();

  await live(page, 'menu-button').click();
  await live(page, 'panel-button').waitFor();
  await page.locator('yahtzee-game :focus').last().press('Escape');

  // Inside, the game is marked as German only once those messages have come.
  await page.locator('yahtzee-game').evaluate((game) => (game.lang = 'de'));
  await page.locator('yahtzee-game [lang="de"] [part~="status"]').waitFor();
}

/** Starts a game whose hint needs the estimate, which is a download of its own, and waits for that hint. */
export async function useEstimate(page) {
  await page.locator('yahtzee-game').evaluate((game) => {
    Object.assign(game, { lang: 'en', rules: 'maxi-yatzy', players: 'Ann' });
    game.newGame();
  });
  await live(page, 'roll-button').click();
  await live(page, 'hint-button').click();
  await page.locator('[part~="hint"]', { hasText: /about \d{3}/i }).waitFor();
}
