import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { MatchOptions, MatchView } from '../../match/types.js';
import { define, passedDown, PortableElement, sendUp } from '../shared/element.js';
import { markStyles } from '../shared/mark-styles.js';
import { renderNameplate } from '../shared/player-mark.js';
import { commonStyles } from '../shared/styles.js';
import { classNames } from '../shared/templates.js';
import { playerTabsStyles } from './player-styles.js';
import { savedRollsStyles } from './saved-rolls-styles.js';
import { renderSaved, savedRollsOf } from './saved-rolls.js';

/** Everybody's mark, name, total and saved rolls. Each is a button that fires `show-card`, with the player's index. */
export class PlayerTabs extends PortableElement {
  static override styles = [commonStyles, markStyles, savedRollsStyles, playerTabsStyles];
  static override properties = passedDown('t', 'view', 'options', 'names', 'showsGrandTotals');

  declare t: Translator;
  declare view: MatchView;
  declare options: MatchOptions;
  declare names: readonly string[];
  /** Whether the card's grand totals are due. The buttons' totals stand for them, and take their part names. */
  declare showsGrandTotals: boolean;

  protected override render(): TemplateResult {
    const { t, names } = this;
    const classes = { tabs: true, stacked: names.length === 3 || names.length === 4, crowded: names.length > 4 };
    return html`<div class=${classNames(classes)} role="group" aria-label=${t.text('cards')}>
      ${names.map((_, seat) => this.#renderTab(seat))}
    </div>`;
  }

  #renderTab(seat: number): TemplateResult {
    const { t, names } = this;
    const { state, viewedPlayer, rolling } = this.view;
    const current = state.winners.length ? state.winners.includes(seat) : seat === state.player;
    const total = t.number(state.cards[seat].total);
    const count = savedRollsOf(this.view, this.options, seat);
    return html`<button
      part=${current ? 'player player-current' : 'player'}
      data-player=${seat}
      tabindex="0"
      title=${names[seat]}
      aria-label="${names[seat]} ${total}${count === undefined ? '' : `. ${t.text('savedRolls', { count })}`}"
      aria-current=${current}
      aria-pressed=${seat === viewedPlayer}
      aria-disabled=${rolling}
      @click=${() => sendUp(this, 'show-card', seat)}
    >
      ${renderNameplate(names, seat)} ${count === undefined ? nothing : renderSaved(t.number(count))}
      <b
        part=${this.showsGrandTotals ? 'total grand-total' : nothing}
        data-total=${this.showsGrandTotals ? 'grand-total' : nothing}
        data-player=${seat}
        .textContent=${total}
      ></b>
    </button>`;
  }
}

define('yahtzee-player-tabs', PlayerTabs);
