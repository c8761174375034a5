import type { ReactiveController, ReactiveElement } from 'lit';

/** What a player presses first in a game. */
const FIRST_CONTROL = '[part=roll-button], yahtzee-score-pad';

/** Moves the focus within an element after its next update. It never takes the focus from the rest of the page. */
export class FocusKeeper implements ReactiveController {
  #selector?: string;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  moveAfterUpdate(selector: string = FIRST_CONTROL): void {
    if (this.host.shadowRoot!.activeElement) this.#selector = selector;
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const selector = this.#selector;
    if (!selector) return;
    this.#selector = undefined;
    const root = this.host.shadowRoot!;
    (root.querySelector<HTMLElement>(selector) ?? root.querySelector<HTMLElement>('.game'))!.focus();
  }
}
