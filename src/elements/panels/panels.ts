// The entry of the panels' lazy chunk.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { addEnglish } from '../../i18n/catalog.js';
import { menuMessages } from '../../i18n/en/menu.js';
import { reviewMessages } from '../../i18n/en/review.js';
import { statisticsMessages } from '../../i18n/en/statistics.js';
import type { MessageKey } from '../../i18n/types.js';
import { progressStyles } from '../coach/progress.js';
import { define, passedDown, PortableElement } from '../common/element.js';
import { consume, isComposing, isFromSlot, isShortcut } from '../common/keys.js';
import { commonStyles } from '../common/styles.js';
import { icon } from '../common/templates.js';
import '../daily/daily-page.js';
import { dailyStyles } from '../daily/styles.js';
import { canBeReopened } from '../game/current-game.js';
import { renderHelp } from '../help/help.js';
import '../menu/menu-page.js';
import '../menu/names-page.js';
import '../menu/your-name-page.js';
import { waitingStyles } from '../menu/waiting-list.js';
import '../new-game/new-game-page.js';
import { onlineStyles } from '../online/styles.js';
import { faceStyles } from '../opponents/faces.js';
import { opponentsStyles } from '../opponents/opponents-page.js';
import '../review/review-page.js';
import { correctionStyles } from '../score-pad/correction-page.js';
import '../statistics/statistics-page.js';
import { figureStyles } from './figure-styles.js';
import type { Confirmation, Navigation, PageName, PanelPage } from './page.js';
import { panelStyles } from './styles.js';
import { action, paragraph } from './templates.js';
import type { PanelOpening, PanelRequests, PanelState } from './types.js';

addEnglish('panels', { ...menuMessages, ...statisticsMessages, ...reviewMessages });

const TAGS = {
  menu: 'yahtzee-menu-page',
  newGame: 'yahtzee-new-game-page',
  statistics: 'yahtzee-statistics-page',
  review: 'yahtzee-review-page',
  dailyGame: 'yahtzee-daily-page',
  opponents: 'yahtzee-opponents-page',
  changeNames: 'yahtzee-names-page',
  yourName: 'yahtzee-your-name-page',
  correction: 'yahtzee-correction-page',
  // These two come with online play's own chunk.
  online: 'yahtzee-games-page',
  onlineGame: 'yahtzee-lobby-page',
};

/** An open page, and the place of the control that opened it among those of the page below. */
interface Layer {
  readonly page: PageName | Confirmation;
  readonly opener: number;
}

/** The sheet that covers the game, with a stack of pages. It is not modal: the rest of the site stays usable. */
export class Panel extends PortableElement {
  static override styles = [
    commonStyles,
    progressStyles,
    faceStyles,
    panelStyles,
    figureStyles,
    dailyStyles,
    opponentsStyles,
    waitingStyles,
    correctionStyles,
    onlineStyles,
  ];
  static override properties = { ...passedDown('state', 'requests'), layers: { state: true } };

  declare state: PanelState;
  declare requests: PanelRequests;
  declare private layers: readonly Layer[];

  /** Each page is made once, so that it keeps what was typed or chosen in it while another is on top. */
  readonly #pages = new Map<PageName, PanelPage>();
  /** What the stack of pages began with. */
  #opening?: PanelOpening;

  readonly #navigation: Navigation = {
    open: (page) => this.#push(page),
    back: () => this.#back(),
    confirm: (confirmation) => {
      this.#push(confirmation);
      this.requests.say(this.state.t.text(confirmation.question));
    },
    replaceGame: (title, start) => {
      const proceed = (): void => {
        start();
        this.requests.close(true);
      };
      const { page, game } = this.state;
      if (game.engine.state.status !== 'playing' || game.online || canBeReopened(page, game)) proceed();
      else this.#navigation.confirm({ title, question: 'confirmDrop', answer: 'drop', proceed });
    },
  };

  override focus(options?: FocusOptions): void {
    // The game gives it the focus as it opens, before it has drawn itself.
    if (!this.hasUpdated) this.performUpdate();
    this.shadowRoot!.querySelector('h2')!.focus(options);
  }

  protected override willUpdate(): void {
    const { opening } = this.state;
    if (opening !== this.#opening) {
      this.#opening = opening;
      this.#pages.clear();
      this.layers = [{ page: opening.page, opener: -1 }];
    }
    const { page } = this.layers.at(-1)!;
    if (typeof page !== 'string' || page === 'howToPlay') return;
    const element = this.#pages.get(page) ?? (document.createElement(TAGS[page]) as PanelPage);
    this.#pages.set(page, element);
    Object.assign(element, { state: this.state, requests: this.requests, navigation: this.#navigation });
  }

  protected override render(): TemplateResult {
    const { t } = this.state;
    const layer = this.layers.at(-1)!;
    const title = typeof layer.page === 'string' ? layer.page : layer.page.title;
    const iconButton = (label: MessageKey, path: string, onPress: () => void): TemplateResult =>
      html`<button class="icon ${label}" tabindex="0" aria-label=${t.text(label)} @click=${onPress}>${icon(path)}</button>`;
    return html`<div part="panel" class="panel" role="dialog" aria-labelledby="title" tabindex="-1" dir=${t.dir} @keydown=${this.#onKey}>
      <div class="bar">
        ${this.layers.length > 1 ? iconButton('back', 'M14 6l-6 6 6 6', () => this.#back()) : nothing}
        <h2 id="title" tabindex="-1" .textContent=${t.text(title)}></h2>
        ${iconButton('close', 'M6 6l12 12M18 6L6 18', () => this.requests.close(false))}
      </div>
      ${keyed(layer, html`<div class="page" tabindex="0" role="group" aria-labelledby="title">${this.#renderPage(layer)}</div>`)}
    </div>`;
  }

  protected override recoverFocus(): void {
    this.focus({ preventScroll: true });
  }

  #renderPage({ page }: Layer): unknown {
    const { t } = this.state;
    if (page === 'howToPlay') return renderHelp(this.state);
    if (typeof page === 'string') return this.#pages.get(page);
    // The answer may have come up under the finger that asked.
    const proceed = (): void => void (this.requests.isDoubleTap() || page.proceed());
    return html`${paragraph(t.text(page.question), 'question')} ${page.subject ? paragraph(page.subject) : nothing}
      <div class="choices">${action(t.text('cancel'), () => this.#back())}${action(t.text(page.answer), proceed, 'main')}</div>`;
  }

  get #controls(): HTMLElement[] {
    return [...this.shadowRoot!.querySelectorAll<HTMLElement>('.page :is(button, input, select)')];
  }

  #push(page: Layer['page']): void {
    const opener = this.#controls.indexOf(this.shadowRoot!.activeElement as HTMLElement);
    this.layers = [...this.layers, { page, opener }];
  }

  async #back(): Promise<void> {
    if (this.layers.length < 2) return this.requests.close(false);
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
