// Real clicks and keys on one game, given as a locator, so that it may be in a frame or beside another.
import assert from 'node:assert/strict';
import { until } from '../../scripts/lib/processes.js';

export const part = (game, name) => game.locator(`[part~="${name}"]`);

/** The first control of this part that is on. Using it waits until there is one. */
export const live = (game, name) => game.locator(`[part~="${name}"]:not([aria-disabled="true"])`).first();

export const stateOf = (game) => game.evaluate((element) => element.engine.state);

/** The faces that the dice show, counted from their pips. */
export const facesOn = (game) =>
  part(game, 'die').evaluateAll((dice) => dice.map((die) => die.querySelectorAll('[part~=pip]').length));

/** Waits for a state of the engine, and returns it. */
export const stateWhen = (game, holds) => until(() => stateOf(game).then((state) => holds(state) && state));

/** Checks that the dice and the boxes on screen are the engine's. */
export async function assertShowsState(game) {
  const { dice, cards, status } = await stateOf(game);
  // At the end, the result takes the dice's place.
  if (status !== 'over') assert.deepEqual(await facesOn(game), dice.map(Number));
  const shown = await part(game, 'box').evaluateAll((boxes) =>
    boxes
      .filter((box) => box.textContent)
      .map(({ dataset, textContent }) => `${dataset.player} ${dataset.category} ${textContent}`),
  );
  const written = cards.flatMap(({ boxes }, seat) =>
    Object.entries(boxes).map(([id, points]) => `${seat} ${id} ${points}`),
  );
  assert.deepEqual(shown.sort(), written.sort());
}

/** Plays a turn by mouse and a turn by keys, and leaves a die held in the third. */
export async function playSome(game) {
  const { keyboard } = game.page();
  const { status, round } = await stateOf(game);
  if (status === 'ready') await live(game, 'roll-button').click();
  await live(game, 'die').click();
  await live(game, 'roll-button').click();
  await live(game, 'category').click();
  for (const key of ['2', 'r', 'ArrowDown', 'Enter', '3']) await keyboard.press(key);

  const state = await stateOf(game);
  assert.equal(state.round, round + 2);
  assert.deepEqual(state.held, [false, false, true, false, false]);
  await assertShowsState(game);
}

/** Waits for a hint with its expected score, and returns its words. */
export const hintOn = (game) =>
  part(game, 'hint')
    .filter({ hasText: /\d{2,3}[.,]\d|about \d{3}/ })
    .textContent();

export async function askHint(game) {
  await live(game, 'hint-button').click();
  return hintOn(game);
}

export async function openMenu(game) {
  await live(game, 'menu-button').click();
  await part(game, 'panel').waitFor();
}

/** In any language: it is the menu's last entry but one. */
export async function openSettings(game) {
  await openMenu(game);
  await part(game, 'panel-button').nth(-2).click();
}

/** Inside, a game is marked with a language only once its messages have come. */
export const speaks = (game, lang) => game.locator(`[lang="${lang}"] [part~="status"]`).waitFor({ state: 'attached' });

/** Uses three kinds of lazy chunk: gets a hint, opens the menu and picks German there. Returns the hint. */
export async function useLazyParts(game) {
  const hint = await askHint(game);
  await openSettings(game);
  await game.locator('select').first().selectOption('de');
  await speaks(game, 'de');
  // The panel's styles come with its chunk, and a policy could block them.
  assert.deepEqual(await part(game, 'panel').boundingBox(), await part(game, 'base').boundingBox());
  await game.getByRole('button', { name: 'Schließen' }).click();
  await part(game, 'panel').waitFor({ state: 'detached' });
  return hint;
}
