import { isShortcut } from '../shared/keys.js';

export type Arrow = 'Up' | 'Down' | 'Left' | 'Right';

/** The direction of an arrow key. Nothing for any other key, or for one that somebody else has taken. */
export function arrowOf(event: KeyboardEvent): Arrow | undefined {
  if (isShortcut(event) || event.defaultPrevented) return;
  return /^Arrow(\w+)/.exec(event.key)?.[1] as Arrow | undefined;
}

/** Two sections, each with its labels and up to four columns. */
const LANES = 10;

const columnOf = (button: HTMLElement): number => (button.parentNode as HTMLTableCellElement).cellIndex;

/** The place of a button's column among those of both sections. */
const laneOf = (button: HTMLElement): number => columnOf(button) + (button.closest('.lower') ? LANES / 2 : 0);

/** The category's button that an arrow leads to: up and down go in order, and left and right to the next column or section. */
export function nextCategory(root: ShadowRoot, arrow: Arrow): HTMLElement {
  const all = [...root.querySelectorAll<HTMLElement>('.category')].sort((a, b) => columnOf(a) - columnOf(b));
  if (arrow === 'Up' || arrow === 'Left') all.reverse();
  const from = all.find((button) => button === root.activeElement);
  const start = from ? all.indexOf(from) + 1 : 0;
  // All of them in the order of travel, ending with the one that has focus.
  const ahead = [...all.slice(start), ...all.slice(0, start)];
  const stops = ahead.filter(({ tabIndex }) => tabIndex === 0);

  if (from && (arrow === 'Left' || arrow === 'Right')) {
    const direction = (arrow === 'Left') === !!from.closest('[dir=rtl]') ? 1 : -1;
    const steps = (button: HTMLElement): number => ((laneOf(button) - laneOf(from)) * direction + LANES) % LANES;
    const rise = (button: Element): number =>
      Math.abs(button.getBoundingClientRect().y - from.getBoundingClientRect().y);
    const across = stops.filter(steps).sort((a, b) => steps(a) - steps(b) || rise(a) - rise(b));
    if (across.length) return across[0];
  }
  return stops[0] ?? ahead[0];
}
