import type { Origin } from './current-game.js';
import type { PageEvents } from './page-events.js';
import type { Presenter } from './presenter.js';

interface Arrival {
  origin: Origin;
  presenter: Presenter;
  /** That of the game before, if there was one. */
  previous?: Presenter;
}

/** Tells the page and screen readers that a game has come up. */
export function announceGame(host: Element, events: PageEvents, { origin, presenter, previous }: Arrival): void {
  const { state } = presenter.match.view;
  const before = previous?.match.view.state;
  const isNew = state.status === 'ready';
  if (origin === 'page' || origin === 'storage') {
    if (!isNew && host.isConnected) presenter.announceAfterLoad();
    if (previous || !isNew) events.changeSoon(state);
    return;
  }
  // A script that swaps one unstarted game for another has changed nothing that is worth saying.
  const isUnnoticed = origin !== 'online' && isNew && before?.status === 'ready' && !host.shadowRoot?.activeElement;
  if (!isUnnoticed) presenter.narrator.sayPosition(state, origin !== 'correction');
  events.replaced(state, origin, before);
}
