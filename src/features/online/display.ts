import type { ErrorDetail } from '../../state/public-events.js';
import type { Line } from '../../state/sentences.js';
import type { Store } from '../../state/types.js';

/** The few things that online play asks of the screen again and again. */
export class Display {
  constructor(readonly store: Store) {}

  get isPanelOpen(): boolean {
    return !!this.store.state.panel;
  }

  /** Tells screen readers. */
  readonly say = (line: Line): void => this.store.dispatch({ type: 'say', text: line(this.store.state.t) });

  /** Shows a line under the buttons, and says it. */
  readonly remark = (line: Line): void => this.store.dispatch({ type: 'remark', line });

  /** Opens the panel at the open game's players and link. */
  readonly showLobby = (): void => this.store.dispatch({ type: 'open-page', page: 'onlineGame', opener: '.game' });

  // These two go through the store and not the panel, because that fetches the features which they need.
  readonly showGames = (): void => this.store.dispatch({ type: 'open-page', page: 'online', opener: '.game' });
  readonly showDevices = (): void => this.store.dispatch({ type: 'open-page', page: 'devices', opener: '.game' });

  /** Closes the panel, since another game has come up. */
  closePanel(): void {
    this.store.dispatch({ type: 'close-panel', toFirstControl: true });
  }

  redraw(): void {
    this.store.dispatch({ type: 'redraw' });
  }

  reportError(error: ErrorDetail): void {
    this.store.dispatch({ type: 'error', error });
  }
}
