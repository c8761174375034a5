import { randomInt } from 'node:crypto';
import { YahtzeeEngine, type RulesInput } from '../../src/engine/index.js';
import { diceToKeep, ruleOfThumb } from '../../src/match/rule-of-thumb.js';
import { GameLog } from '../../src/online/game-log.js';
import type { EventBody, OnlineAction } from '../../src/online/protocol.js';
import type { EventRow } from './database/schema.js';
import { Refusal } from './refusal.js';
import type { ActionRequest } from './requests.js';
import { randomId } from './secrets.js';

// Only joining and leaving could make a log grow without end, and neither is needed to finish a game.
const MAX_JOINS = 40;
const MAX_LEAVES = 50;

/** What a row holds besides its event. Clients never see it. */
type Secrets = Partial<Pick<EventRow, 'token_hash' | 'action_id'>>;

const actionKey = (seat: number, id: string): string => JSON.stringify([seat, id]);

/**
 * One game in memory, which turns requests into rows for the database. A method that refuses has changed nothing. After
 * any other, the game is ahead of the database until `takeUnsaved()` has been stored.
 */
export class Game {
  readonly #log: GameLog;
  /** By seat. */
  readonly #tokenHashes: string[] = [];
  /** By seat. */
  readonly #leaves: number[] = [];
  /** The number of the first event of each action. */
  readonly #actions = new Map<string, number>();
  #unsaved: EventRow[] = [];
  /** The time of the latest event. */
  changedAt: number = 0;

  constructor(readonly id: string) {
    this.#log = new GameLog(id);
  }

  /** The number of the latest event. */
  get length(): number {
    return this.#log.length;
  }

  /** Adds rows from the database. */
  replay(rows: readonly EventRow[]): void {
    try {
      for (const row of rows) this.#add(JSON.parse(row.body), row);
    } catch (cause) {
      // The log's own error would pass for a refusal of the request in hand.
      throw new Error(`A stored game is damaged at event ${this.length + 1}.`, { cause });
    }
  }

  /** The rows that requests have added since the last call. Those of a rematch include the new game's. */
  takeUnsaved(): EventRow[] {
    return this.#unsaved.splice(0);
  }

  seatOf(tokenHash: string): number | undefined {
    const seat = this.#tokenHashes.indexOf(tokenHash);
    return seat < 0 ? undefined : seat;
  }

  create(rules: unknown, name: string, tokenHash: string): void {
    const shortest = new YahtzeeEngine({ rules: rules as RulesInput }).toJSON().rules;
    this.#write({ type: 'create', seat: 0, rules: shortest, name: name.trim() }, { token_hash: tokenHash });
  }

  /** Gives the new seat. */
  join(name: string, tokenHash: string): number {
    const seat = this.#log.seats.length;
    if (seat >= MAX_JOINS && !this.#log.engine) {
      throw new Refusal('full', `${MAX_JOINS} people have joined this game, and no more can. You can watch it.`);
    }
    this.#write({ type: 'join', seat, name: name.trim() }, { token_hash: tokenHash });
    return seat;
  }

  /** Carries out an action, unless it has been already. Either way it gives the number of the action's first event. */
  act(seat: number, { id, after, action }: ActionRequest): number {
    const key = actionKey(seat, id);
    const earlier = this.#actions.get(key);
    if (earlier) return earlier;
    if (after !== this.length) {
      throw new Refusal('stale', `The latest event is ${this.length}, not ${after}. Read the events, and try again.`);
    }
    if (action.type === 'leave' && this.#leaves[seat] >= MAX_LEAVES) {
      throw new Refusal('too-many-leaves', `A player can leave one game ${MAX_LEAVES} times, and no more.`);
    }
    const event = this.#eventFor(seat, action);
    this.#write(event, { action_id: key });
    if (event.type === 'rematch') this.#unsaved.push(...this.#rematch(event.game, seat));
    this.#playAwaySeats();
    return after + 1;
  }

  #eventFor(seat: number, action: OnlineAction): EventBody {
    switch (action.type) {
      case 'start':
        return { type: 'start', seat, seats: this.#log.presentSeats };
      case 'roll':
        return this.#roll(seat, action.held);
      case 'score':
        return { type: 'score', seat, category: action.category };
      case 'release':
        return { type: 'release', seat: action.seat, by: seat };
      case 'rematch':
        return { type: 'rematch', seat, game: randomId() };
      default:
        return { type: action.type, seat };
    }
  }

  #roll(seat: number, indexes: readonly number[]): Extract<EventBody, { type: 'roll' }> {
    const { engine } = this.#log;
    const held = [...new Set(indexes)].sort((a, b) => a - b);
    const faces = engine?.state.dice.map((face, die) =>
      held.includes(die) ? face! : randomInt(engine.rules.sides) + 1,
    );
    // Before the start there are no dice, and the log says so.
    return { type: 'roll', seat, held, faces: faces ?? [] };
  }

  /** A game that everybody has left waits, so that there is something to come back to. */
  #playAwaySeats(): void {
    const log = this.#log;
    for (let seat; (seat = log.seatInTurn) !== undefined && log.seats[seat].away && log.presentSeats.length;) {
      const { rules, state } = log.engine!;
      const plan = state.dice[0] ? ruleOfThumb(rules, state) : ({ type: 'keep', faces: [] } as const);
      if (plan.type === 'score') {
        this.#write({ type: 'score', seat, category: plan.category, auto: true });
      } else {
        const held = diceToKeep(state, plan.faces).flatMap((keep, die) => (keep ? die : []));
        this.#write({ ...this.#roll(seat, held), auto: true });
      }
    }
  }

  /** The rows of the game that follows this one. */
  #rematch(id: string, asker: number): EventRow[] {
    const { rules, seats, playingSeats } = this.#log;
    const next = new Game(id);
    for (const [place, seat] of playingSeats.entries()) {
      if (place === 0) next.create(rules, seats[seat].name, this.#tokenHashes[seat]);
      else next.join(seats[seat].name, this.#tokenHashes[seat]);
    }
    next.#write(next.#eventFor(0, { type: 'start' }));
    for (const [place, seat] of playingSeats.entries()) {
      if (seats[seat].away && seat !== asker) next.#write({ type: 'leave', seat: place });
    }
    next.#playAwaySeats();
    return next.takeUnsaved();
  }

  #write(event: EventBody, { token_hash = null, action_id = null }: Secrets = {}): void {
    // The clocks of two processes differ, and times in a log should never run backwards.
    const at = Math.max(Date.now(), this.changedAt);
    const row = { game: this.id, n: this.length + 1, at, body: JSON.stringify(event), token_hash, action_id };
    this.#add(event, row);
    this.#unsaved.push(row);
  }

  #add(event: EventBody, { n, at, token_hash, action_id }: EventRow): void {
    this.#log.add({ ...event, n, at });
    this.changedAt = at;
    if (token_hash) this.#tokenHashes[event.seat] = token_hash;
    if (action_id) this.#actions.set(action_id, n);
    if (event.type === 'leave') this.#leaves[event.seat] = (this.#leaves[event.seat] ?? 0) + 1;
  }
}
