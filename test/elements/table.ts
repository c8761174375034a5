// Short games, links and events, for suites that use `fakeTime()`.
import { slowClick } from './fake-time.js';
import { shared, SHORT } from './flows.js';
import { deep, drawn, mount, part, parts, text, until } from './support.js';

/** A game of three boxes. The coach is off, so that no ending waits for the solver. */
export const mountShort = (attributes = {}) => mount({ rules: JSON.stringify(SHORT), coach: 'off', ...attributes });

export const save = (game) => game.engine.toJSON();
export const total = (game) => game.engine.state.cards[0].total;
export const result = (game) => text(part(game, 'result'));
export const notices = (game) => parts(game, 'notice').map(text).join(' ');
export const modes = (game) => parts(game, 'mode-button').map((button) => button.part[1]);
export const fixtureJSON = async (name) => (await fetch(`/test/fixtures/${name}.json`)).json();

/** Ends the animations in a game, so that a click finds a button where it was measured. */
export function endAnimations(game) {
  for (const animation of deep(game, '*').flatMap((element) => element.getAnimations())) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}

/** What Share copies, once the result card has come to rest. */
export function share(game) {
  endAnimations(game);
  return shared(game);
}

/** Presses a way to play, and waits for its page if it has one. */
export async function chooseMode(game, mode) {
  await slowClick(part(game, 'mode-button', mode));
  if (mode === 'computer' || mode === 'friends') await until(() => part(game, 'panel'));
}

/** Writes turns like `'66612 sixes'` by script. */
export async function enter(game, ...turns) {
  for (const [dice, category] of turns.map((turn) => turn.split(' '))) {
    game.engine.enter([...dice].map(Number));
    game.engine.score(category);
  }
  await drawn(game);
}

/** Gathers the details of one kind of event, as heard outside the game, from now on. */
export function record(game, type) {
  const details = [];
  game.parentElement.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

/** What the browser does when another tab has written to storage. */
export async function hearOfOtherTab(...games) {
  dispatchEvent(new StorageEvent('storage'));
  await Promise.all(games.map(drawn));
}

/** For the tests of the enclosing suite: returns a function that gives an object a property until the test ends. */
export function standIns() {
  const undo = [];
  afterEach(() => undo.splice(0).forEach((restore) => restore()));
  return (object, name, value) => {
    const own = Object.getOwnPropertyDescriptor(object, name);
    Object.defineProperty(object, name, { value, configurable: true, writable: true });
    undo.unshift(() => (own ? Object.defineProperty(object, name, own) : delete object[name]));
  };
}
