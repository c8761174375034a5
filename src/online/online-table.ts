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

export interface TableSetup {
  connection: GameConnection;
  sender: ActionSender;
  /** Absent for somebody who only watches. */
  key?: SeatKey;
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
    for (const move of this.backlog.flatMap(movesOf)) this.engine.apply(this.engine.confirm(move));
    this.#shown = this.log.length;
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
    const { sender, key } = this.setup;
    if (!this.isOwnTurn || this.#isBusy) {
      throw new LogError('not-your-turn', "It is another player's turn, or the last move is still on its way.");
    }
    sender.send(action, key!.token);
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
    this.#shown = event.n;
    this.#rollsNext = event.type === 'score' && this.setup.isInView();
    const move = movesOf(event).at(-1)!;
    const keepHolds = move.type === 'roll' && this.#isOwn(event) && this.setup.options().keepHolds;
    turn.apply(this.engine.confirm(keepHolds ? { ...move, keepHolds } : move));
    this.#catchingUp &&= this.backlog.length > 0;
  }

  #beginTurn(turn: Turn): void {
    this.#rollsNext = false;
    if (this.isOwnTurn && !this.#isBusy && !this.setup.options().manualRoll) turn.roll();
  }
}
