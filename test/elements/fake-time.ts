// Time that stands still until a test moves it.
import { allDrawn, byText, click, deep, part, until } from './support.js';

/** The library comes only as CommonJS, and all that it needs in a browser is the global object. */
async function loadFakeTimers() {
  const response = await fetch('/node_modules/@sinonjs/fake-timers/src/fake-timers-src.js');
  const exports = {};
  new Function('require', 'exports', await response.text())(() => ({ global: window }), exports);
  return exports;
}

const fakeTimers = await loadFakeTimers();
let clock;

/** For the tests of the enclosing suite: timers, the date and `performance.now()` stand still, at this local time. */
export function fakeTime(now = '2031-03-14T12:00:00') {
  beforeEach(() => {
    clock = fakeTimers.install({
      now: new Date(now),
      toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'],
      shouldClearNativeTimers: true,
    });
  });
  afterEach(() => clock.uninstall());
}

/** Lets this many milliseconds pass. */
export async function pass(milliseconds) {
  clock.tick(milliseconds);
  await allDrawn();
}

/** Moves the date on and runs no timer, as when a device has slept. */
export const sleepThrough = (milliseconds) => clock.setSystemTime(Date.now() + milliseconds);

/** Lets time pass in steps until the condition holds. It stands while the solver works, or that would seem to hang. */
export async function passUntil(condition, step = 175) {
  const isSolving = () => deep(document, 'progress[aria-label]').length > 0;
  await until(() => condition() || pass(isSolving() ? 0 : step), `${condition}`, 0);
  await allDrawn();
}

/** A click that comes too long after the last one to be half of a double tap. */
export async function slowClick(element) {
  await pass(1000);
  await click(element);
}

/** Opens the menu, and then the entries with these names in turn. */
export async function openMenu(game, ...entries) {
  await click(part(game, 'menu-button'));
  await until(() => part(game, 'panel'));
  for (const entry of entries) await slowClick(byText(part(game, 'panel'), entry));
}
