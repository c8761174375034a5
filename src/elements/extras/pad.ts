import { css, html, type TemplateResult } from 'lit';
import type { GameState } from '../../engine/types.js';
import { times } from '../../rules/data.js';
import { numberOf } from '../game/controls.js';
import type { Table } from '../game/table.js';
import { button } from '../game/view.js';
import { isShortcut } from '../scorecard/arrows.js';
import { equip } from './equip.js';

const styles = css`
  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(40px, 2.5em), 1fr));
    gap: 0.2em;
  }

  [part='pad-key'] {
    min-height: max(44px, 2.2em);
    border: 1px solid transparent;
    border-radius: var(--_small-radius);
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: inset 0 -0.15em #0004;
    font-size: 1.25em;
    font-weight: 800;
  }

  [part='pad-key'][aria-disabled='true'] {
    opacity: 0.42;
  }

  .keys + .actions button {
    min-height: max(24px, 2em);
  }

  .actions [part='pad-delete'] {
    flex: 3 1 6em;
  }

  .side:has(.keys) ~ yahtzee-scorecard {
    --_least: 1.625em;
  }

  .side:has(.keys) + .seats + yahtzee-scorecard {
    --_least: 1.5em;
  }

  .cursor {
    outline: 0.15em solid;
    outline-offset: 0.12em;
    border-radius: var(--yahtzee-die-radius, 22%);
  }
`;

/** The score pad: takes the faces of real dice one by one, and gives them to the engine once all are there. */
export default class Pad {
  readonly #table: Table;
  /** The engine's dice that the draft started from. Any other move ends the draft. */
  #base?: GameState['dice'];
  #faces: (number | null)[] = [];
  #cursor?: number;

  constructor(table: Table) {
    this.#table = table;
    equip(table, styles);
    table.host.addEventListener('keydown', (event) => this.#onKey(event));
  }

  get faces(): readonly (number | null)[] {
    const { dice } = this.#table.engine.state;
    if (dice !== this.#base) {
      this.#base = dice;
      this.#faces = [...dice];
      this.#cursor = undefined;
    }
    return this.#faces;
  }

  /** The die that the next face goes to: the one picked, else the first blank one. -1 if there is neither. */
  get cursor(): number {
    const blank = this.faces.indexOf(null);
    return this.#cursor ?? blank;
  }

  get unfinished(): boolean {
    return this.faces.includes(null);
  }

  get prompt(): string {
    const { t } = this.#table;
    const { cursor } = this;
    if (cursor < 0) return t.text('padDone');
    return this.faces[cursor] ? t.text('padCorrect', { number: cursor + 1 }) : t.text('padAsk');
  }

  select(index: number): void {
    this.#cursor = this.cursor === index ? undefined : index;
    this.#table.narrator.say(this.prompt);
    this.#table.update();
  }

  type(face: number): void {
    const table = this.#table;
    const { t, engine, narrator } = table;
    if (face > engine.rules.sides || table.tumble.frame) return;
    // Typing on after the last die starts the row again.
    if (this.cursor < 0) this.#faces.fill(null);
    const at = this.cursor;
    this.#faces[at] = face;
    this.#cursor = undefined;
    if (!this.unfinished) return engine.enter(this.#faces as number[]);
    narrator.say(`${t.text('dieAt', { number: at + 1 })}: ${t.number(face)}.`);

    table.update();
  }

  /** Blanks the picked die, or else the last one that has a face. */
  erase(): void {
    const { t, narrator } = this.#table;
    const at = this.faces[this.cursor] ? this.cursor : this.faces.findLastIndex(Boolean);
    if (at < 0) return;
    this.#faces[at] = null;
    this.#cursor = undefined;
    narrator.say(`${t.text('dieAt', { number: at + 1 })}: ${t.text('dieBlank')}.`);
    this.#table.update();
  }

  #onKey(event: KeyboardEvent): void {
    const { controls, panels } = this.#table;
    if (!controls.onPad || panels.value?.page || isShortcut(event) || event.repeat) return;
    const number = numberOf(event);
    if (number) this.type(number);
    if (event.key !== 'Backspace') return;
    event.preventDefault();
    this.erase();
  }

  renderKeys(): TemplateResult {
    const { t, engine, controls } = this.#table;
    return html`<div class="keys" role="group" aria-label=${t.text('padKeys')}>
      ${times(engine.rules.sides, (index) => button('pad-key', t.number(index + 1), controls.onPad, () => this.type(index + 1)))}
    </div>`;
  }

  renderDelete(): TemplateResult {
    return button('pad-delete', this.#table.t.text('padDelete'), this.faces.some(Boolean), () => this.erase());
  }
}
