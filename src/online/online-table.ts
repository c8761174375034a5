import type { Move } from '../engine/types.js';
import type { Cancel, Clock } from '../match/clock.js';
import type { Seat, Turn } from '../match/seat.js';
import type { MatchOptions } from '../match/types.js';
import type { ActionSender } from './action-sender.js';
import type { GameConnection } from './game-connection.js';
import type { GameLog } from './game-log.js';
import { OnlineEngine } from './online-engine.js';
import { isMove, LogError, type OnlineAction, type OnlineEvent } from './protocol.js';
import { movesOf } from './referee.js';
import type { SeatKey } from './server-api.js';

type MoveEvent = Extract<OnlineEvent, { type: 'roll' | 'score' }>;

/** With more moves than this to show, nobody wants to sit through them. It is two turns. */
const MAX_BACKLOG = 8;

/** The dice that the player holds. The server hears of them only with the next roll. */
export interface Holds {
  /** The number of the event that rolled them. */
  readonly roll: number;
  readonly dice: readonly number[];
}

export interface TableSetup {
  connection: GameConnection;
  sender: ActionSender;
  /** Absent for somebody who only watches. */
  key?: SeatKey;
  /** Those that the player had when this game was last on screen. */
  holds?: Holds;
  clock: Clock;
  options(): Pick<MatchOptions, 'keepHolds' | 'manualRoll' | 'rollDuration'>;
  isInView(): boolean;
}

/**
 * A started online game as this screen shows it: an engine, and a seat for each player. The log may be ahead of the
 * engine, because the seats show its moves one at a time, at a pace that people can follow.
 */
export class OnlineTable {
  readonly log: GameLog;
  readonly engine: OnlineEngine;
  readonly seats: readonly Seat[];
  /** The engine's index of the person at this screen, if they play. */
  readonly player?: number;
  /** For each player, the ids of the boxes on show that the server wrote. */
  readonly serverBoxes: readonly Set<string>[];
  readonly #events: readonly OnlineEvent[];
  /** The number of the latest event that the engine has been given. */
  #shown = 0;
  #offer?: { turn: Turn; since: number };
  #cancelStep?: Cancel;
  /** Whether a box has just been written in view, after which the next player's dice roll without a press. */
  #rollsNext = false;
  /** Whether moves are shown without pauses until the backlog is empty. */
  #catchingUp = false;

