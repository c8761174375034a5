import { YahtzeeEngine, type Move, type Rules } from '../engine/index.js';
import {
  isId,
  LogError,
  MAX_NAME_LENGTH,
  MAX_SEATED,
  MIN_SEATED,
  RELEASE_AFTER_MS,
  type LogErrorCode,
  type OnlineEvent,
} from './protocol.js';

/** Somebody who has joined a game. */
export interface OnlineSeat {
  readonly name: string;
  /** Whether they have left or been released. Once the game has started, the server plays for such a seat. */
  readonly away: boolean;
}

type EventOf<Type> = Extract<OnlineEvent, { type: Type }>;

function check(condition: unknown, code: LogErrorCode, message: string): asserts condition {
  if (!condition) throw new LogError(code, message);
}

function checkName(name: unknown): string {
  const fits = typeof name === 'string' && name.trim() && [...name].length <= MAX_NAME_LENGTH;
  check(fits, 'bad-name', `A name must be text of 1 to ${MAX_NAME_LENGTH} characters.`);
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
 * action before storing it, and the widget offers it each event that the server sends.
 */
export class GameLog {
  /** The number of the latest event. */
  length: number = 0;
  /** Present from the first event on. */
  rules?: Rules;
  seats: readonly OnlineSeat[] = [];
  /** The seats that play, in turn order. Empty until the game starts. */
  playingSeats: readonly number[] = [];
  /** Present once the game has started. Its players are `playingSeats`, and its seed is the game's id. */
  engine?: YahtzeeEngine;
  /** When the seat in turn got the turn, or came back to it. */
  turnBeganAt: number = 0;
  /** The id of the game that follows this one. */
  rematch?: string;

  constructor(readonly id: string) {}

  /** The seats whose owners are not away. */
  get presentSeats(): number[] {
    return (this.engine ? this.playingSeats : [...this.seats.keys()]).filter((seat) => !this.seats[seat].away);
  }

  /** The seat that may start the game. It passes to the next in line while its owner is away. */
  get host(): number | undefined {
    return this.presentSeats[0];
  }

  /** Nobody is in turn before the start or after the end. */
  get seatInTurn(): number | undefined {
    const state = this.engine?.state;
    return state && state.status !== 'over' ? this.playingSeats[state.player] : undefined;
  }

  /** Adds the next event. It trusts nothing, and throws a `LogError` or a `YahtzeeError` without changing anything. */
  add(event: OnlineEvent): void {
    const n = this.length + 1;
    check(event?.n === n && Number.isFinite(event.at), 'bad-event', `Event ${n} is missing, or has no time.`);
    check((event.type === 'create') === (n === 1), 'bad-event', 'The first event, and no other, creates the game.');
    if (event.type === 'create' || event.type === 'join') this.#join(event);
    else this.#act(event);
    this.length = n;
  }

  #join(event: EventOf<'create' | 'join'>): void {
    check(!this.engine, 'already-started', 'The game has started, so there is no seat to take. You can watch it.');
    this.#checkRoom();
    check(event.seat === this.seats.length, 'bad-event', 'Seats are numbered in the order of joining.');
    const name = checkName(event.name);
    if (event.type === 'create') this.rules = new YahtzeeEngine({ rules: event.rules }).rules;
    this.seats = [...this.seats, { name, away: false }];
  }

  #act(event: OnlineEvent): void {
    this.#checkSeat(event.seat);
    switch (event.type) {
      case 'start':
        return this.#start(event);
      case 'roll':
      case 'score':
        return this.#move(event);
      case 'leave':
        this.#checkPresent(event.seat);
        return this.#setAway(event.seat, true);
      case 'return':
        return this.#return(event);
      case 'release':
        return this.#release(event);
      case 'rematch':
        check(this.engine?.state.status === 'over', 'not-over', 'A rematch has to wait for the end of this game.');
        check(!this.rematch, 'already-rematched', 'This game has a rematch already.');
        check(isId(event.game), 'bad-event', 'A rematch names the new game.');
        this.rematch = event.game;
        return;
      default:
        throw new LogError('bad-event', `Event ${event.n} is of an unknown type.`);
    }
  }

  #start({ seat, seats, at }: EventOf<'start'>): void {
    check(!this.engine, 'already-started', 'The game has started already.');
    check(seat === this.host, 'not-host', 'Only the host can start the game.');
    const present = this.presentSeats;
    check(present.length >= MIN_SEATED, 'too-few-players', `A game needs at least ${MIN_SEATED} players.`);
    check(JSON.stringify(seats) === JSON.stringify(present), 'bad-event', 'A game starts with all who are seated.');
    const players = present.map((playing) => this.seats[playing].name);
    this.engine = new YahtzeeEngine({ rules: this.rules, players, seed: this.id });
    this.playingSeats = present;
    this.turnBeganAt = at;
  }

  #move(event: EventOf<'roll' | 'score'>): void {
    const { engine, seatInTurn } = this;
    check(engine, 'not-started', 'The game has not started yet.');
    // Once the game is over, the engine gives the reason.
    if (seatInTurn !== undefined) {
      check(event.seat === seatInTurn, 'not-your-turn', "It is another player's turn.");
      if (!event.auto) this.#checkPresent(event.seat);
      else check(this.seats[event.seat].away, 'not-away', 'The server plays only for a seat that is away.');
    }
    check(event.type === 'score' || Array.isArray(event.held), 'bad-event', 'A roll lists the dice that were held.');
    try {
      for (const move of movesOf(event)) engine.apply(move);
    } catch (error) {
      if (engine.state.held.includes(true)) engine.apply({ type: 'hold', held: [] });
      throw error;
    }
    if (event.type === 'score') this.turnBeganAt = event.at;
  }

  #return({ seat, at }: EventOf<'return'>): void {
    check(this.seats[seat].away, 'not-away', 'This seat is not away.');
    if (!this.engine) this.#checkRoom();
    this.#setAway(seat, false);
    if (seat === this.seatInTurn) this.turnBeganAt = at;
  }

  #release({ seat, by, at }: EventOf<'release'>): void {
    this.#checkSeat(by);
    this.#checkPresent(by);
    check(seat === this.seatInTurn && seat !== by, 'not-in-turn', "Only another player's turn can be released.");
    check(at - this.turnBeganAt >= RELEASE_AFTER_MS, 'too-early', 'A seat can be released after ten minutes in turn.');
    this.#setAway(seat, true);
  }

  #checkSeat(seat: number): void {
    const takesPart = this.engine ? this.playingSeats.includes(seat) : Number.isInteger(seat) && this.seats[seat];
    check(takesPart, 'not-playing', 'This seat takes no part in the game.');
  }

  #checkPresent(seat: number): void {
    check(!this.seats[seat].away, 'away', 'This seat is away. Return to the game first.');
  }

  #checkRoom(): void {
    check(this.presentSeats.length < MAX_SEATED, 'full', `All ${MAX_SEATED} seats are taken. You can watch the game.`);
  }

  #setAway(seat: number, away: boolean): void {
    this.seats = this.seats.with(seat, { ...this.seats[seat], away });
  }
}
