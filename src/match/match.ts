import type { YahtzeeEngine } from '../engine/engine.js';
import type { GameState, Listener, Player } from '../engine/types.js';
import { has } from '../rules/data.js';
import type { Cancel, Clock } from './clock.js';
import { diceOrder } from './dice-order.js';
import { PadEntry } from './pad-entry.js';
import { findRefusals, undoRefusal } from './refusals.js';
import { animateRoll } from './roll-animation.js';
import { isUnderWay, type Seat } from './seat.js';
import { TurnTaker } from './turn-taker.js';
import type { MatchEvent, MatchOptions, MatchView } from './types.js';

/** What a match is made from. */
export interface MatchSetup {
  engine: YahtzeeEngine;
  /** The engine's players, with whatever the screen knows about them besides. */
  players?: readonly Player[];
  /** One for each of the engine's players. */
  seats: readonly Seat[];
  options: MatchOptions;
  clock: Clock;
  /** Asked at each roll. If so, the dice settle at once. */
  prefersReducedMotion(): boolean;
  /** Whether another tab made the last move, and so should make the computer's next one too. */
  fromOtherTab?: boolean;
  /** Faces that were typed before this match took over from another, in the same turn. */
  pad?: PadEntry;
  /** Called with each new view, before the event that explains it. */
  onView(view: MatchView): void;
  onEvent(event: MatchEvent): void;
}

type MoveFacts = Pick<MatchEvent, 'before' | 'state' | 'local' | 'hurried'>;

/** A roll that the engine has made and the screen has yet to show. */
interface RollInMotion {
  readonly facts: MoveFacts;
  readonly entered: boolean;
  falseDice?: GameState['dice'];
  cancel?: Cancel;
  undoPending?: boolean;
}

/**
 * One game in progress: who may move, the roll in motion, and the seats that move by themselves. It knows no DOM.
 * All moves go through the engine and come back by its listener, so that a script's move shows like a click.
 */
export class Match {
  view!: MatchView;
  readonly #setup: MatchSetup;
  readonly #engine: YahtzeeEngine;
  readonly #turns: TurnTaker;
  #options: MatchOptions;
  /** The latest state that the engine has told of. */
  #state: GameState;
  #roll?: RollInMotion;
  #pad: PadEntry;
  #visitedPlayer?: number;
  #unsubscribe?: Cancel;

