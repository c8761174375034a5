import { css, html, nothing, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import type { Table } from '../game/table.js';
import { button } from '../game/view.js';
import { equip } from './equip.js';

const styles = css`
  .copy {
    width: 100%;
    border: 1px solid var(--_muted);
    border-radius: var(--_small-radius);
    background: var(--_card);
    color: var(--_ink);
    font: inherit;
    resize: none;
  }
`;

/** Copies a daily game's result. The text gives no dice away. */
export default class Share {
  readonly #table: Table;
  /** The finished game whose text the clipboard refused. */
  #refused?: GameState;

  constructor(table: Table) {
    this.#table = table;
    equip(table, styles);
  }

  renderButton(): TemplateResult {
    return button('share-button', this.#table.t.text('share'), true, () => void this.#copy());
  }

  /** The text to copy by hand, where the page may not use the clipboard. */
  renderText(): TemplateResult | typeof nothing {
    const { t, engine } = this.#table;
    if (this.#refused !== engine.state) return nothing;
    return html`<textarea
      class="copy"
      rows="4"
      readonly
      aria-label=${t.text('copyThis')}
      .value=${this.#text()}
      @keydown=${(event: Event) => event.stopPropagation()}
      @focus=${(event: Event) => (event.target as HTMLTextAreaElement).select()}
    ></textarea>`;
  }

  #text(): string {
    const { t, engine, session, narrator } = this.#table;
    const { state, rules } = engine;
    const title = t.text('shareText', { date: session.dailyDate!, rules: t.text(`rules:${rules.id}`) });
    const marks = state.cards.map(({ boxes }) => rules.categories.map(({ id }) => (boxes[id] ? '●' : '○')).join(''));
    const entered = session.save.moves.some(({ type }) => type === 'enter');
    const assisted = session.save.assisted || entered ? ` (${t.text('assisted')})` : '';
    return [title, narrator.standing(state) + assisted, ...marks].join('\n');
  }

  async #copy(): Promise<void> {
    const table = this.#table;
    const { state } = table.engine;
    try {
      await navigator.clipboard.writeText(this.#text());
      table.narrator.report(() => table.t.text('copied'));
    } catch {
      this.#refused = state;
      table.narrator.report(() => table.t.text('copyThis'));
      await table.host.updateComplete;
      table.host.shadowRoot!.querySelector<HTMLElement>('.copy')?.focus();
    }
  }
}
