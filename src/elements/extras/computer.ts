import type { ReactiveController } from 'lit';
import type { GameState } from '../../engine/types.js';
import { diceToKeep, plainMove, type Choice } from './heuristic.js';
import type { Table } from '../game/table.js';

/** Plays the computers' turns, a step at a time. Each step follows from the state alone, so a reload resumes it. */
export class ComputerController implements ReactiveController {
  readonly #table: Table;
  #hurried = false;
  #plannedFor?: GameState;
  #timer?: number;

  constructor(table: Table) {
    this.#table = table;
    table.host.addController(this);
  }

  get hurried(): boolean {
    return this.#hurried && !!this.#table.computerLevel;
  }

  /** Drops the pauses until a person's turn. */
  hurry(): void {
    this.#hurried = true;
    this.#cancel();
    this.#table.tumble.settle();
  }

  hostUpdated(): void {
    const { engine, host, tumble, panels, advisor, attributes, computerLevel: level } = this.#table;
    const { state, rules } = engine;

    this.#hurried &&= !!level;
    if (!level || !host.isConnected || tumble.frame || panels.value?.page) return this.#cancel();
    if (state === this.#plannedFor) return;
    this.#cancel();

    const advice = advisor.want();
    let choice: Choice | undefined;
    if (state.dice[0]) {
      choice = advisor.failed || advice?.hasNone ? plainMove(rules, state) : advice?.choose(level);
      if (!choice) return;
    }
    const pause = this.#hurried ? 0 : Math.min(Math.max(attributes.get('rollDuration'), 350), 1000);
    this.#plannedFor = state;
    this.#timer = setTimeout(() => this.#step(choice), pause);
  }

  hostDisconnected(): void {
    this.#cancel();
  }

  #cancel(): void {
    clearTimeout(this.#timer);
    this.#plannedFor = undefined;
  }

  #step(choice?: Choice): void {
    const table = this.#table;
    const { engine, narrator } = table;
    const { state } = engine;
    if (choice?.type === 'score') return table.controls.write(choice.category);
    const keep = diceToKeep(state, choice?.faces ?? []);
    if (`${keep}` === `${state.held}`) return engine.roll();
    if (choice!.faces.length) {
      narrator.report(() =>
        table.t.text('keeps', { name: narrator.name(state.player), faces: table.t.list(choice!.faces) }),
      );
    }
    // A page's listener may move or change the game between two holds.
    keep.forEach((held, index) => table.engine.state.dice === state.dice && engine.hold(index, held));
  }
}
