import type { ReactiveElement } from 'lit';
import { loadError } from '../../state/notices.js';
import type { GameRequest, Store, StoreEvent } from '../../state/types.js';
import type { Feature, FeatureEntry, Install, Screen } from '../shared/feature.js';

/** The features that have arrived in this page. Any further element gets them with no wait. */
const arrived = new Map<FeatureEntry, Install>();

/** What `serves` calls a request. */
const nameOfRequest = (request: GameRequest): string => (request.type === 'open-page' ? request.page : request.type);

/** Downloads an element's features when they are wanted, and connects them to its store. */
export class FeatureLoader {
  readonly #installed = new Map<FeatureEntry, Feature>();
  readonly #downloads = new Set<Promise<void>>();
  /** Those that have been asked for unprompted: ahead of need, or in need. Each is tried once, until `tryAgain()`. */
  readonly #tried = new Map<FeatureEntry, 'expected' | 'needed'>();
  /** The page that was asked for last. An earlier one that is still on its way never opens. */
  #wantedPage?: GameRequest;

  constructor(
    private readonly entries: readonly FeatureEntry[],
    private readonly store: Store,
    private readonly host: ReactiveElement,
  ) {}

  /** Resolves when the downloads that are under way have ended, well or badly. */
  get settled(): Promise<unknown> | undefined {
    return this.#downloads.size ? Promise.all(this.#downloads) : undefined;
  }

  /** The store's state, with what the features add to it. */
  get screen(): Screen {
    const { store } = this;
    const { state } = store;
    const additions = this.#features.map((feature) => feature.render?.(state) ?? {});
    return { ...state, store, additions, pages: Object.assign({}, ...this.#features.map(({ pages }) => pages)) };
  }

  /** Offers a request to the features. One whose feature is yet to arrive is held, and dispatched again then. */
  offer(request: GameRequest): boolean {
    const name = nameOfRequest(request);
    const isPage = request.type === 'open-page';
    if (isPage || request.type === 'close-panel') this.#wantedPage = request;
    const missing = this.entries.filter((entry) => !this.#installed.has(entry) && entry.serves?.includes(name));
    if (missing.length) {
      const dispatchAgain = (): void => {
        if (!isPage || this.#wantedPage === request) this.store.dispatch(request);
      };
      this.#load(missing, dispatchAgain, (entry, error) => {
        if (!request.onFailure) return this.#reportFailure(entry, error, dispatchAgain);
        this.store.dispatch({ type: 'error', error: loadError(entry.name, error) });
        request.onFailure(error);
      });
      return true;
    }
    // A page that no feature has stays closed.
    if (isPage && !this.#features.some(({ pages }) => pages?.[name])) return true;
    return this.#features.some((feature) => feature.handle?.(request));
  }

  hear(event: StoreEvent): void {
    if (event.type === 'redraw') return;
    for (const feature of this.#features) feature.hear?.(event);
    if (event.type === 'match' && event.event.state.status === 'over') this.tryAgain();
    else if (event.type === 'match' || event.type === 'configured' || event.type === 'game-opened') this.#loadWanted();
  }

  /** Asks again for whatever is wanted and has failed to load. */
  tryAgain(): void {
    this.#tried.clear();
    this.#loadWanted();
  }

  get #features(): Feature[] {
    return this.entries.flatMap((entry) => this.#installed.get(entry) ?? []);
  }

  #loadWanted(): void {
    const { state } = this.store;
    const wanted = this.entries.filter((entry) => {
      if (!state.isConnected || this.#installed.has(entry)) return false;
      const urgency = entry.isNeeded?.(state) ? 'needed' : entry.isExpected?.(state) && 'expected';
      if (!urgency || this.#tried.get(entry) === urgency) return false;
      this.#tried.set(entry, urgency);
      return true;
    });
    if (!wanted.length) return;
    this.#load(wanted, undefined, (entry, error) => {
      if (entry.isNeeded?.(this.store.state)) this.#reportFailure(entry, error, () => this.tryAgain());
    });
  }

  /** Features that are fetched together are installed together, in the order of their list. */
  #load(
    entries: FeatureEntry[],
    onDone: (() => void) | undefined,
    onFailure: (entry: FeatureEntry, error: unknown) => void,
  ): void {
    const failures = new Map<FeatureEntry, unknown>();
    const finish = (): void => {
      for (const entry of entries) if (!failures.has(entry)) this.#install(entry);
      const [failure] = failures;
      if (failure) onFailure(...failure);
      else onDone?.();
    };
    if (entries.every((entry) => arrived.has(entry))) return finish();
    const fetchOne = (entry: FeatureEntry): Promise<unknown> =>
      entry.load().then(
        ({ install }) => arrived.set(entry, install),
        (error) => failures.set(entry, error),
      );
    const download = Promise.all(entries.map(fetchOne)).then(() => {
      this.#downloads.delete(download);
      finish();
    });
    this.#downloads.add(download);
  }

  #install(entry: FeatureEntry): void {
    if (this.#installed.has(entry)) return;
    const feature = arrived.get(entry)!(this.store, this.host);
    this.#installed.set(entry, feature);
    this.store.dispatch({ type: 'forget-download', download: entry.name });
    feature.hear?.({ type: 'configured' });
    this.host.requestUpdate();
  }

  #reportFailure({ name }: FeatureEntry, error: unknown, retry: () => void): void {
    this.store.dispatch({ type: 'download-failed', download: name, error, retry });
  }
}
