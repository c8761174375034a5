import type { ReactiveController, ReactiveElement } from 'lit';
import { loaderFor, watchers } from '../../i18n/catalog.js';
import { Translator } from '../../i18n/translator.js';

/** Follows the `lang` of an element or its nearest ancestor, across shadow roots, and loads that language. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #chosen?: () => string | undefined;
  readonly #failed: (error: unknown, retry: () => void) => void;
  #observer?: MutationObserver;
  #inherited = '';
  #wanted?: string;
  #translator?: Translator;

  /** `chosen` gives a language that overrides the page's. */
  constructor(
    host: ReactiveElement,
    chosen?: () => string | undefined,
    failed: (error: unknown, retry: () => void) => void = (error) => console.error(error),
  ) {
    this.#host = host;
    this.#chosen = chosen;
    this.#failed = failed;
    host.addController(this);
  }

  get t(): Translator {
    const wanted = this.#chosen?.() || this.#inherited;
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      this.#translator = undefined;
      this.#load();
    }
    return (this.#translator ??= new Translator(wanted));
  }

  hostConnected(): void {
    watchers.add(this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    watchers.delete(this.#refresh);
    this.#observer?.disconnect();
  }

  readonly #load = (): void => {
    loaderFor(this.#wanted!)?.().catch((error) => this.#failed(error, this.#load));
  };

  readonly #refresh = (): void => {
    const observer = (this.#observer ??= new MutationObserver(this.#refresh));
    observer.disconnect();
    let marked: Element | null = null;
    for (let at: Element | undefined = this.#host; at && !marked;) {
      const root = at.getRootNode();
      observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      marked = at.closest('[lang]');
      at = (root as ShadowRoot).host;
    }
    this.#inherited = marked?.getAttribute('lang') ?? '';
    this.#translator = undefined;
    this.#host.requestUpdate();
  };
}
