import { has } from '../../rules/data.js';
import { isShortcut, moveFocus } from '../scorecard/arrows.js';
import type { Table } from './table.js';

/** The digit or Latin letter of a key; by its position where the layout needs Shift for digits or has no such letters. */
const characterOf = ({ key, code }: KeyboardEvent): string =>
  /^\w$/.test(key) || key[1] ? key : code.replace(/^(Digit|Key)/, '');

/** 1 to 10 for the keys 1 to 9 and 0, else 0. */
export const numberOf = (event: KeyboardEvent): number => [...'1234567890'].indexOf(characterOf(event)) + 1;

/** What a person may do now, and doing it. Clicks and keys both come here. */
export class Controls {
  readonly #table: Table;

  constructor(table: Table) {
    this.#table = table;
  }

  /** Whether a person is in turn, and the dice are at rest. */
  get free(): boolean {
    return !this.#table.tumble.frame && !this.#table.computerLevel;
  }

  /** Whether the one in turn enters real dice. */
  get onPad(): boolean {
    const { engine, settings } = this.#table;
    const { status, player } = engine.state;
    return settings.on('scorePad') && status !== 'over' && !engine.players[player].computer;
  }

  get canHold(): boolean {
    const { dice, rollsLeft } = this.#table.engine.state;
    return this.free && !this.onPad && !!dice[0] && rollsLeft > 0;
  }

  get canRoll(): boolean {
    const { status, held, rollsLeft } = this.#table.engine.state;
    return this.free && !this.onPad && (status === 'over' || (rollsLeft > 0 && held.includes(false)));
  }

  get canScore(): boolean {
    return this.free && !!this.#table.engine.state.dice[0] && !(this.onPad && this.#table.pad.value?.unfinished);
  }

  get canUndo(): boolean {
    const { engine, tumble } = this.#table;
    const { canUndo, cards } = engine.state;
    const humanHasScored = cards.some(({ boxes }, seat) => !engine.players[seat].computer && Object.keys(boxes)[0]);
    return canUndo && humanHasScored && !tumble.frame;
  }

  pressDie(index: number): void {
    const { engine, pad } = this.#table;
    if (this.onPad) pad.value?.select(index);
    else if (this.canHold) engine.hold(index, !engine.state.held[index]);
  }

  roll(): void {
    const table = this.#table;
    if (!this.canRoll) return;
    // Asking the element brings an unstarted daily game up to date, should midnight have passed.
    const { status } = table.host.engine.state;
    if (status !== 'over') return table.engine.roll({ keepHolds: table.settings.on('keepHolds') });
    table.session.startNext();
    if (table.engine.state.status === 'ready' && !this.onPad) table.engine.roll();
  }

  score(category: string): void {
    if (this.canScore && has(this.#table.engine.state.options, category)) this.write(category);
  }

  /** Writes a box for whoever is in turn, and rolls for the next. */
  write(category: string): void {
    const table = this.#table;
    const { engine } = table;
    engine.score(category);
    // A listener, or another tab, may have moved on already.
    if (engine === table.engine && !engine.state.dice[0] && !this.onPad && !table.settings.on('manualRoll'))
      engine.roll();
  }

  /** Goes back to the latest box that a person wrote. */
  undo(): void {
    const { engine } = this.#table;
    while (this.canUndo && engine === this.#table.engine) {
      engine.undo();
      if (!this.#table.computerLevel) return;
    }
  }

  key(event: KeyboardEvent): void {
    const table = this.#table;
    if (isShortcut(event)) return;
    moveFocus(table.host.shadowRoot!.querySelector('yahtzee-scorecard')!, event);

    const number = numberOf(event);
    const isRoll = /^r$/i.test(characterOf(event));
    // A key that is kept down must not spend the next roll or the next player's box.
    if (number || isRoll || (event.repeat && event.key === 'Enter')) event.preventDefault();
    if (event.repeat) return;

    if (isRoll) this.roll();
    else if (number && number <= table.engine.rules.dice && this.canHold) {
      const { t, engine } = table;
      const { dice, held } = engine.state;
      const now = t.text(held[number - 1] ? 'dieFree' : 'dieHeld');
      table.narrator.say(`${t.text('dieAt', { number })}: ${t.number(dice[number - 1]!)}, ${now}.`);
      this.pressDie(number - 1);
    }
  }
}
