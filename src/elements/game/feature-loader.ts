import type { ReactiveElement } from 'lit';
import { loadError } from '../../state/notices.js';
import type { GameRequest, Store, StoreEvent } from '../../state/types.js';
import type { Feature, FeatureEntry, Install, Screen } from '../shared/feature.js';

/** The features that have arrived in this page. Any further element gets them with no wait. */
const arrived = new Map<FeatureEntry, Install>();

/** Downloads an element's features when they are wanted, and connects them to its store. */
export class FeatureLoader {
  readonly #installed = new Map<FeatureEntry, Feature>();
  readonly #downloads = new Set<Promise<void>>();
  /** Those that have been fetched ahead of need, or in need. Each is tried once in each way, until `tryAgain()`. */
  readonly #tried = new Map<FeatureEntry, 'expected' | 'needed'>();
  /** The requests whose features are yet to arrive. */
  #held: GameRequest[] = [];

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

  /** Returns whether a feature has taken a request. One whose feature is yet to arrive is held, and dispatched again then. */
  intercept(request: GameRequest): boolean {
    // Only the page that was asked for last may open.
    if (request.type === 'open-page' || request.type === 'close-panel') this.#dropHeld('open-page');
    const missing = this.#missingFor(request);
    if (missing.length) {
      // A second tap on a button that seemed to do nothing is still one press.
      if (!request.onFailure) this.#dropHeld(request.type);
      this.#held.push(request);
      this.#load(missing);
      return true;
    }
    // A page that no feature has stays closed.
    if (request.type === 'open-page' && !this.#features.some(({ pages }) => pages?.[request.page])) return true;
    return this.#features.some((feature) => feature.handle?.(request));
  }

  onEvent(event: StoreEvent): void {
    if (event.type === 'redraw') return;
    for (const feature of this.#features) feature.onEvent?.(event);
    if (event.type === 'match' && event.event.state.status === 'over') this.#tried.clear();
    if (event.type === 'match' || event.type === 'configured' || event.type === 'game-opened')
      this.#load(this.#takeWanted());
  }

  /** Asks again for whatever is wanted and has failed to load. Unless the player has asked, no old press is replayed. */
  tryAgain(isAsked: boolean = false): void {
    if (!isAsked) for (const type of ['open-page', 'play-daily', 'hint'] as const) this.#dropHeld(type);
    this.#tried.clear();
    this.#load([...this.#takeWanted(), ...this.#held.flatMap((request) => this.#missingFor(request))]);
  }

  get #features(): Feature[] {
    return this.entries.flatMap((entry) => this.#installed.get(entry) ?? []);
  }

  #waitsFor(request: GameRequest, entry: FeatureEntry): boolean | undefined {
    if (request.type === entry.takesOver) return entry.isNeeded?.(this.store.state);
    return request.type === 'open-page' ? entry.pages?.includes(request.page) : entry.requests?.includes(request.type);
  }

  #missingFor(request: GameRequest): FeatureEntry[] {
    return this.entries.filter((entry) => !this.#installed.has(entry) && this.#waitsFor(request, entry));
  }

  #dropHeld(type: GameRequest['type']): void {
    this.#held = this.#held.filter((request) => request.type !== type);
  }

  /** The features that the state calls for, and that haven't been tried. */
  #takeWanted(): FeatureEntry[] {
    const { state } = this.store;
    return this.entries.filter((entry) => {
      if (!state.isConnected || this.#installed.has(entry)) return false;
      const urgency = entry.isNeeded?.(state) ? 'needed' : entry.isExpected?.(state) && 'expected';
      if (!urgency || this.#tried.get(entry) === urgency) return false;
      this.#tried.set(entry, urgency);
      return true;
    });
  }

  /** Features that are fetched together are installed together, in the order of their list. */
  #load(entries: FeatureEntry[]): void {
    if (!entries.length) return;
    const failures = new Map<FeatureEntry, unknown>();
    const finish = (): void => {
      for (const entry of this.entries) if (entries.includes(entry) && arrived.has(entry)) this.#install(entry);
      const ready = this.#held.filter((request) => !this.#missingFor(request).length);
      this.#held = this.#held.filter((request) => !ready.includes(request));
      for (const request of ready) this.store.dispatch(request);
      this.#reportFailures(failures);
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
    feature.onEvent?.({ type: 'configured' });
    this.host.requestUpdate();
  }

  /** Of the features that have failed together, it reports the last that anybody is waiting for. */
  #reportFailures(failures: Map<FeatureEntry, unknown>): void {
    const { store } = this;
    const isAwaited = (entry: FeatureEntry): boolean => this.#held.some((request) => this.#waitsFor(request, entry));
    const entry = [...failures.keys()].findLast((failed) => failed.isNeeded?.(store.state) || isAwaited(failed));
    if (!entry) return;
    const error = failures.get(entry);
    const impatient = this.#held.filter(
      (request) => request.onFailure && [...failures.keys()].some((failed) => this.#waitsFor(request, failed)),
    );
    this.#held = this.#held.filter((request) => !impatient.includes(request));
    if (impatient.length) store.dispatch({ type: 'error', error: loadError(entry.name, error) });
    else store.dispatch({ type: 'download-failed', download: entry.name, error, retry: () => this.tryAgain(true) });
    for (const request of impatient) request.onFailure!(error);
  }
}
