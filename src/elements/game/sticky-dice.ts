import type { ReactiveController, ReactiveElement } from 'lit';
import type { Rules } from '../../rules/types.js';

/** Whether the card may not fit a phone's screen, so that the dice must stay in view while it scrolls. */
export const isLongCard = ({ categories }: Rules): boolean => categories.length > 15;

/** Keeps `--_play-height` at the height of what stays in view over a long card, so that its column heads can stop below that. */
export class StickyDice implements ReactiveController {
  #observer?: ResizeObserver;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const play = this.host.shadowRoot!.querySelector('.long .play');
    if (!play) return;
    this.#observer ??= new ResizeObserver((entries) => {
      for (const { target } of entries)
        target.parentElement?.style.setProperty('--_play-height', `${target.clientHeight}px`);
    });
    this.#observer.observe(play);
  }
}

/** A browser may take a box that has scrolled under the dice to be in view. This brings it out when keys lead to it. */
export function uncoverFocus({ currentTarget }: FocusEvent): void {
  const card = (currentTarget as HTMLElement).shadowRoot!;
  // After the browser's own scrolling. The box's scroll margins are the room that the dice take.
  requestAnimationFrame(() => card.querySelector(':focus-visible')?.scrollIntoView({ block: 'nearest' }));
}
