import { html, nothing, type TemplateResult } from 'lit';
import { action, labelled, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { span, type Content } from '../../elements/shared/templates.js';
import type { Pace } from '../../online/protocol.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules } from '../../rules/types.js';
import type { StoredSeat } from '../../storage/online-seats.js';
import { NameForm } from './name-form.js';
import { opponentWords, paceWords, standingWords } from './words.js';

const PACES: readonly Pace[] = ['slow', 'live'];

/** The player's online games, and the form for a new one. */
export class GamesPage extends NameForm {
  static override properties = { chosenRules: { state: true }, chosenPace: { state: true } };

  declare private chosenRules?: Rules;
  declare private chosenPace?: Pace;

  protected override render(): TemplateResult {
    const { t, config, game } = this.screen;
    const { play } = this;
    const rules = this.chosenRules ?? config.rules;
    const choices = [...new Set([...(config.rules.id === 'house' ? [config.rules] : []), ...Object.values(ruleSets)])];
    const options = choices.map(({ id }, index) => [index, t.text(`rules:${id}`)] as const);
    const choose = (index: number): void => void (this.chosenRules = choices[index]);
    const rulesField = labelled(t.text('rules'), select(t.text('rules'), options, choices.indexOf(rules), choose));
    const pace = this.chosenPace ?? 'slow';
    const paces = PACES.map((value) => [value, t.text(`online:${value}`)] as const);
    const paceField = labelled(
      t.text('online:pace'),
      select(t.text('online:pace'), paces, pace, (value) => (this.chosenPace = value)),
    );
    const create = (name: string): void => play.create(rulesToJSON(rules), pace, name);
    const backToOwnGame = (): void => {
      play.closeGame();
      this.store.dispatch({ type: 'begin-play' });
    };
    return html`${this.#renderGames()}
    ${this.renderForm(t.text('online:create'), create, html`${config.hidden.has('rules') ? nothing : rulesField}${paceField}`)}
    ${paragraph(paceWords(t, pace), 'aside')}
    ${paragraph(`${t.text(`rules:${rules.id}`)}: ${t.text(`about:${rules.id}`)}`, 'aside')}
    ${paragraph(t.text('online:about'), 'aside')} ${game.online ? action(t.text('online:ownGame'), backToOwnGame) : nothing}`;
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
