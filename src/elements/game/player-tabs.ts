import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { MatchOptions, MatchView } from '../../match/types.js';
import { define, passedDown, PortableElement, sendUp } from '../shared/element.js';
import { faceStyles, renderFace } from '../shared/faces.js';
import { commonStyles } from '../shared/styles.js';
import { classNames } from '../shared/templates.js';
import { playerTabsStyles } from './player-styles.js';
import { renderSaved, savedRollsOf, savedRollsStyles } from './saved-rolls.js';
import { shortName, shortNameStyles } from './short-name.js';

/** Everybody's name, total and saved rolls. Each is a button that fires `show-card`, with the player's index. */
export class PlayerTabs extends PortableElement {
  static override styles = [commonStyles, shortNameStyles, faceStyles, savedRollsStyles, playerTabsStyles];
  static override properties = passedDown('t', 'view', 'options', 'names');

  declare t: Translator;
  declare view: MatchView;
  declare options: MatchOptions;
  declare names: readonly string[];

  protected override render(): TemplateResult {
    const { t, names } = this;
    const classes = { tabs: true, crowded: names.length > 4, 'with-saved': !!this.view.rules.saveRolls };
    return html`<div class=${classNames(classes)} role="group" aria-label=${t.text('cards')}>
      ${names.map((_, seat) => this.#renderTab(seat))}
    </div>`;
  }

  #renderTab(seat: number): TemplateResult {
    const { t, names } = this;
    const { state, viewedPlayer, rolling } = this.view;
    const current = state.winners.length ? state.winners.includes(seat) : seat === state.player;
    const { computer } = this.view.players[seat];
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
      ${computer ? renderFace(computer) : nothing} ${shortName(names, seat)}
      ${count === undefined ? nothing : renderSaved(t.number(count))} <b .textContent=${total}></b>
    </button>`;
  }
}

define('yahtzee-player-tabs', PlayerTabs);
