import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { levels, MAX_NAME, MAX_PLAYERS } from '../../engine/players.js';
import type { ComputerLevel } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules } from '../../rules/types.js';
import { define } from '../common/element.js';
import { consume, isComposing } from '../common/keys.js';
import { icon } from '../common/templates.js';
import { PanelPage } from '../panels/page.js';
import { action, labelled, paragraph, select, subheading } from '../panels/templates.js';
import { initialSetup, type SeatDraft, type SetupDraft } from './setup.js';

const NAME_FIELDS = '.seat input';

/** The form for a new game's rules and players. */
export class NewGamePage extends PanelPage {
  static override properties = { draft: { state: true } };

  declare private draft: SetupDraft;
  /** The built-in rule sets, after any house rules of the page's or of the game that the form started from. */
  #ruleChoices: Rules[] = [];

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.draft = initialSetup(this.state);
    const house = [this.draft.rules, this.state.page.rules].filter(({ id }) => id === 'house');
    const isFirstOfItsKind = (rules: Rules, index: number): boolean =>
      !index || JSON.stringify(rules) !== JSON.stringify(house[0]);
    this.#ruleChoices = [...house.filter(isFirstOfItsKind), ...Object.values(ruleSets)];
  }

  protected override render(): TemplateResult {
    const { t } = this.state;
    const { rules, seats } = this.draft;
    const choices = this.#ruleChoices;
    const options = choices.map(({ id }, index) => [index, t.text(`rules:${id}`)] as const);
    const chooseRules = (index: number): void => void (this.draft = { ...this.draft, rules: choices[index] });
    return html`<div class="group">
        ${labelled(t.text('rules'), select(t.text('rules'), options, choices.indexOf(rules), chooseRules))}
      </div>
      ${paragraph(t.text(`about:${rules.id}`), 'aside')} ${subheading(t.text('players'))}
      ${seats.map((seat, index) => this.#renderSeat(seat, index))}
      <div class="choices">
        ${seats.length < MAX_PLAYERS ? action(t.text('addSeat'), () => this.#addSeat()) : nothing}
        ${action(t.text('start'), () => this.requests.isDoubleTap() || this.#start(), 'main')}
      </div>`;
  }

  #renderSeat({ name, computer }: SeatDraft, index: number): TemplateResult {
    const { t } = this.state;
    const number = index + 1;
    const kinds = [
      ['', t.text('human')] as const,
      ...levels.map((level) => [level, t.text(`level:${level}`)] as const),
    ];
    const chooseKind = (level: ComputerLevel | ''): void => this.#changeSeat(index, { computer: level || undefined });
    const removeButton = html`<button
      class="icon"
      tabindex="0"
      aria-label=${t.text('removeSeat', { number })}
      @click=${() => this.#removeSeat(index)}
    >${icon('M7 12h10')}</button>`;
    return html`<div class="seat">
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        enterkeyhint=${number < this.draft.seats.length ? 'next' : 'go'}
        maxlength=${MAX_NAME}
        aria-label=${t.text('seatName', { number })}
        placeholder=${t.text(computer ? 'computer' : 'player', { number })}
        .value=${live(name)}
        @input=${(event: Event) => this.#changeSeat(index, { name: (event.target as HTMLInputElement).value })}
        @keydown=${(event: KeyboardEvent) => this.#onNameKey(event, index)}
      />
      ${select(t.text('seatKind', { number }), kinds, computer ?? '', chooseKind)}
      ${this.draft.seats.length > 1 ? removeButton : nothing}
    </div>`;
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
    if (this.requests.isDoubleTap()) return;
    this.#setSeats(this.draft.seats.toSpliced(index, 1));
    void this.focusAfterUpdate(NAME_FIELDS, Math.min(index, this.draft.seats.length - 1));
  }

  /** Enter goes to the next name, and from the last one it starts the game. */
  #onNameKey(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Enter' || isComposing(event)) return;
    consume(event);
    if (event.repeat) return;
    const next = this.querySelectorAll<HTMLInputElement>(NAME_FIELDS)[index + 1];
    if (!next) return this.#start();
    next.focus();
    next.select();
  }

  #start(): void {
    const { rules, seats: players } = this.draft;
    this.navigation.replaceGame('newGame', () => {
      this.requests.choose({ setup: { rules: rulesToJSON(rules), players } });
      this.requests.startGame({ rules, players, seed: undefined });
    });
  }
}

define('yahtzee-new-game-page', NewGamePage);
