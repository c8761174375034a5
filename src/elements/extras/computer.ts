import type { ReactiveController } from 'lit';
import type { GameState } from '../../engine/types.js';
import { diceToKeep, plainMove, type Choice } from './heuristic.js';
import type { Table } from '../game/table.js';

/** In milliseconds. */
const [TAKE_OVER_AFTER, SECOND_TAP] = [2500, 800];

/** Plays the computers' turns, a step at a time. Each step follows from the state alone, so a reload resumes it. */
export class ComputerController implements ReactiveController {
  readonly #table: Table;
  #hurried = false;
  #plannedFor?: GameState;
  #timer?: number;
  /** The latest state that came from another tab. */
  #followed?: GameState;
  #hurriedAt = -Infinity;

  constructor(table: Table) {
    this.#table = table;
    table.host.addController(this);
    table.host.shadowRoot!.addEventListener('click', this.#guardHint, true);
  }

  get hurried(): boolean {
    return this.#hurried && !!this.#table.computerLevel;
  }

  /** Drops the pauses until a person's turn. */
  hurry(): void {
    this.#hurried = true;
    this.#hurriedAt = performance.now();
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
    const duration = attributes.get('rollDuration');
    // The tab that made the last move makes the next, and shows it properly. This one steps in only if that one stops.
    const deference = state === this.#followed ? duration + TAKE_OVER_AFTER : 0;
    const pause = this.#hurried ? 0 : Math.min(Math.max(duration, 350), 1000) + deference;
    this.#plannedFor = state;
    this.#timer = setTimeout(() => this.#step(choice), pause);
  }

  hostConnected(): void {
    addEventListener('storage', this.#onStorage);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
    this.#cancel();
  }

  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key !== this.#table.store.key) return;
    this.#followed = this.#table.engine.state;
    this.#cancel();
    this.#table.update();
  };

  /** Hurry turns into Hint under the player's finger, and an impatient second tap must not cost a high score. */
  readonly #guardHint = (event: Event): void => {
    const onHint = (event.target as Element).closest('[part=hint-button]');
    if (onHint && performance.now() - this.#hurriedAt < SECOND_TAP) event.stopPropagation();
  };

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
