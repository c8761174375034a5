import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { addEnglish } from '../../i18n/catalog.js';
import { menuMessages } from '../../i18n/en/menu.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import type { MessageKey } from '../../i18n/types.js';
import { canBeReopened } from '../../state/allowances.js';
import type { PanelOpening } from '../../state/types.js';
import { define, passedDown, PortableElement } from '../shared/element.js';
import { faceStyles } from '../shared/faces.js';
import type { Screen } from '../shared/feature.js';
import { consume, isComposing, isFromSlot, isShortcut } from '../shared/keys.js';
import { progressStyles } from '../shared/progress.js';
import { commonStyles } from '../shared/styles.js';
import { icon } from '../shared/templates.js';
import { figureStyles } from './figure-styles.js';
import type { Confirmation, Navigation, PanelPage } from './page.js';
import { panelStyles } from './styles.js';
import { action, paragraph } from './templates.js';

addEnglish({ ...sharedMessages, ...menuMessages });

/** An open page, and the place of the control that opened it among those of the page below. */
interface Layer {
  readonly page: string | Confirmation;
  readonly opener: number;
  readonly properties?: object;
}

/** The sheet that covers the game, with a stack of pages. It is not modal: the rest of the site stays usable. */
export class Panel extends PortableElement {
  static override styles = [commonStyles, progressStyles, faceStyles, panelStyles, figureStyles];
  static override properties = { ...passedDown('screen'), layers: { state: true } };

  declare screen: Screen;
  declare private layers: readonly Layer[];

  /** Each page is made once, so that it keeps what was typed or chosen in it while another is on top. */
  readonly #pages = new Map<string, PanelPage>();
  /** What the stack of pages began with. */
  #opening?: PanelOpening;

  readonly #navigation: Navigation = {
    open: (page, properties) => {
      if (properties) this.#pages.delete(page);
      this.#push(page, properties);
    },
    back: () => this.#back(),
    confirm: (confirmation) => {
      this.#push(confirmation);
      this.screen.store.dispatch({ type: 'say', text: this.screen.t.text(confirmation.question) });
    },
    replaceGame: (title, start) => {
      const proceed = (): void => {
        start();
        this.screen.store.dispatch({ type: 'begin-play' });
      };
      const { config, game, allows } = this.screen;
      if (game.engine.state.status !== 'playing' || !allows.pausing || canBeReopened(config, game)) proceed();
      else this.#navigation.confirm({ title, question: 'confirmDrop', answer: 'drop', proceed });
    },
  };

  override focus(options?: FocusOptions): void {
    // The game gives it the focus as it opens, before it has drawn itself.
    if (!this.hasUpdated) this.performUpdate();
    this.shadowRoot!.querySelector('h2')!.focus(options);
  }

  protected override willUpdate(): void {
    const { screen } = this;
    const { panel, pages } = screen;
    if (panel !== this.#opening) {
      this.#opening = panel;
      this.#pages.clear();
      this.layers = [{ page: panel!.page, opener: -1 }];
    }
    const { page, properties } = this.layers.at(-1)!;
    if (typeof page !== 'string') return;
    if (!this.#pages.has(page)) {
      // The page's feature may have arrived since the panel opened.
      this.setExtraStyles(Object.values(pages).flatMap(({ elementStyles }) => elementStyles));
      this.#pages.set(page, Object.assign(new pages[page]() as PanelPage, properties));
    }
    Object.assign(this.#pages.get(page)!, { screen, navigation: this.#navigation });
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const layer = this.layers.at(-1)!;
    const title = typeof layer.page === 'string' ? (layer.page as MessageKey) : layer.page.title;
    const iconButton = (label: MessageKey, path: string, onPress: () => void): TemplateResult =>
      html`<button class="icon ${label}" tabindex="0" aria-label=${t.text(label)} @click=${onPress}>${icon(path)}</button>`;
    return html`<div part="panel" class="panel" role="dialog" aria-labelledby="title" tabindex="-1" dir=${t.dir} @keydown=${this.#onKey}>
      <div class="bar">
        ${this.layers.length > 1 ? iconButton('back', 'M14 6l-6 6 6 6', () => this.#back()) : nothing}
        <h2 id="title" tabindex="-1" .textContent=${t.text(title)}></h2>
        ${iconButton('close', 'M6 6l12 12M18 6L6 18', () => this.screen.store.dispatch({ type: 'close-panel' }))}
      </div>
      ${keyed(layer, html`<div class="page" tabindex="0" role="group" aria-labelledby="title">${this.#renderPage(layer)}</div>`)}
    </div>`;
  }

  protected override recoverFocus(): void {
    this.focus({ preventScroll: true });
  }

  #renderPage({ page }: Layer): unknown {
    const { t } = this.screen;
    if (typeof page === 'string') return this.#pages.get(page);
    // The answer may have come up under the finger that asked.
    const proceed = (): void => void (this.screen.store.taps.rejects() || page.proceed());
    return html`${paragraph(t.text(page.question), 'question')} ${page.subject ? paragraph(page.subject) : nothing}
      <div class="choices">${action(t.text('cancel'), () => this.#back())}${action(t.text(page.answer), proceed, 'main')}</div>`;
  }

  get #controls(): HTMLElement[] {
    return [...this.shadowRoot!.querySelectorAll<HTMLElement>('.page :is(button, input, select)')];
  }

  #push(page: Layer['page'], properties?: object): void {
    const opener = this.#controls.indexOf(this.shadowRoot!.activeElement as HTMLElement);
    this.layers = [...this.layers, { page, opener, properties }];
    // Over a long card the panel is taller than the screen, and the new page's top may be out of sight.
    void this.updateComplete.then(() => this.shadowRoot!.querySelector('h2')!.scrollIntoView({ block: 'nearest' }));
  }

  async #back(): Promise<void> {
    if (this.layers.length < 2) return this.screen.store.dispatch({ type: 'close-panel' });
    const { opener } = this.layers.at(-1)!;
    this.layers = this.layers.slice(0, -1);
    await this.updateComplete;
    await Promise.all([...this.#pages.values()].map((page) => page.updateComplete));
    if (this.shadowRoot!.activeElement) this.#controls[opener]?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    if (isShortcut(event) || event.key === 'Tab' || isFromSlot(event)) return;
    if (event.key === 'Escape' && !isComposing(event)) {
      // Or a dialog around the game would close too.
      consume(event);
      void this.#back();
    } else if (
      (event.target as Element).matches('input[type=text], select') ||
      /^(Arrow|Page|Home|End| $)/.test(event.key)
    ) {
      // These type, choose or scroll in the panel, and the page would take them for its own shortcuts.
      event.stopPropagation();
    }
  }
}

define('yahtzee-panel', Panel);
