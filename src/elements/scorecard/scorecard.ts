import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules, RulesInput } from '../../rules/types.js';
import { addStyles, PortableElement } from '../common/element.js';
import { flag, isOn } from '../common/flag.js';
import { LanguageController } from '../common/language.js';
import { readRules } from '../common/read-rules.js';
import { commonStyles } from '../common/styles.js';
import { moveFocus } from './arrows.js';
import { scorecardStyles } from './styles.js';
import { renderGrand, renderSection, type Sheet } from './tables.js';

/** What `yahtzee-category-select` carries. */
export interface CategorySelectDetail {
  /** The id of the box asked for. */
  category: string;
}

/**
 * The players' cards, as real tables. It shows what it is given and changes nothing itself.
 *
 * @tag yahtzee-scorecard
 * @fires {CustomEvent<CategorySelectDetail>} yahtzee-category-select - Asks for a box to be written, with `{ category }`. It bubbles but is not composed.
 * @csspart section - The frame of the upper, lower or grand section.
 * @csspart category - A category's button. It has `data-category`, and its id as a second part name.
 * @csspart preview - What the dice would score, on a category's button.
 * @csspart box - A category's read-only box. It has `data-category` and `data-player`, and its id as a second part name.
 * @csspart box-written - A box that is written.
 * @csspart total - A total. It has `data-player` and `data-total`, whose value is also a second part name: `upper-subtotal`, `upper-bonus`, `upper-total`, `yahtzee-bonus`, `lower-total` or `grand-total`.
 * @csspart bonus-progress - The progress toward the upper bonus.
 */
export class YahtzeeScorecard extends PortableElement {
  static override styles = [commonStyles, scorecardStyles];

  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    rules: {},
    player: { type: Number },
    runningTotals: { attribute: 'running-totals', converter: flag },
  };

  /** The game to show, as `engine.state` gives it. The boxes in its `options` are on. Without it the card is blank. */
  state?: GameState;

  /** The rules of that game: an id, or house rules. Default: `simple`. */
  rules?: RulesInput | string;

  /** Whose card is up: an index into `state.cards`. Default: the player in turn. With room, up to four show side by side. */
  player?: number;

  /** Shows every total from the start. */
  runningTotals: boolean = false;

  readonly #language = new LanguageController(this);
  #rules: Rules = ruleSets.simple;
  #lastAsked?: string;
  #hasColumns?: boolean;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (this.state?.cards[1] && !this.#hasColumns) {
      this.#hasColumns = true;
      // Without them the card still works, one player at a time.
      import('./columns.js').then(
        (styles) => addStyles(this.shadowRoot!, styles.default),
        () => (this.#hasColumns = false),
      );
    }
    if (!changed.has('rules')) return;
    try {
      this.#rules = readRules(this.rules);
    } catch (error) {
      this.#rules = ruleSets.simple;
      console.error(`<yahtzee-scorecard> rules: ${(error as Error).message}`);
    }
  }

  protected override render(): TemplateResult {
    const { t } = this.#language;
    const { state } = this;

    const viewed = state?.cards[this.player!] ? +this.player! : (state?.player ?? 0);
    const sheet: Sheet = {
      t,
      state,
      viewed,
      rules: this.#rules,
      running: isOn(this.runningTotals),

      select: (category, event) => this.#ask(category, event),
    };
    const long = this.#rules.categories.length > 13 ? 'long' : '';
    return html`<div class="root" lang=${t.lang} dir=${t.dir} @keydown=${(event: KeyboardEvent) => moveFocus(this, event)}>
      <div class="sheet  ${long}">
        <div class="sections">${renderSection(sheet, 'upper')}${renderSection(sheet, 'lower')}</div>
        ${renderGrand(sheet)}
      </div>
    </div>`;
  }

  #ask(category: string, event: MouseEvent): void {
    // The second half of a double click would write the next player's box.
    if (event.detail > 1 && category === this.#lastAsked) return;
    this.#lastAsked = category;
    const detail: CategorySelectDetail = { category };
    this.dispatchEvent(new CustomEvent('yahtzee-category-select', { bubbles: true, detail }));
  }
}
