import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/types.js';
import { equip } from '../extras/equip.js';
import type { Table } from '../game/table.js';
import { helpPage } from './help.js';
import { menuPage } from './menu.js';
import { newGamePage } from './new-game.js';
import { reviewPage } from './review.js';
import { statisticsPage } from './statistics.js';
import { panelStyles } from './styles.js';
import { action, paragraph } from './widgets.js';

/** One screen of the panel. */
export interface Page {
  title: MessageKey;
  render(): TemplateResult;
  /** Whether the game has moved on, by a script or in another tab, so that the page should close. */
  outdated?(): boolean;
}

const pages = { menu: menuPage, newGame: newGamePage, help: helpPage, statistics: statisticsPage, review: reviewPage };

/** The sheet that covers the game. It is not modal: the rest of the site's page stays usable. */
export default class Panels implements ReactiveController {
  readonly table: Table;
  /** The open pages, the top one last, each with the place of the control that opened it. */
  #stack: { page: Page; opener: number }[] = [];
  #opener?: string;
  #focus?: () => HTMLElement | null | undefined;

  constructor(table: Table) {
    this.table = table;
    equip(table, panelStyles);
    table.host.addController(this);
  }

  get page(): Page | undefined {
    return this.#stack.at(-1)?.page;
  }

  open(name: keyof typeof pages): void {
    if (!this.page) this.#opener = name === 'review' ? 'review-button' : 'menu-button';
    this.#push(pages[name](this));
  }

  /** Asks before doing something that can't be taken back. */
  confirm(title: MessageKey, question: MessageKey, answer: MessageKey, proceed: () => void): void {
    this.#push({
      title,
      render: () => {
        const { t } = this.table;
        return html`${paragraph(t.text(question), 'question')}
          <div class="choices">${action(t.text('cancel'), () => this.back())}${action(t.text(answer), proceed, 'main')}</div>`;
      },
    });
    this.table.narrator.say(this.table.t.text(question));
  }

  /** Closes the panel and starts another game, asking first if that would drop one in progress. */
  replaceGame(title: MessageKey, start: () => void): void {
    const proceed = (): void => {
      start();
      this.#opener = 'roll-button';
      this.close();
    };
    if (this.table.engine.state.status === 'playing') this.confirm(title, 'confirmDrop', 'drop', proceed);
    else proceed();
  }

  back(): void {
    if (this.#stack.length < 2) return this.close();
    const { opener } = this.#stack.pop()!;
    this.focusAfterUpdate(() => this.#controls()[opener] ?? this.#find('[part=panel]'));
  }

  close(): void {
    this.#stack = [];
    this.focusAfterUpdate(
      () => this.#find(`[part=${this.#opener}]`) ?? this.#find('[part=pad-key]') ?? this.#find('.game'),
    );
  }

  focusAfterUpdate(find: () => HTMLElement | null | undefined): void {
    // A slow download may open the panel after the visitor has moved on, and then focus is not ours to take.
    if (this.table.host.shadowRoot!.activeElement) this.#focus = find;
    this.table.update();
  }

  hostUpdate(): void {
    if (this.page?.outdated?.()) this.close();
  }

  hostUpdated(): void {
    const find = this.#focus;
    this.#focus = undefined;
    find?.()?.focus();
  }

  render(): TemplateResult | undefined {
    const { page } = this;
    if (!page) return;
    const { t } = this.table;
    const icon = (label: MessageKey, path: string, press: () => void): TemplateResult =>
      html`<button class="icon ${label}" tabindex="0" aria-label=${t.text(label)} @click=${press}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
      </button>`;
    return html`<div part="panel" role="dialog" aria-labelledby="panel-title" tabindex="-1" @keydown=${this.#onKey}>
      <div class="bar">
        ${this.#stack.length > 1 ? icon('back', 'M14 6l-6 6 6 6', () => this.back()) : nothing}
        <h2 id="panel-title" tabindex="-1" .textContent=${t.text(page.title)}></h2>
        ${icon('close', 'M6 6l12 12M18 6L6 18', () => this.close())}
      </div>
      <div class="page" tabindex="0" role="group" aria-labelledby="panel-title">${page.render()}</div>
    </div>`;
  }

  #push(page: Page): void {
    const opener = this.#controls().indexOf(this.table.host.shadowRoot!.activeElement as HTMLElement);
    this.#stack.push({ page, opener });
    this.focusAfterUpdate(() => {
      this.#find('.page')?.scrollTo(0, 0);
      return this.#find('#panel-title');
    });
  }

  #find(selector: string): HTMLElement | null {
    return this.table.host.shadowRoot!.querySelector(selector);
  }

  #controls(): HTMLElement[] {
    return [...(this.#find('.page')?.querySelectorAll<HTMLElement>('button, input, select') ?? [])];
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !event.isComposing) {
      // Or a dialog around the game would close too.
      event.preventDefault();
      event.stopPropagation();
      this.back();
    } else if ((event.target as Element).matches('input[type=text]')) {
      // The page can't see that this is a text field, and would take the letters for its shortcuts.
      event.stopPropagation();
    }
  };
}
