import type { ReactiveController, ReactiveElement } from 'lit';
import { loaderFor, watchers } from '../../i18n/catalog.js';
import { translatorFor, type Translator } from '../../i18n/translator.js';

/** Hears how the download of a language goes. */
export interface LanguageDownloads {
  onStart(): void;
  onFailure(error: unknown, retry: () => void): void;
}

const logFailures: LanguageDownloads = { onStart() {}, onFailure: (error) => console.error(error) };

/** Follows the `lang` of an element or its nearest ancestor, across shadow roots, and loads that language. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #downloads: LanguageDownloads;
  #observer?: MutationObserver;
  #inherited = '';
  #chosen?: string;
  #wanted = '';

  constructor(host: ReactiveElement, downloads: LanguageDownloads = logFailures) {
    this.#host = host;
    this.#downloads = downloads;
    host.addController(this);
  }

  get t(): Translator {
    return translatorFor(this.#wanted);
  }

  /** Sets a language that overrides the page's, or goes back to the page's. */
  choose(lang: string | undefined): void {
    this.#chosen = lang;
    this.#apply();
  }

  hostConnected(): void {
    watchers.add(this.#redraw);
    this.#followPage();
    this.#redraw();
  }

  hostDisconnected(): void {
    watchers.delete(this.#redraw);
    this.#observer?.disconnect();
  }

  readonly #redraw = (): void => this.#host.requestUpdate();

  readonly #followPage = (): void => {
    this.#observer ??= new MutationObserver(this.#followPage);
    this.#observer.disconnect();
    let element: Element | undefined = this.#host;
    let marked: Element | null = null;
    while (element && !marked) {
      const root = element.getRootNode();
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      marked = element.closest('[lang]');
      element = (root as ShadowRoot).host;
    }
    this.#inherited = marked?.getAttribute('lang') ?? '';
    this.#apply();
  };

  #apply(): void {
    const wanted = this.#chosen || this.#inherited;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#load();
    this.#redraw();
  }

  readonly #load = (): void => {
    const wanted = this.#wanted;
    this.#downloads.onStart();
    loaderFor(wanted)?.().catch((error) => {
      if (wanted === this.#wanted) this.#downloads.onFailure(error, this.#load);
    });
  };
}
