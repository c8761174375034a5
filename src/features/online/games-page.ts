import { html, nothing, type TemplateResult } from 'lit';
import { offeredRules, rulesField } from '../../elements/panel/rules-field.js';
import { action, labelled, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { span, type Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Pace } from '../../online/protocol.js';
import { rulesToJSON } from '../../rules/resolve.js';
import type { Hideable } from '../../state/config.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { NameForm } from './name-form.js';
import { opponentWords, paceWords, standingWords } from './words.js';

const PACES: readonly Pace[] = ['slow', 'live'];

/** The pages of other features that this one leads to, and the word that hides each. */
const OTHER_PAGES: readonly (readonly [page: string, hiddenBy?: Hideable])[] = [
  ['leagues', 'league'],
  ['devices'],
  ['notifications', 'notifications'],
];

/** The player's online games, and the form for a new one. */
export class GamesPage extends NameForm {
  static override properties = { chosenPace: { state: true } };

  declare private chosenPace?: Pace;

  protected override render(): TemplateResult {
    const { t, game } = this.screen;
    const { play } = this;
    const pace = this.chosenPace ?? 'slow';
    const paces = PACES.map((value) => [value, t.text(`online:${value}`)] as const);
    const paceField = labelled(
      t.text('online:pace'),
      select(t.text('online:pace'), paces, pace, (value) => (this.chosenPace = value)),
    );
    const fields = html`${rulesField(this.screen)}
      <div class="group">${paceField}${paragraph(paceWords(t, pace), 'aside note')}</div>`;
    const create = (name: string): void => play.create(rulesToJSON(offeredRules(this.screen)), pace, name);
    const backToOwnGame = (): void => {
      play.closeGame();
      this.store.dispatch({ type: 'begin-play' });
    };
    return html`${this.#renderGames()}
    ${this.renderForm(t.text('online:create'), create, fields)}
    ${paragraph(t.text('online:about'), 'aside')} ${this.#renderOtherPages()}
    ${game.online ? action(t.text('online:ownGame'), backToOwnGame) : nothing}`;
  }

  #renderOtherPages(): TemplateResult {
    const { t, pages, config } = this.screen;
    const offered = OTHER_PAGES.filter(([page, word]) => page in pages && !(word && config.hidden.has(word)));
    return html`<div class="choices">
      ${offered.map(([page]) => action(t.text(page as MessageKey), () => this.navigation.open(page)))}
    </div>`;
  }

  #renderGames(): Content {
    const { t } = this.screen;
    const { seats } = this.play.list;
    if (!seats.length) return nothing;
    // Not by their latest move, or they would change places under a finger.
    const newestFirst = seats.toReversed().toSorted((a, b) => Number(!!a.finished) - Number(!!b.finished));
    return html`${subheading(t.text('online:yourGames'))} ${newestFirst.map((seat) => this.#renderGame(seat))}
    ${subheading(t.text('online:newGame'))}`;
  }

  #renderGame(seat: StoredSeat): TemplateResult {
    const { t } = this.screen;
    const connection = this.play.list.followed.get(seat.game)?.connection;
    const isOwnTurn = connection?.log.seatInTurn === seat.seat && !connection.log.seats[seat.seat].away;
    // The page has come up under the finger that opened it.
    const open = (): void => void (this.store.taps.rejects() || this.play.openGame(seat.game));
    return html`<button part="panel-button" class="action online-game ${isOwnTurn ? 'main' : ''}" tabindex="0" @click=${open}>
      <b .textContent=${opponentWords(t, seat)}></b> ${span(standingWords(t, seat, connection))}
    </button>`;
  }
}

define('yahtzee-games-page', GamesPage);
