import type { Rules } from '../../rules/types.js';

/** Whether the card may not fit a phone's screen, so that the dice must stay in view while it scrolls. */
export const isLongCard = ({ categories }: Rules): boolean => categories.length > 15;

/** A browser takes a box that has scrolled under the dice to be in view. This brings it out when keys lead to it. */
export function uncoverFocus({ currentTarget }: FocusEvent): void {
  const scorecard = currentTarget as HTMLElement;
  // After the browser's own scrolling.
  requestAnimationFrame(() => {
    const control = scorecard.shadowRoot!.querySelector<HTMLElement>(':focus-visible');
    if (!control) return;
    const own = control.getBoundingClientRect();
    const dice = scorecard.parentNode!.querySelector('.play')!.getBoundingClientRect();
    const isCovered = own.top < dice.bottom && own.bottom > dice.top && own.left < dice.right && own.right > dice.left;
    if (isCovered) control.scrollIntoView({ block: scorecard.nextElementSibling ? 'start' : 'end' });
  });
}
