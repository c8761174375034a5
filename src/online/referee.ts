import { isOver, play, playerInTurn, startGame, type Position } from '../engine/position.js';
import type { Move } from '../engine/types.js';
import { has } from '../rules/data.js';
import { resolveRules } from '../rules/resolve.js';
import type { Rules } from '../rules/types.js';
import {
  isId,
  isMove,
  LogError,
  MAX_NAME_LENGTH,
  MAX_SEATED,
  MIN_SEATED,
  OVERDUE_AFTER_MS,
  SKIPS_BEFORE_RELEASE,
  type LogErrorCode,
  type OnlineEvent,
  type Pace,
  type TryOf,
} from './protocol.js';
import { TurnTimer } from './turn-timer.js';

/** Somebody who has joined a game. */
export interface OnlineSeat {
  readonly name: string;
  /** Whether they have left or been released. Once the game has started, the server plays for such a seat. */
  readonly away: boolean;
  /** How many of their turns have been skipped since they last wrote a box or returned. */
  readonly skips: number;
  /** Present if the host has freed the seat, which then stays away. */
  readonly isRemoved?: true;
}

type EventOf<Type> = Extract<OnlineEvent, { type: Type }>;

function check(condition: unknown, code: LogErrorCode, message: string): asserts condition {
  if (!condition) throw new LogError(code, message);
}

/** The server cleans a new name. One that it has stored need only be text. */
export function checkName(name: unknown): string {
  const fits = typeof name === 'string' && name.trim() && [...name].length <= MAX_NAME_LENGTH;
  check(fits, 'bad-name', `A name must have 1 to ${MAX_NAME_LENGTH} visible characters.`);
  return name;
}

/** The engine's moves that an event stands for. Holds travel with their roll. */
export function movesOf(event: OnlineEvent): Move[] {
  if (event.type === 'score') return [{ type: 'score', category: event.category }];
  if (event.type !== 'roll') return [];
  const roll: Move = { type: 'roll', faces: event.faces };
  return event.held.length ? [{ type: 'hold', held: event.held }, roll] : [roll];
}

/**
 * What an online game's events add up to. It is the one judge of what may happen next: the server offers it each
 * action before storing it, and the widget offers it each event that the server sends. It keeps no history, so it is
 * as small at the end of a game as at the start.
 */
export class Referee {
  /** The number of the latest event. */
  length: number = 0;
  /** Present from the first event on. */
  rules?: Rules;
  pace: Pace = 'slow';
  /** Present if the game is a try in a league. */
  tryOf?: TryOf;
  seats: readonly OnlineSeat[] = [];
  /** The seats that play, in turn order. Empty until the game starts. */
  playingSeats: readonly number[] = [];
  /** Present once the game has started. Its cards are those of `playingSeats`. */
  position?: Position;
  /** Whether the turn in hand has been skipped, so that the server is to play it. */
  isSkipping: boolean = false;
  timer: TurnTimer = new TurnTimer();
  /** The id of the game that follows this one. */
  rematch?: string;

  /** The seats whose owners are not away. */
  get presentSeats(): number[] {
    return (this.position ? this.playingSeats : [...this.seats.keys()]).filter((seat) => !this.seats[seat].away);
  }

  /** The seat that starts the game, and may remove others. It passes to the next in line while its owner is away. */
  get host(): number | undefined {
    return this.presentSeats[0];
  }

  get isOver(): boolean {
    return !!this.position && isOver(this.rules!, this.position);
  }

  /** Nobody is in turn before the start or after the end. */
  get seatInTurn(): number | undefined {
    const { position } = this;
    return position && !this.isOver ? this.playingSeats[playerInTurn(position)] : undefined;
  }

  /** Whether the seat in turn has been skipped so often that it can be released, once this turn is overdue too. */
  get isReleasable(): boolean {
    const seat = this.seatInTurn;
    return seat !== undefined && this.seats[seat].skips >= SKIPS_BEFORE_RELEASE;
  }

  /** When the turn in hand is overdue. `now` is the server's time. */
  overdueAt(now: number): number {
    return this.timer.turnBegan(now) + OVERDUE_AFTER_MS[this.pace];
  }

  /**
   * Throws unless the seat `by` may skip or release `seat` at this time. Only the server asks, before it writes such an
   * event. One that is in a log stands, whatever the clock says later.
   */
  checkOverdue(type: 'skip' | 'release', seat: number, by: number, now: number): void {
    this.#checkNoTry();
    this.#checkSeat(seat);
    this.#checkOpponent(seat, by);
    const limit = this.pace === 'live' ? 'two minutes' : 'three days';
    check(now >= this.overdueAt(now), 'too-early', `In a ${this.pace} game, a turn is overdue after ${limit}.`);
    check(type === 'skip' || this.isReleasable, 'too-early', 'A seat can be released only after two skips in a row.');
  }

  /** Adds the next event. It trusts nothing, and throws a `LogError` or a `YahtzeeError` without changing anything. */
  add(event: OnlineEvent): void {
    const n = this.length + 1;
    check(event?.n === n && Number.isFinite(event.at), 'bad-event', `Event ${n} is missing, or has no time.`);
    check((event.type === 'create') === (n === 1), 'bad-event', 'The first event, and no other, creates the game.');
    if (event.type === 'create' || event.type === 'join') this.#join(event);
    else this.#act(event);
    const { type, seat, at } = event;
    this.timer.note(at, type === 'start' || type === 'score' || (type === 'return' && seat === this.seatInTurn));
    this.length = n;
  }

