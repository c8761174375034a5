import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, labelled, paragraph, select, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { icon } from '../../elements/shared/templates.js';
import { levels, MAX_PLAYERS, resolvePlayers } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules } from '../../rules/types.js';
import { displayNames } from '../../state/names.js';
import { newGame } from '../../state/new-games.js';
import { fitName, peopleIn } from '../../state/own-name.js';
import { nameField } from './name-field.js';
import { initialSetup, shuffled, type SeatDraft, type SetupDraft } from './setup.js';

const NAME_FIELDS = '.seat input';

/** The form for a new game's rules and players. */
export class NewGamePage extends PanelPage {
  static override properties = { draft: { state: true } };

  declare private draft: SetupDraft;
  /** The built-in rule sets, after any house rules of the page's or of the game that the form started from. */
  #ruleChoices: Rules[] = [];

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.draft = initialSetup(this.screen);
    const house = [this.draft.rules, this.screen.config.rules].filter(({ id }) => id === 'house');
    const isFirstOfItsKind = (rules: Rules, index: number): boolean =>
      !index || JSON.stringify(rules) !== JSON.stringify(house[0]);
    this.#ruleChoices = [...house.filter(isFirstOfItsKind), ...Object.values(ruleSets)];
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { rules, seats } = this.draft;
    const choices = this.#ruleChoices;
    const options = choices.map(({ id }, index) => [index, t.text(`rules:${id}`)] as const);
    const chooseRules = (index: number): void => void (this.draft = { ...this.draft, rules: choices[index] });
    const rulesChoice = html`<div class="group">
      ${labelled(t.text('rules'), select(t.text('rules'), options, choices.indexOf(rules), chooseRules))}
    </div>`;
    return html`${this.screen.config.hidden.has('rules') ? nothing : rulesChoice}
      ${paragraph(t.text(`about:${rules.id}`), 'aside')} ${subheading(t.text('players'))}
      ${seats.map((seat, index) => this.#renderSeat(seat, index))}
      <div class="choices">
        ${seats.length < MAX_PLAYERS ? action(t.text('addSeat'), () => this.#addSeat()) : nothing}
        ${seats.length > 1 ? action(t.text('shuffle'), () => this.#reorder(shuffled(seats))) : nothing}
        ${action(t.text('start'), () => this.store.taps.rejects() || this.#start(), 'main')}
      </div>`;
  }

  #renderSeat({ computer }: SeatDraft, index: number): TemplateResult {
    const { t } = this.screen;
    const { seats } = this.draft;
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
    return html`<div class="seat">
      ${nameField({ t, seats, index, onInput: (name) => this.#changeSeat(index, { name }), onFinish: () => this.#start() })}
      ${select(t.text('seatKind', { number }), kinds, computer ?? '', chooseKind)} ${seats.length > 1 ? buttons : nothing}
    </div>`;
  }

  #moveUp(index: number): void {
    const { seats } = this.draft;
    this.#reorder(seats.toSpliced(index - 1, 2, seats[index], seats[index - 1]));
    // Focus goes with the player, so that pressing again moves the same one.
    void this.focusAfterUpdate('.moveUp', index - 1);
  }

  #reorder(seats: readonly SeatDraft[]): void {
    const { t } = this.screen;
    this.#setSeats(seats);
    this.say(t.text('newOrder', { names: t.list(displayNames(t, resolvePlayers(seats))) }));
  }

  #setSeats(seats: readonly SeatDraft[]): void {
    this.draft = { ...this.draft, seats };
  }

  #changeSeat(index: number, change: Partial<SeatDraft>): void {
    const { seats } = this.draft;
    this.#setSeats(seats.with(index, { ...seats[index], ...change }));
  }

  #addSeat(): void {
    this.#setSeats([...this.draft.seats, { name: '' }]);
    void this.focusAfterUpdate(NAME_FIELDS, this.draft.seats.length - 1);
  }

  #removeSeat(index: number): void {
    // The next player's button has just moved under the finger.
    if (this.store.taps.rejects()) return;
    this.#setSeats(this.draft.seats.toSpliced(index, 1));
    void this.focusAfterUpdate(NAME_FIELDS, Math.min(index, this.draft.seats.length - 1));
  }

  #start(): void {
    const { rules, seats } = this.draft;
    const players = seats.map((seat) => ({ ...seat, name: fitName(seat.name) }));
    const people = peopleIn(players).map((seat) => players[seat].name);
    this.navigation.replaceGame('newGame', () => {
      // A field that has never been filled in is no answer to the question for a name.
      if (people.length === 1 && (people[0] || this.screen.settings.name))
        this.store.dispatch({ type: 'set-name', name: people[0] });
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
