import { css, html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { offeredRules, rulesField } from '../../elements/panel/rules-field.js';
import { action, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { icon } from '../../elements/shared/templates.js';
import { levels, MAX_PLAYERS, resolvePlayers } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { chooseName } from '../../state/choices.js';
import { displayNames, peopleIn } from '../../state/names.js';
import { newGame } from '../../state/new-games.js';
import { fitName } from '../../state/own-name.js';
import { nameField } from './name-field.js';
import { initialSeats, shuffled, type SeatDraft } from './setup.js';

const NAME_FIELDS = '.seat input';

const styles = css`
  /* Not a grid, whose rows would keep Start from sticking. */
  .new-game {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }

  /* Start stays in view, however many players there are, and covers no field that gets the focus. */
  .new-game > .main {
    position: sticky;
    bottom: 0;
  }

  .page:has(.new-game) {
    scroll-padding-bottom: 4em;
  }
`;

/** The form for a new game's rules and players. */
export class NewGamePage extends PanelPage {
  static override styles = styles;
  static override properties = { seats: { state: true } };

  declare private seats: readonly SeatDraft[];

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.seats = initialSeats(this.screen);
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { seats } = this;
    return html`<div class="new-game">
      ${rulesField(this.screen)} ${subheading(t.text('players'))}
      ${this.screen.panel!.forFriends ? paragraph(t.text('oneDevice'), 'aside') : nothing}
      ${seats.map((seat, index) => this.#renderSeat(seat, index))}
      <div class="choices">
        ${seats.length < MAX_PLAYERS ? action(t.text('addSeat'), () => this.#addSeat()) : nothing}
        ${seats.length > 1 ? action(t.text('shuffle'), () => this.#reorder(shuffled(seats))) : nothing}
      </div>
      ${action(t.text('start'), () => this.store.taps.rejects() || this.#start(), 'main')}
    </div>`;
  }

  #renderSeat({ computer }: SeatDraft, index: number): TemplateResult {
    const { t } = this.screen;
    const { seats } = this;
    const number = index + 1;
    const kinds = [
      ['', t.text('human')] as const,
      ...levels.map((level) => [level, t.text(`level:${level}`)] as const),
    ];
    const chooseKind = (level: ComputerLevel | ''): void => this.#changeSeat(index, { computer: level || undefined });
    const iconButton = (
      label: 'moveUp' | 'removeSeat',
      path: string,
      off: boolean,
      onPress: () => void,
    ): TemplateResult =>
      html`<button class="icon ${label}" tabindex="0" aria-label=${t.text(label, { number })} aria-disabled=${off} @click=${() => off || onPress()}>${icon(path)}</button>`;
    const buttons = [
      iconButton('moveUp', 'M7 14l5-5 5 5', index === 0, () => this.#moveUp(index)),
      iconButton('removeSeat', 'M7 12h10', false, () => this.#removeSeat(index)),
    ];
    return html`<div class="seat group">
      ${nameField({ t, seats, index, onInput: (name) => this.#changeSeat(index, { name }), onFinish: () => this.#start() })}
      <div class="seat-controls">
        ${select(t.text('seatKind', { number }), kinds, computer ?? '', chooseKind)} ${seats.length > 1 ? buttons : nothing}
      </div>
    </div>`;
  }

  #moveUp(index: number): void {
    const { seats } = this;
    this.#reorder(seats.toSpliced(index - 1, 2, seats[index], seats[index - 1]));
    // Focus goes with the player, so that pressing again moves the same one.
    void this.focusAfterUpdate('.moveUp', index - 1);
  }

  #reorder(seats: readonly SeatDraft[]): void {
    const { t } = this.screen;
    this.seats = seats;
    this.say(t.text('newOrder', { names: t.list(displayNames(t, resolvePlayers(seats))) }));
  }

  #changeSeat(index: number, change: Partial<SeatDraft>): void {
    const { seats } = this;
    this.seats = seats.with(index, { ...seats[index], ...change });
  }

  #addSeat(): void {
    this.seats = [...this.seats, { name: '' }];
    void this.focusAfterUpdate(NAME_FIELDS, this.seats.length - 1);
  }

  #removeSeat(index: number): void {
    // The next player's button has just moved under the finger.
    if (this.store.taps.rejects()) return;
    this.seats = this.seats.toSpliced(index, 1);
    void this.focusAfterUpdate(NAME_FIELDS, Math.min(index, this.seats.length - 1));
  }

  #start(): void {
    const rules = offeredRules(this.screen);
    const players = this.seats.map((seat) => ({ ...seat, name: fitName(seat.name) }));
    const people = peopleIn(players).map((seat) => players[seat].name);
    this.navigation.replaceGame('newGame', () => {
      // A field that has never been filled in is no answer to the question for a name.
      if (people.length === 1 && (people[0] || this.screen.settings.name)) chooseName(this.store, people[0]);
      const setup = { rules: rulesToJSON(rules), players };
      this.store.dispatch({ type: 'choose', changes: { setup } });
      this.store.dispatch({
        type: 'switch-game',
        makeGame: () => newGame(this.screen.config, { ...setup, seed: undefined }),
      });
    });
  }
}

define('yahtzee-new-game-page', NewGamePage);
