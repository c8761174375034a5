import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators/property.js';
import type { GameState } from '../../engine/types.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules, RulesInput } from '../../rules/types.js';
import { PortableElement } from '../common/element.js';
import { flag, isOn } from '../common/flag.js';
import { LanguageController } from '../common/language.js';
import { readRules } from '../common/read-rules.js';
import { commonStyles } from '../common/styles.js';
import { moveFocus } from './arrows.js';
import { scorecardStyles } from './styles.js';
import { renderGrand, renderSeats, renderSection, type Sheet } from './tables.js';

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
 * @csspart total - A total. It has `data-player` and `data-total`, whose value is also a second part name: `upper-subtotal`, `upper-bonus`, `upper-total`, `yahtzee-bonus`, `lower-total` or `grand-total`.
 * @csspart bonus-progress - The progress toward the upper bonus.
 * @csspart player - With several players, the button that shows one's name and total and brings up their card.
 * @csspart player-current - That button for the player in turn, or for a winner.
 */
export class YahtzeeScorecard extends PortableElement {
  static override styles = [commonStyles, scorecardStyles];

  /** The game to show, as `engine.state` gives it. The boxes in its `options` are on. Without it the card is blank. */
  @property({ attribute: false }) state?: GameState;

  /** The rules of that game: an id, or house rules. Default: `simple`. */
  @property() rules?: RulesInput | string;

  /** Shows every total from the start. */
  @property({ attribute: 'running-totals', converter: flag }) runningTotals: boolean = false;

  /** The id of a box to mark as the one to write. */
  @property() suggested?: string;

  readonly #language = new LanguageController(this);
  #rules: Rules = ruleSets.simple;
  /** A card that the player has asked to see, until the dice change. */
  #peek?: number;
  #lastAsked?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('state') && `${changed.get('state')?.dice}` !== `${this.state?.dice}`) this.#peek = undefined;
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
    const seats = state?.cards.length ?? 1;
    const usual = state?.winners[0] ?? state?.player ?? 0;
    const viewed = this.#peek! < seats ? this.#peek! : usual;
    const sheet: Sheet = {
      t,
      state,
      viewed,
      rules: this.#rules,
      running: isOn(this.runningTotals),
      suggested: this.suggested,
      select: (category, event) => this.#ask(category, event),
      view: (seat) => {
        this.#peek = seat === viewed ? undefined : seat;
        this.requestUpdate();
      },
    };
    const size = seats > 4 ? 'crowd' : seats > 2 ? 'group' : seats > 1 ? 'pair' : 'solo';
    const long = this.#rules.categories.length > 13 ? 'long' : '';
    return html`<div class="root" lang=${t.lang} dir=${t.dir} @keydown=${this.#onKey}>
      <div class="sheet ${size} ${long}">
        ${seats > 1 ? renderSeats(sheet) : nothing}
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

  #onKey(event: KeyboardEvent): void {
    moveFocus(this, event);
  }
}
