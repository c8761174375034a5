import { expect, fixture } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { YahtzeeEngine } from '../../src/engine/index.js';
import '../../src/index.js';
import { until } from '../support/until.js';

export { until };

export const isChromium = navigator.userAgent.includes('Chrome/');

/** Every element under this one that matches, through all shadow roots. */
export function deep(root, selector) {
  return [...(root.shadowRoot ?? root).querySelectorAll('*')].flatMap((element) => [
    ...(element.matches(selector) ? [element] : []),
    ...(element.shadowRoot ? deep(element, selector) : []),
  ]);
}

export const parts = (root, ...names) => deep(root, names.map((name) => `[part~="${name}"]`).join(''));
export const part = (root, ...names) => parts(root, ...names)[0];

/** The text of a node and of all that is drawn inside it, through all shadow roots. */
function allText(node) {
  if (node instanceof Text) return node.data;
  const inner = [...(node.shadowRoot ?? node).childNodes].map(allText).join('');
  return node.shadowRoot ? ` ${inner} ` : inner;
}

export const text = (element) => allText(element).replace(/\s+/g, ' ').trim();
export const isOff = (control) => control.getAttribute('aria-disabled') === 'true';
export const faces = (game) => deep(game, 'yahtzee-die').map((die) => die.value);
export const holds = (game) => parts(game, 'die').map((die) => die.getAttribute('aria-pressed') === 'true');
export const spoken = (game) => text(deep(game, '[aria-live]')[0]);
export const byText = (root, label, selector = 'button') =>
  deep(root, selector).find((element) => (element.getAttribute('aria-label') ?? text(element)) === label);

export function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Waits until the element and those inside it have drawn their state. */
export async function drawn(element) {
  while (!(await element.updateComplete));
  await Promise.all(deep(element, '*').map((child) => child.updateComplete));
  // A panel's page is one level further down.
  await Promise.all(deep(element, '*').map((child) => child.updateComplete));
}

export const allDrawn = () => Promise.all(deep(document, 'yahtzee-game, yahtzee-die, yahtzee-scorecard').map(drawn));

let clicks = 0;

/** A real click. Each lands a few pixels from the last, so that no browser takes two for a double click. */
export async function click(element) {
  element.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  const shift = clicks++ % 2 ? 5 : -5;
  await sendMouse({ type: 'click', position: [Math.round(x + width / 2 + shift), Math.round(y + height / 2)] });
  await allDrawn();
}

export async function press(...keys) {
  for (const key of keys) await sendKeys({ press: key });
  await allDrawn();
}

// Every game saves, so each test starts as a first visit does.
beforeEach(() => localStorage.clear());

const EVENTS = ['change', 'roll', 'hold', 'score', 'game-over', 'error'];

/** A game in the page. Its events, as heard from outside, gather in `game.heard`. Rolls are instant unless it says otherwise. */
export async function mount(attributes = {}, width = 400) {
  const frame = await fixture('<div></div>');
  frame.style.width = `${width}px`;
  const game = document.createElement('yahtzee-game');
  for (const [name, value] of Object.entries({ 'roll-duration': 0, ...attributes })) {
    if (value !== null) game.setAttribute(name, value);
  }
  game.heard = [];
  for (const name of EVENTS)
    frame.addEventListener(`yahtzee-${name}`, ({ detail }) => game.heard.push({ name, ...detail }));
  frame.append(game);
  await drawn(game);
  return game;
}

export const heard = (game, name) => game.heard.filter((event) => event.name === name);

/** An engine whose dice are these in each round, written like '11234'. The last stands for all later rounds. */
export const loaded = (rounds, options = {}) =>
  new YahtzeeEngine({ ...options, roller: ({ round, index }) => +(rounds[round - 1] ?? rounds.at(-1))[index] });

export async function mountLoaded(rounds, options, attributes) {
  const game = await mount(attributes);
  game.engine = loaded(rounds, options);
  await drawn(game);
  return game;
}

/** Plays turns by script, each into the first box that it may. */
export async function playTurns(game, turns = Infinity) {
  const { engine } = game;
  for (let turn = 0; turn < turns && engine.state.status !== 'over'; turn++) {
    if (!engine.state.dice[0]) engine.roll();
    engine.score(Object.keys(engine.state.options)[0]);
  }
  await drawn(game);
}

export async function roll(game) {
  await click(part(game, 'roll-button'));
}

/** Opens the menu, and then the entries with these names in turn. */
export async function openMenu(game, ...entries) {
  await click(part(game, 'menu-button'));
  await until(() => part(game, 'panel'));
  for (const entry of entries) await click(byText(game, entry));
}

/** Picks an option as the browser's own list would, which no driver can open. */
export async function pick(game, label, option) {
  const select = byText(game, label, 'select');
  select.selectedIndex = [...select.options].findIndex((element) => text(element) === option);
  expect(select.selectedIndex, `${option} is on offer`).to.be.at.least(0);
  select.dispatchEvent(new Event('change', { bubbles: true }));
  await drawn(game);
}

/** For the tests of the enclosing suite: catches what is logged as an error. */
export function catchConsole() {
  const logged = [];
  const { error } = console;
  beforeEach(() => {
    logged.length = 0;
    console.error = (message) => logged.push(`${message}`);
  });
  afterEach(() => (console.error = error));
  return logged;
}
