import { html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { MatchView } from '../../match/types.js';
import { define, passedDown, PortableElement, sendUp } from '../common/element.js';
import { shortName, shortNameStyles } from '../common/names.js';
import { commonStyles } from '../common/styles.js';
import { faceStyles, renderFace } from '../opponents/faces.js';
import { playerTabsStyles } from './styles.js';

/** Everybody's name and total. Each is a button that fires `show-card`, with the player's index. */
export class PlayerTabs extends PortableElement {
  static override styles = [commonStyles, shortNameStyles, faceStyles, playerTabsStyles];
  static override properties = passedDown('t', 'view', 'names');

  declare t: Translator;
  declare view: MatchView;
  declare names: readonly string[];

  protected override render(): TemplateResult {
    const { t, names } = this;
    return html`<div class="tabs ${names.length > 4 ? 'crowded' : ''}" role="group" aria-label=${t.text('cards')}>
      ${names.map((_, seat) => this.#renderTab(seat))}
    </div>`;
  }

  #renderTab(seat: number): TemplateResult {
    const { t, names } = this;
    const { state, viewedPlayer, rolling } = this.view;
    const current = state.winners.length ? state.winners.includes(seat) : seat === state.player;
    const { computer } = this.view.players[seat];
    const total = t.number(state.cards[seat].total);
    return html`<button
      part=${current ? 'player player-current' : 'player'}
      data-player=${seat}
      tabindex="0"
      title=${names[seat]}
      aria-label="${names[seat]} ${total}"
      aria-current=${current}
      aria-pressed=${seat === viewedPlayer}
      aria-disabled=${rolling}
      @click=${() => sendUp(this, 'show-card', seat)}
    >
      ${computer ? renderFace(computer) : nothing} ${shortName(names, seat)} <b .textContent=${total}></b>
    </button>`;
  }
}

define('yahtzee-player-tabs', PlayerTabs);