  constructor(setup: MatchSetup) {
    const { engine, seats } = setup;
    this.#setup = setup;
    this.#engine = engine;
    this.#options = setup.options;
    this.#state = engine.state;
    this.#pad = setup.pad ?? new PadEntry(engine.state.dice);
    this.#turns = new TurnTaker(seats, setup.fromOtherTab ? engine.state : undefined, {
      keep: (held) => this.#keep(held),
      roll: () => engine.roll(),
      score: (category) => this.#writeBox(category),
      apply: (move) => engine.apply(move),
      onProgress: () => this.#publish(),
    });
    this.view = this.#describe();
  }

  /** Whether the engine has moved on while the match was stopped. Such a match must be replaced, not started. */
  get isOutdated(): boolean {
    return this.#state !== this.#engine.state;
  }

  /** Starts to follow the engine, and lets the seats move. */
  start(): void {
    this.#unsubscribe ??= this.#engine.subscribe(this.#onMove);
    this.#refresh();
  }

  /** Lets go of the engine, the timers and the solver. A roll in motion is never announced. */
  stop(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.#roll?.cancel?.();
    this.#roll = undefined;
    this.#turns.stop();
  }

  configure(options: MatchOptions): void {
    this.#options = options;
    this.#refresh();
  }

  toggleHold(index: number): void {
    if (!this.view.refusals.hold) this.#engine.hold(index, !this.#state.held[index]);
  }

  /** Holds exactly these dice. */
  holdOnly(held: readonly boolean[]): void {
    if (!this.view.refusals.hold) this.#holdEach(held);
  }

  roll(): void {
    if (!this.view.refusals.roll) this.#engine.roll({ keepHolds: this.#options.keepHolds });
  }

  score(category: string): void {
    if (!this.view.refusals.score && has(this.#state.options, category)) this.#writeBox(category);
  }

  /** Goes back to the latest box that a person here wrote. During a roll, it does so once the dice settle. */
  undo(): void {
    const engine = this.#engine;
    const { seats } = this.#setup;
    if (undoRefusal(engine.state, seats)) return;
    if (this.#roll?.falseDice) {
      this.#roll.undoPending = true;
      return this.#publish();
    }
    // A listener may replace the game, or take boxes back itself, between two steps.
    do engine.undo();
    while (this.#unsubscribe && !seats[engine.state.player].isLocal && !undoRefusal(engine.state, seats));
  }

  /** Drops the pauses until it is a person's turn. */
  hurry(): void {
    if (!this.view.waitingForOthers) return;
    this.#turns.hurry();
    this.settle();
    this.#refresh();
  }

  /** Brings up a player's card until the dice change. Without a player, goes back to the one in turn. */
  showCard(player?: number): void {
    if (this.view.rolling) return;
    this.#visitedPlayer = player;
    this.#publish();
  }

  /** On the score pad: shows these faces, and hands them to the engine if they are new and every die has one. */
  setPad(pad: PadEntry): void {
    if (!this.view.pad) return;
    if (pad.isComplete && pad.faces !== this.#pad.faces) return void this.#engine.enter(pad.faces as number[]);
    this.#pad = pad;
    this.#publish();
  }

  /** Ends the roll in motion now, if there is one. */
  settle(): void {
    const roll = this.#roll;
    if (!roll) return;
    roll.cancel?.();
    this.#roll = undefined;
    this.#announce({ ...roll.facts, hurried: this.#turns.hurried, type: 'roll-settled', entered: roll.entered });
    // If anybody has moved since the press, the undo would take back another box than the one that was meant.
    if (roll.undoPending && this.#unsubscribe && this.#engine.state === roll.facts.state) this.undo();
  }

  readonly #onMove: Listener = (state, move) => {
    this.settle();
    if (!this.#unsubscribe) return;
    const before = this.#state;
    const facts = { before, state, local: this.#setup.seats[before.player].isLocal, hurried: this.#turns.hurried };
    this.#state = state;
    if (move.type === 'hold') return this.#announce({ ...facts, type: 'held' });

    this.#pad = new PadEntry(state.dice);
    this.#visitedPlayer = undefined;
    if (move.type === 'score') this.#announce({ ...facts, type: 'scored', category: move.category });
    else if (move.type === 'undo') this.#announce({ ...facts, type: 'undone' });
    else this.#startRoll({ facts, entered: move.type === 'enter' });
  };

  #startRoll(roll: RollInMotion): void {
    const { facts, entered } = roll;
    const duration = this.#options.rollDuration;
    const animated = !entered && !facts.hurried && duration > 0 && !this.#setup.prefersReducedMotion();
    this.#roll = roll;
    if (animated) {
      const onFrame = (dice: GameState['dice']): void => {
        roll.falseDice = dice;
        this.#publish();
      };
      const { sides } = this.#engine.rules;
      const animation = { before: facts.before, sides, duration, onFrame, onEnd: () => this.settle() };
      roll.cancel = animateRoll(animation, this.#setup.clock);
    }
    this.#announce({ ...facts, type: 'roll-started', animated });
    if (!animated) this.settle();
  }

  #writeBox(category: string): void {
    const engine = this.#engine;
    engine.score(category);
    // A listener, or another tab, may have moved on already.
    if (this.#unsubscribe && !engine.state.dice[0] && !this.view.pad && !this.#options.manualRoll) engine.roll();
  }

  #keep(held: readonly boolean[]): void {
    const state = this.#state;
    const faces = (state.dice as number[]).filter((_, index) => held[index]).sort((a, b) => a - b);
    this.#setup.onEvent({ type: 'keeping', faces, before: state, state, local: false, hurried: this.#turns.hurried });
    this.#holdEach(held);
  }

  #holdEach(held: readonly boolean[]): void {
    const { dice } = this.#state;
    held.forEach((isHeld, index) => {
      // A listener may move or replace the game between two holds.
      if (this.#unsubscribe && this.#engine.state.dice === dice) this.#engine.hold(index, isHeld);
    });
  }

  #announce(event: MatchEvent): void {
    this.#refresh();
    this.#setup.onEvent(event);
  }

  #refresh(): void {
    const { paused, rollDuration } = this.#options;
    this.#turns.update(this.#state, !!this.#unsubscribe && !this.#roll && !paused, rollDuration);
    this.#publish();
  }

  #publish(): void {
    this.view = this.#describe();
    this.#setup.onView(this.view);
  }

  #describe(): MatchView {
    const { rules } = this.#engine;
    const { seats, players = this.#engine.players } = this.#setup;
    const state = this.#state;
    const roll = this.#roll;
    const rolling = !!roll?.falseDice;
    const { isLocal } = seats[state.player];
    const entry = rolling ? new PadEntry(roll.falseDice!) : this.#pad;
    const pad = this.#options.scorePad && isLocal && state.status !== 'over' ? entry : undefined;
    const leader = state.winners[0] ?? state.player;
    // The card that has just been written on stays up while the next player's first roll tumbles.
    const isFirstRoll = rolling && !roll.facts.before.dice[0] && (state.round > 1 || state.player > 0);
    const usualPlayer = isFirstRoll ? (state.player + players.length - 1) % players.length : leader;
    return {
      rules,
      players,
      state: rolling ? { ...state, dice: roll.falseDice!, held: roll.facts.before.held, options: {} } : state,
      // Tumbling dice stay where they were, and real dice stay where they were typed.
      diceOrder: diceOrder(rolling ? roll.facts.before.dice : state.dice, this.#options.sortDice && !pad),
      rolling,
      waitingForOthers: isUnderWay(state, seats) && !isLocal,
      thinking: this.#turns.progress,
      viewedPlayer: this.#visitedPlayer ?? usualPlayer,
      visiting: (this.#visitedPlayer ?? leader) !== leader,
      // A card keeps its boxes in the order in which they were written.
      newestBoxes: state.cards.map(({ boxes }) => Object.keys(boxes).at(-1)),
      pad,
      undoPending: !!roll?.undoPending,
      refusals: findRefusals({ state, seats, rolling, pad }),
    };
  }
}