  constructor(private readonly setup: TableSetup) {
    const { connection, key } = setup;
    this.log = connection.log;
    this.#events = connection.events;
    const { rules, players } = this.log.engine!;
    const player = this.log.playingSeats.findIndex((seat) => seat === key?.seat);
    this.player = player < 0 ? undefined : player;
    this.engine = new OnlineEngine({ rules, players, seed: connection.game }, (action) => this.#request(action));
    this.seats = players.map((_, index) => this.#createSeat(index));
    this.serverBoxes = players.map(() => new Set());
    this.#replay();
  }

  /** The moves that the screen has yet to show. */
  get backlog(): MoveEvent[] {
    return this.#events.slice(this.#shown).filter(isMove);
  }

  /** Whether the screen has caught up, and the game waits for the person here. */
  get isOwnTurn(): boolean {
    const { status, player } = this.engine.state;
    return status !== 'over' && this.seats[player].isLocal && !this.backlog.length;
  }

  /** Absent unless it is the player's turn and the dice have been rolled. */
  get holds(): Holds | undefined {
    const latest = this.#events.findLast(isMove);
    if (latest?.type !== 'roll' || !this.isOwnTurn) return;
    const { held } = this.engine.state;
    return { roll: latest.n, dice: [...held.keys()].filter((die) => held[die]) };
  }

  /** Plans the next step. Call it whenever the log has grown. */
  advance(): void {
    const { backlog } = this;
    this.#catchingUp ||= backlog.length > (this.setup.isInView() ? MAX_BACKLOG : 0);
    this.#cancelStep?.();
    if (!this.#offer) return;
    const { turn, since } = this.#offer;
    const [event] = backlog;
    if (event) {
      this.#schedule(since + this.#pauseBefore(event, turn) - performance.now(), () => this.#show(event, turn));
    } else if (this.#rollsNext) {
      this.#schedule(0, () => this.#beginTurn(turn));
    }
  }

  /** Makes all the moves so far at once, and holds the dice that the player held. */
  #replay(): void {
    const { engine, backlog, setup } = this;
    for (const event of backlog) {
      for (const hold of movesOf(event).slice(0, -1)) engine.apply(hold);
      engine.apply(this.#take(event, event === backlog.at(-1)));
    }
    if (setup.holds && setup.holds.roll === this.holds?.roll && engine.state.rollsLeft) {
      engine.apply({ type: 'hold', held: setup.holds.dice.filter((die) => die < engine.rules.dice) });
    }
  }

  /** Counts an event as shown, and gives its roll or its box for the engine. */
  #take(event: MoveEvent, mayKeepHolds: boolean): Move {
    this.#shown = event.n;
    if (event.type === 'score' && event.auto) this.serverBoxes[this.engine.state.player].add(event.category);
    const move = movesOf(event).at(-1)!;
    const keepHolds = mayKeepHolds && move.type === 'roll' && this.#isOwn(event) && this.setup.options().keepHolds;
    return this.engine.confirm(keepHolds ? { ...move, keepHolds } : move);
  }

  #createSeat(player: number): Seat {
    const { log } = this;
    const isLocal = (): boolean => player === this.player && !log.seats[log.playingSeats[player]].away;
    const isBusy = (): boolean => this.#isBusy;
    const isCatchingUp = (): boolean => this.#catchingUp;
    return {
      isOnline: true,
      get isLocal() {
        return isLocal();
      },
      get isBusy() {
        return isBusy();
      },
      get isCatchingUp() {
        return isCatchingUp();
      },
      takeTurn: (turn) => {
        this.#offer = { turn, since: performance.now() };
        this.advance();
        return () => {
          this.#offer = undefined;
          this.#cancelStep?.();
        };
      },
      leave() {},
    };
  }

  get #isBusy(): boolean {
    const { sender, connection } = this.setup;
    return sender.isSending || this.backlog.length > 0 || connection.hasFailed || connection.log !== this.log;
  }

  #request(action: OnlineAction): void {
    const { sender } = this.setup;
    if (!this.isOwnTurn || this.#isBusy) {
      throw new LogError('not-your-turn', "It is another player's turn, or the last move is still on its way.");
    }
    sender.send(action);
  }

  #isOwn(event: MoveEvent): boolean {
    return event.seat === this.setup.key?.seat && !event.auto;
  }

  /** People take their own time between moves, but the server makes a whole turn at once. */
  #pauseBefore(event: MoveEvent, { pause }: Turn): number {
    if (this.#isOwn(event) || this.#catchingUp) return 0;
    return event.auto ? pause : Math.min(pause, this.setup.options().rollDuration / 2);
  }

  /** A hidden tab gets few timers, so a step without a pause does without one. */
  #schedule(milliseconds: number, step: () => void): void {
    if (milliseconds > 0) {
      this.#cancelStep = this.setup.clock.after(milliseconds, step);
      return;
    }
    let cancelled = false;
    this.#cancelStep = () => void (cancelled = true);
    queueMicrotask(() => cancelled || step());
  }

  #show(event: MoveEvent, turn: Turn): void {
    if (event.type === 'roll') {
      const held = turn.state.held.map((_, die) => event.held.includes(die));
      // The holds are a step of their own, so that they are seen before the other dice tumble.
      if (String(held) !== String(turn.state.held)) {
        return this.#isOwn(event) ? turn.apply({ type: 'hold', held: event.held }) : turn.keep(held);
      }
    }
    this.#rollsNext = event.type === 'score' && this.setup.isInView();
    turn.apply(this.#take(event, true));
    this.#catchingUp &&= this.backlog.length > 0;
  }

  #beginTurn(turn: Turn): void {
    this.#rollsNext = false;
    if (this.isOwnTurn && !this.#isBusy && !this.setup.options().manualRoll) turn.roll();
  }
}
