// Lists the elements' events as they reach the document, newest first.
import { findElement } from '../common/dom.js';

const EVENT_TYPES = [
  'yahtzee-die-toggle',
  'yahtzee-category-select',
  'yahtzee-change',
  'yahtzee-roll',
  'yahtzee-hold',
  'yahtzee-score',
  'yahtzee-game-over',
  'yahtzee-error',
] as const;
const MAX_ENTRIES = 100;

type LoggedEvent = DocumentEventMap[(typeof EVENT_TYPES)[number]];

const list = findElement('#events ol', HTMLOListElement);

const elementWithText = (tag: string, textContent: string): HTMLElement =>
  Object.assign(document.createElement(tag), { textContent });

/** An event's detail without the game's whole state, which would drown the rest. */
function summaryOf(detail: LoggedEvent['detail']): object {
  if (!('state' in detail)) return detail;
  const { state, ...rest } = detail;
  return Object.keys(rest).length ? rest : { status: state.status, round: state.round };
}

function log({ type, detail }: LoggedEvent): void {
  const facts = Object.entries(summaryOf(detail)).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const item = document.createElement('li');
  item.append(elementWithText('b', type), ' ', elementWithText('span', facts.join(', ')));
  list.prepend(item);
  list.children[MAX_ENTRIES]?.remove();
}

for (const type of EVENT_TYPES) document.addEventListener(type, log);
findElement('#events button', HTMLButtonElement).addEventListener('click', () => list.replaceChildren());
