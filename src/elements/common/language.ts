import type { ReactiveController, ReactiveElement } from 'lit';
import { loaderFor, watchers } from '../../i18n/catalog.js';
import type { Notices } from '../game/notices.js';
import { Translator } from '../../i18n/translator.js';

/** Follows the `lang` of an element or its nearest ancestor, across shadow roots, and loads that language. */
export class LanguageController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #chosen?: () => string | undefined;
  readonly #notices?: Notices;
  #observer?: MutationObserver;
  #inherited = '';
  #wanted?: string;
  #translator?: Translator;

  /** `chosen` gives a language that overrides the page's. */
  constructor(host: ReactiveElement, chosen?: () => string | undefined, notices?: Notices) {
    this.#host = host;
    this.#chosen = chosen;
    this.#notices = notices;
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
    const notices = this.#notices;
    notices?.loaded(this.#load);
    loaderFor(this.#wanted!)?.().catch((error) =>
      notices ? notices.loadFailed(error, this.#load) : console.error(error),
    );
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
