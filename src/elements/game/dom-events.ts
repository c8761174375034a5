import type { YahtzeeEngine } from '../../engine/engine.js';
import type { GameState } from '../../engine/types.js';
import type { MatchEvent } from '../../match/types.js';
import type { ErrorDetail, YahtzeeEventMap } from '../../state/public-events.js';
import type { Store, StoreEvent } from '../../state/types.js';

/** Fires the element's public events. */
export class DomEvents {
  #pendingChange?: GameState;
  #storePending = false;

  constructor(
    private readonly host: EventTarget & { readonly engine: YahtzeeEngine },
    private readonly store: Store,
  ) {}

  onEvent(event: StoreEvent): void {
    switch (event.type) {
      case 'match':
        return this.#forward(event.event);
      case 'game-opened':
        return this.#replaced(event.before);
      case 'stored':
        return this.#stored();
      case 'turn':
        return this.#turn(event);
      case 'action':
        return void this.#fire('yahtzee-action', { state: this.host.engine.state, action: event.action });
      case 'error':
        return this.#error(event.error);
    }
  }

  /** Tells the page of something that has happened in the match. */
  #forward(event: MatchEvent): void {
    const { before, state } = event;
    const { player } = before;
    if (event.type === 'keeping') return;
    if (event.type === 'roll-settled')
      return void this.#fire('yahtzee-roll', { state, player, dice: state.dice as number[] });
    this.#fire('yahtzee-change', { state });
    if (event.type === 'scored' || event.type === 'undone') this.#stored();
    if (before.status === 'ready') {
      this.#fire('yahtzee-start', { state });
    } else if (event.type === 'held') {
      state.held.forEach((held, index) => {
        if (held !== before.held[index]) this.#fire('yahtzee-hold', { state, player, index, held });
      });
    } else if (event.type === 'scored') {
      const { category } = event;
      this.#fire('yahtzee-score', { state, player, category, points: before.options[category] });
      if (state.status === 'over') this.#fire('yahtzee-game-over', { state, winners: state.winners });
    }
  }

  /** Tells the page that another game has come up, or that the one in hand was corrected. */
  #replaced(before?: GameState): void {
    const { origin, view } = this.store.state;
    const { state } = view;
    if (origin === 'page' || origin === 'storage') {
      if (before || state.status !== 'ready') this.#changeSoon(state);
      return;
    }
    const totals = (of?: GameState): string => String(of?.cards.map(({ total }) => total));
    if (origin !== 'other-tab') this.#stored();
    this.#fire('yahtzee-change', { state });
    if (origin === 'correction' && state.status === 'over' && totals(state) !== totals(before)) {
      this.#fire('yahtzee-game-over', { state, winners: state.winners });
    }
  }

  #turn({ game, state }: { game: string; state: GameState }): void {
    if (!this.#fire('yahtzee-turn', { state, player: state.player }, true)) return;
    // The player needs no warning if the alert's code fails to load.
    this.store.dispatch({ type: 'alert-turn', game, state, onFailure() {} });
  }

  /** Several changes that are made together give one event, after them. */
  #stored(): void {
    if (this.#storePending) return;
    this.#storePending = true;
    queueMicrotask(() => {
      this.#storePending = false;
      this.#fire('yahtzee-store', { state: this.host.engine.state });
    });
  }

  /** For a change that the page's own properties cause: several that are set together give one event, after them. */
  #changeSoon(state: GameState): void {
    this.#pendingChange = state;
    queueMicrotask(() => this.#flush());
  }

  #error({ code, message }: ErrorDetail): void {
    console.error(`<yahtzee-game> ${message}`);
    // Later, because faults turn up while a game is being set up, when there is no state to send yet.
    queueMicrotask(() => this.#fire('yahtzee-error', { state: this.host.engine.state, code, message }));
  }

  #flush(): void {
    const state = this.#pendingChange;
    this.#pendingChange = undefined;
    if (state) this.#fire('yahtzee-change', { state });
  }

  /** Returns false if a listener has prevented the event. */
  #fire<Type extends keyof YahtzeeEventMap>(
    type: Type,
    detail: YahtzeeEventMap[Type]['detail'],
    cancelable = false,
  ): boolean {
    this.#flush();
    return this.host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, cancelable, detail }));
  }
}
