// What a player does in several steps, for suites that use `fakeTime()`.
import { openMenu, pass, slowClick } from './fake-time.js';
import { byText, click, deep, mount, part, parts, text, until } from './support.js';

export const KEY = { 'storage-key': 'game' };
export const SHORT = { extends: 'simple', categories: ['sixes', 'yahtzee', 'chance'] };

export const message = (game) => text(part(game, 'message'));
export const status = (game) => text(part(game, 'status'));
export const written = (game) => game.engine.state.cards.map(({ boxes }) => Object.keys(boxes));
export const inPanel = (game, label) => byText(part(game, 'panel'), label);
export const nameFields = (game) => deep(game, 'input[type=text]');
export const stored = () => ({ ...localStorage });

/** Gathers the lines that a screen reader is given from now on. Call the result to take them. */
export function listen(game) {
  const lines = [];
  const gather = (records) => lines.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map(text)));
  const observer = new MutationObserver(gather);
  observer.observe(deep(game, '[aria-live]')[0], { childList: true });
  return () => {
    gather(observer.takeRecords());
    return lines.splice(0);
  };
}

export function reload(game, attributes = KEY) {
  game.remove();
  return mount(attributes);
}

/** Agrees to drop the game in progress, if the panel asks. */
async function agree(game) {
  const answer = part(game, 'panel') && inPanel(game, 'Drop it and go on');
  if (answer) await slowClick(answer);
  await pass(1000);
}

/** Brings up today's daily game from the menu. */
export async function openDaily(game) {
  await openMenu(game);
  await slowClick(parts(game, 'panel-button').find((button) => /daily/i.test(text(button))));
  await slowClick(part(game, 'panel-button'));
  await agree(game);
}

export async function startFromMenu(game) {
  await openMenu(game, 'New game');
  await slowClick(inPanel(game, 'Start'));
  await agree(game);
}

export async function closePanel(game) {
  await slowClick(inPanel(game, 'Close'));
}

/** The text of the file that has only the game in hand. */
export async function exportGame(game) {
  const { click: download } = HTMLAnchorElement.prototype;
  let address;
  HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  try {
    await openMenu(game, 'Save or open a file');
    await click(deep(game, '[name=onlyGame]')[0]);
    await slowClick(inPanel(game, 'Save to a file'));
  } finally {
    HTMLAnchorElement.prototype.click = download;
  }
  return (await fetch(address)).text();
}

/** Opens the page for files, in any language. */
export async function openFiles(game) {
  await openMenu(game);
  await slowClick(parts(game, 'panel-button').at(-1));
}

/** Chooses a file on the page for files, as the browser's own dialog would, which no driver can open. */
export async function chooseFile(game, content) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], 'game.json'));
  const [input] = deep(game, '[type=file]');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  await until(() => !input.value);
}

export async function importGame(game, content) {
  await openFiles(game);
  await chooseFile(game, content);
  await agree(game);
}

/** The totals in the list of high scores. */
export async function highScores(game) {
  await openMenu(game, 'Statistics');
  const totals = deep(part(game, 'panel'), 'li').map((item) => parseInt(text(item)));
  await closePanel(game);
  return totals;
}

/** What Share copies. If it asks for a name, it gets none. */
export async function shared(game) {
  let copied;
  const clipboard = { writeText: async (result) => (copied = result) };
  Object.defineProperty(navigator, 'clipboard', { value: clipboard, configurable: true });
  try {
    await click(part(game, 'share-button'));
    await until(() => copied !== undefined || part(game, 'panel'));
    if (copied === undefined) await slowClick(inPanel(game, 'Go on without a name'));
  } finally {
    delete navigator.clipboard;
  }
  return copied;
}

/** Opens the menu and, if any game waits, their list. Returns each one's button. */
export async function openWaiting(game) {
  await openMenu(game);
  const entry = parts(game, 'panel-button').find((button) => text(button).startsWith('Unfinished games'));
  if (entry) await slowClick(entry);
  return parts(game, 'panel-button').filter((button) => /Resume:/.test(text(button)));
}

/** Goes back to the waiting game whose entry in the menu matches. */
export async function resume(game, pattern) {
  await slowClick((await openWaiting(game)).find((button) => pattern.test(text(button))));
}
