import type { NoticeView } from '../../elements/shared/feature.js';
import type { Store, StoreState } from '../../state/types.js';
import type { Notifier } from './notifier.js';

/** Whether the person at this screen has written a box of their own in a slow game with others, which goes on. */
function hasMovedInSlowGame({ game: { online }, view: { state } }: StoreState): boolean {
  if (online?.pace !== 'slow' || online.player === undefined) return false;
  if (state.status === 'over' || state.cards.length < 2) return false;
  return Object.keys(state.cards[online.player].boxes).length > (online.serverBoxes?.[online.player]?.size ?? 0);
}

/** The notice would cover the panel, or the boxes that the player is about to choose from. */
const isInTheWay = ({ panel, game, view }: StoreState): boolean => !!panel || view.state.player === game.online?.player;

/** The notice that offers notifications, once at each browser. */
export class Offer {
  /** The game in which it is on show. */
  #game?: string;
  /** The game about which the server has been asked. */
  #askedAbout?: string;

  constructor(
    private readonly store: Store,
    private readonly notifier: Notifier,
  ) {}

  update(): void {
    const { store, notifier } = this;
    const { game, t } = store.state;
    if (this.#game !== game.online?.id || notifier.status === 'on') this.#game = undefined;
    if (notifier.wasOffered || notifier.status === 'blocked' || !hasMovedInSlowGame(store.state)) return;
    if (isInTheWay(store.state) || !this.#isOwnSeat()) return;
    notifier.noteOffer();
    this.#game = game.online!.id;
    store.dispatch({ type: 'say', text: t.text('notifications:offer') });
    store.dispatch({ type: 'redraw' });
  }

  describe(state: StoreState): NoticeView | undefined {
    if (!this.#game || isInTheWay(state) || !hasMovedInSlowGame(state)) return;
    const { t } = state;
    const { store } = this;
    const hasFailed = this.notifier.status === 'failed';
    // The notice may have come up under the finger that wrote the box.
    const unlessStray = (press: () => void) => () => void (store.taps.rejectsStrayTap() || press());
    return {
      text: t.text(hasFailed ? 'notifications:failed' : 'notifications:offer'),
      choices: [
        { label: t.text(hasFailed ? 'retry' : 'notifications:turnOn'), onPress: unlessStray(() => this.#accept()) },
        { label: t.text('close'), onPress: unlessStray(() => this.#close()) },
      ],
    };
  }

  /** A guest at this browser has a seat that isn't the account's, and the server has nobody to notify for it. */
  #isOwnSeat(): boolean {
    const { account } = this.notifier;
    const { id, seats, player } = this.store.state.game.online!;
    if (account.me?.games.some(({ game, seat }) => game === id && seat === seats![player!])) return true;
    if (this.#askedAbout !== id) void account.refresh();
    this.#askedAbout = id;
    return false;
  }

  async #accept(): Promise<void> {
    const { store, notifier } = this;
    if (notifier.isBusy) return;
    if (notifier.status === 'install') {
      this.#close();
      return store.dispatch({ type: 'open-page', page: 'notifications' });
    }
    await notifier.turnOn();
    const { status } = notifier;
    if (status === 'failed') return store.dispatch({ type: 'say', text: store.state.t.text('notifications:failed') });
    this.#close();
    store.dispatch({ type: 'remark', line: (t) => t.text(status === 'on' ? 'notifications:on' : 'notifications:off') });
  }

  #close(): void {
    this.#game = undefined;
    this.store.dispatch({ type: 'redraw' });
  }
}
