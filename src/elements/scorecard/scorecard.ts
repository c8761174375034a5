import { html, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import type { WrittenBox } from '../../engine/correct.js';
import type { GameState } from '../../engine/types.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules, RulesInput } from '../../rules/types.js';
import { displayNames } from '../../state/names.js';
import { PortableElement, sendUp } from '../shared/element.js';
import { flag, isOn } from '../shared/flag.js';
import { consume, containKeys } from '../shared/keys.js';
import { LanguageController } from '../shared/language.js';
import { markStyles } from '../shared/mark-styles.js';
import { readRules } from '../shared/read-rules.js';
import { commonStyles } from '../shared/styles.js';
import { arrowOf, nextCategory, type Arrow } from './arrows.js';
import { BLANK_CARD, type SeatFacts } from './cells.js';
import { columnStyles } from './column-styles.js';
import { layoutStyles } from './layout-styles.js';
import { scorecardStyles } from './styles.js';
import { renderSheet } from './tables.js';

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
 * @csspart section - The frame of the upper, lower or grand section. A game of several players has its grand totals on their buttons instead.
 * @csspart category - A category's button. It has `data-category`, and its id as a second part name. In a column it also has `data-column`, the multiplier, and its id without the suffix as a third name.
 * @csspart preview - What the dice would score, on a category's button.
 * @csspart box - A category's read-only box. It has `data-category` and `data-player`, and the same further names as its button.
 * @csspart box-written - A box that is written.
 * @csspart box-newest - In a game, the box that each player wrote last.
 * @csspart total - A total. Each column has its own subtotal and bonus, with `data-column`. A total has `data-player` and `data-total`, whose value is also a second part name: `upper-subtotal`, `upper-bonus`, `upper-total`, `yahtzee-bonus`, `lower-total` or `grand-total`.
 * @csspart bonus-progress - The progress toward the upper bonus: one for each column.
 */
export class YahtzeeScorecard extends PortableElement {
  static override styles = [commonStyles, markStyles, scorecardStyles, layoutStyles, columnStyles];

  static override properties: PropertyDeclarations = {
    state: { attribute: false },
    rules: {},
    player: { type: Number },
    runningTotals: { attribute: 'running-totals', converter: flag },
    seats: { attribute: false },
    suggested: { attribute: false },
  };

  /** The game to show, as `engine.state` gives it. The boxes in its `options` are on. Without it the card is blank. */
  state?: GameState;

  /** The rules of that game: an id, or house rules. Default: `simple`. */
  rules?: RulesInput | string;

  /** Whose card is up: an index into `state.cards`. Default: the player in turn. With room, up to four without columns show side by side. */
  player?: number;

  /** Shows every total from the start. */
  runningTotals: boolean = false;

  /**
   * What the game knows about each player besides their card. The game shows several players' grand totals itself.
   * @internal
   */
  seats?: readonly SeatFacts[];

  /**
   * The id of the box that the coach would write.
   * @internal
   */
  suggested?: string;

  readonly #language = new LanguageController(this);
  #rules: Rules = ruleSets.simple;
  #lastAsked?: string;
  #correcting?: string;

  constructor() {
    super();
    containKeys(this);
  }

  /**
   * Moves the focus among the categories. From outside them, it goes to the first or the last.
   * @internal
   */
  moveFocus(arrow: Arrow): void {
    nextCategory(this.shadowRoot!, arrow).focus();
  }

  /**
   * After a correction, the focus goes back to the row that it was about.
   * @internal
   */
  override focus(options?: FocusOptions): void {
    const row =
      this.#correcting && this.shadowRoot!.querySelector<HTMLElement>(`.category[data-category="${this.#correcting}"]`);
    if (row) row.focus(options);
    else super.focus(options);
  }

  /** @internal */
  protected override recoverFocus(): void {
    nextCategory(this.shadowRoot!, 'Down').focus({ preventScroll: true });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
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
    const { state, suggested } = this;
    const cards = state?.cards ?? [BLANK_CARD];
    const viewed = cards[this.player!] ? Number(this.player) : (state?.player ?? 0);
    return html`<div class="root" lang=${t.lang} dir=${t.dir} @keydown=${this.#onKey}>
      ${renderSheet({
        t,
        rules: this.#rules,
        cards,
        seats: this.seats ?? displayNames(t, cards).map((name) => ({ name })),
        viewed,
        options: viewed === state?.player ? state.options : {},
        over: state?.status === 'over',
        runningTotals: isOn(this.runningTotals),
        totalsElsewhere: !!this.seats && cards.length > 1,
        suggested: viewed === state?.player ? suggested : undefined,
        onPress: (category, allowed, event) => this.#onPress(category, allowed, event),
        onCorrect: (box) => this.#askToCorrect(box),
      })}
    </div>`;
  }

  #askToCorrect(box: WrittenBox): void {
    this.#correcting = box.category;
    this.dispatchEvent(new CustomEvent('correct-box', { detail: box }));
  }

  #onKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (!arrow) return;
    consume(event);
    this.moveFocus(arrow);
  }

  #onPress(category: string, allowed: boolean, event: MouseEvent): void {
    const detail: CategorySelectDetail = { category };
    if (!allowed) {
      // Somebody at the keyboard may not see why nothing happens, so the game around the card gets a chance to say.
      if (!event.detail) this.dispatchEvent(new CustomEvent('key-refused', { detail }));
      return;
    }
    // The second half of a double click would write the next player's box.
    if (event.detail > 1 && category === this.#lastAsked) return;
    this.#lastAsked = category;
    sendUp(this, 'yahtzee-category-select', detail);
  }
}