  #join(event: EventOf<'create' | 'join'>): void {
    check(!this.position, 'already-started', 'The game has started, so there is no seat to take. You can watch it.');
    this.#checkNoTry();
    this.#checkRoom();
    check(event.seat === this.seats.length, 'bad-event', 'Seats are numbered in the order of joining.');
    const name = checkName(event.name);
    if (event.type === 'create') {
      const { rules, pace = 'slow', league, day = '' } = event;
      check(has(OVERDUE_AFTER_MS, pace), 'bad-event', 'A game is slow or live.');
      const isDated = isId(league) && /^\d{4}-\d\d-\d\d$/.test(day);
      check(league === undefined || isDated, 'bad-event', 'A try names its league and its day.');
      this.rules = resolveRules(rules);
      this.pace = pace;
      if (league) this.tryOf = { league, day };
    }
    this.seats = [...this.seats, { name, away: false, skips: 0 }];
  }

  #act(event: OnlineEvent): void {
    const { seat } = event;
    this.#checkSeat(seat);
    if (!isMove(event) && event.type !== 'start') this.#checkNoTry();
    switch (event.type) {
      case 'start':
        return this.#start(event);
      case 'roll':
      case 'score':
        return this.#move(event);
      case 'rename':
        return this.#changeSeat(seat, { name: checkName(event.name) });
      case 'remove':
        return this.#remove(event);
      case 'leave':
        this.#checkPresent(seat);
        return this.#changeSeat(seat, { away: true });
      case 'return':
        check(this.seats[seat].away, 'not-away', 'This seat is not away.');
        if (!this.position) this.#checkRoom();
        return this.#changeSeat(seat, { away: false, skips: 0 });
      case 'skip':
        this.#checkOpponent(seat, event.by);
        this.isSkipping = true;
        return this.#changeSeat(seat, { skips: this.seats[seat].skips + 1 });
      case 'release':
        this.#checkOpponent(seat, event.by);
        return this.#changeSeat(seat, { away: true });
      case 'rematch':
        check(this.isOver, 'not-over', 'A rematch has to wait for the end of this game.');
        check(!this.rematch, 'already-rematched', 'This game has a rematch already.');
        check(isId(event.game), 'bad-event', 'A rematch names the new game.');
        this.rematch = event.game;
        return;
      default:
        throw new LogError('bad-event', `Event ${event.n} is of an unknown type.`);
    }
  }

  #start({ seat, seats }: EventOf<'start'>): void {
    check(!this.position, 'already-started', 'The game has started already.');
    const present = this.presentSeats;
    // Whether the host has been gone for long enough is not in the log, so that is for the server to say.
    check(present.includes(seat), 'not-host', 'Only somebody who is seated can start the game.');
    check(
      this.tryOf || present.length >= MIN_SEATED,
      'too-few-players',
      `A game needs at least ${MIN_SEATED} players.`,
    );
    const hasAll = Array.isArray(seats) && present.every((other) => seats.includes(other));
    check(hasAll && seats.length === present.length, 'bad-event', 'A game starts with all who are seated.');
    this.position = startGame(this.rules!, present.length);
    this.playingSeats = seats;
  }

  #remove({ seat, by }: EventOf<'remove'>): void {
    check(!this.position, 'already-started', 'The game has started, so no seat can be removed.');
    check(by === this.host, 'not-host', 'Only the host can remove a seat.');
    check(seat !== by, 'own-seat', 'The host cannot remove their own seat. Leave the game instead.');
    this.#changeSeat(seat, { away: true, isRemoved: true });
  }

  #move(event: EventOf<'roll' | 'score'>): void {
    const { seatInTurn } = this;
    const { type, seat, auto } = event;
    check(this.position, 'not-started', 'The game has not started yet.');
    // Once the game is over, the engine gives the reason.
    if (seatInTurn !== undefined) {
      check(seat === seatInTurn, 'not-your-turn', "It is another player's turn.");
      if (!auto) this.#checkPresent(seat);
      else check(this.isSkipping || this.seats[seat].away, 'not-away', 'The server may not play for this seat.');
    }
    check(type === 'score' || Array.isArray(event.held), 'bad-event', 'A roll lists the dice that were held.');
    this.position = movesOf(event).reduce((position, move) => play(this.rules!, position, move)[0], this.position);
    if (type !== 'score') return;
    this.isSkipping = false;
    // A roll proves nothing, since a page that has been left open makes a turn's first roll by itself.
    if (!auto && this.seats[seat].skips) this.#changeSeat(seat, { skips: 0 });
  }

  #checkOpponent(seat: number, by: number): void {
    this.#checkSeat(by);
    this.#checkPresent(by);
    check(seat === this.seatInTurn && seat !== by, 'not-in-turn', "Only another player's turn can be played for them.");
  }

  #checkSeat(seat: number): void {
    const takesPart = this.position ? this.playingSeats.includes(seat) : Number.isInteger(seat) && this.seats[seat];
    check(takesPart && !this.seats[seat].isRemoved, 'not-playing', 'This seat takes no part in the game.');
  }

  #checkPresent(seat: number): void {
    check(!this.seats[seat].away, 'away', 'This seat is away. Return to the game first.');
  }

  #checkNoTry(): void {
    check(!this.tryOf, 'not-in-try', 'A try in a league takes only rolls and boxes.');
  }

  #checkRoom(): void {
    check(this.presentSeats.length < MAX_SEATED, 'full', `All ${MAX_SEATED} seats are taken. You can watch the game.`);
  }

  #changeSeat(seat: number, change: Partial<OnlineSeat>): void {
    this.seats = this.seats.with(seat, { ...this.seats[seat], ...change });
  }
}
