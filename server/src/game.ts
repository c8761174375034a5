import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { cleanName } from '../../src/engine/clean-name.js';
import { playerInTurn } from '../../src/engine/position.js';
import { diceToKeep, ruleOfThumb } from '../../src/match/rule-of-thumb.js';
import { LogError, type EventBody, type OnlineAction, type Pace, type TryOf } from '../../src/online/protocol.js';
import { Referee } from '../../src/online/referee.js';
import { optionsFor } from '../../src/rules/options.js';
import { resolveRules, rulesToJSON } from '../../src/rules/resolve.js';
import type { Rules } from '../../src/rules/types.js';
import { EVENTS_PER_POSITION, type EventRow } from './database/schema.js';
import { inSlices } from './line.js';
import { Refusal } from './refusal.js';
import { randomId } from './secrets.js';
import { restorePosition, writePosition, type GameState } from './stored-position.js';

// Only joining, leaving and renaming could make a log grow without end, and none is needed to finish a game.
const MAX_JOINS = 40;
const MAX_LEAVES = 50;
const MAX_RENAMES = 10;

export interface NewGame {
  readonly rules?: unknown;
  readonly name: string;
  readonly pace?: Pace;
}

export interface ActionRequest {
  readonly id: string;
  readonly after: number;
  readonly action: OnlineAction;
}

/** What an action depends on that is not in the log. */
export interface Circumstances {
  /** For a start: whether the host has been gone for long enough. */
  readonly isHostGone?: boolean;
  /** For a rematch: the seats that begin it away, though they haven't left this game. */
  readonly absentSeats?: readonly number[];
  /** For a roll: the face of each die, if it is not left to chance. */
  readonly deal?: (die: number) => number;
}

/** What a request has added to one game. */
export interface Addition {
  readonly game: Game;
  readonly events: readonly EventBody[];
  readonly rows: readonly EventRow[];
}

/** What a row holds besides its event. Clients never see it. */
type Secrets = Partial<Pick<EventRow, 'token_hash' | 'action_id'>>;

/** A site's games mostly have the same house rules, and checking those is much of the cost of reading a game. */
const knownRules = new LRUCache<string, Rules>({ max: 50, memoMethod: (text) => resolveRules(JSON.parse(text)) });

function shuffled(seats: readonly number[]): number[] {
  const undrawn = [...seats];
  return seats.map(() => undrawn.splice(randomInt(undrawn.length), 1)[0]);
}

/** The `action_id` of an action. The database takes each only once in a game. */
export const actionKey = (seat: number, id: string): string => JSON.stringify([seat, id]);

/**
 * One game in memory, which turns requests into rows for the database. A method that refuses has changed nothing. After
 * any other, the game is ahead of the database until `takeUnsaved()` has been stored.
 */
export class Game {
  readonly #state: GameState = { referee: new Referee(), tokenHashes: [], leaves: [] };
  #unsaved: { event: EventBody; row: EventRow }[] = [];
  /** A rematch that is yet to be stored. */
  #next?: Game;
  /** The number of the latest event that has a position. */
  #positionAt = 0;

  constructor(readonly id: string) {}

  /** The number of the latest event. */
  get length(): number {
    return this.referee.length;
  }

  /** About how many bytes of memory the game takes, if its house rules are its own. */
  get size(): number {
    const { rules, seats } = this.referee;
    const boxes = rules!.categories.length;
    return 1000 + seats.length * (400 + 20 * boxes) + (rules!.id === 'house' ? 700 * boxes : 0);
  }

  /** Adds rows from the database. */
  replay(rows: readonly EventRow[]): Promise<void> {
    let index = 0;
    return inSlices(() => {
      try {
        if (index < rows.length) this.#add(JSON.parse(rows[index].body), rows[index]);
      } catch (cause) {
        // The referee's own error would pass for a refusal of the request in hand.
        throw new Error(`A stored game is damaged at event ${this.length + 1}.`, { cause });
      }
      return ++index < rows.length;
    });
  }

  /** Goes from the first event straight to this row's position, if it can be read. */
  skipTo({ n, at, position }: EventRow): void {
    try {
      if (position && restorePosition(this.#state, { n, at, position })) this.#positionAt = n;
    } catch {
      // The log is replayed in its place, and the next move stores a sound one.
    }
  }

  /** What requests have added since the last call. A rematch adds to two games, of which this is the first. */
  takeUnsaved(): Addition[] {
    const unsaved = this.#unsaved.splice(0);
    if (!unsaved.length) return [];
    const rows = unsaved.map(({ row }) => row);
    if (this.length - this.#positionAt >= EVENTS_PER_POSITION) {
      this.#positionAt = this.length;
      rows.push({ ...rows.pop()!, position: writePosition(this.#state) });
    }
    const next = this.#next?.takeUnsaved() ?? [];
    this.#next = undefined;
    return [{ game: this, events: unsaved.map(({ event }) => event), rows }, ...next];
  }

  seatOf(tokenHash: string): number | undefined {
    const seat = this.#state.tokenHashes.indexOf(tokenHash);
    return seat < 0 ? undefined : seat;
  }

  create({ rules, name, pace }: NewGame, tokenHash: string): void {
    const shortest = rulesToJSON(resolveRules(rules));
    this.#write({ type: 'create', seat: 0, rules: shortest, name: cleanName(name), pace }, { token_hash: tokenHash });
  }

  /** Makes a try in a league, and starts it. Its seat has no token. */
  createTry({ rules, name }: NewGame, tryOf: TryOf): void {
    this.#write({ type: 'create', seat: 0, rules: rulesToJSON(resolveRules(rules)), name, ...tryOf });
    this.#write({ type: 'start', seat: 0, seats: [0] });
  }

  /** Gives the new seat. */
  join(name: string, tokenHash: string): number {
    const seat = this.referee.seats.length;
    if (seat >= MAX_JOINS && !this.referee.position) {
      throw new Refusal('full', `${MAX_JOINS} people have joined this game, and no more can. You can watch it.`);
    }
    this.#write({ type: 'join', seat, name: cleanName(name) }, { token_hash: tokenHash });
    return seat;
  }

  /** Carries out an action, and then any turns that the server is to play. */
  async act(seat: number, { id, after, action }: ActionRequest, circumstances: Circumstances = {}): Promise<void> {
    if (after !== this.length) {
      throw new Refusal('stale', `The latest event is ${this.length}, not ${after}. Read the events, and try again.`);
    }
    this.#checkLimits(seat, action);
    const event = this.#eventFor(seat, action, circumstances);
    this.#write(event, { action_id: actionKey(seat, id) });
    if (event.type === 'rematch' && action.type === 'rematch') {
      this.#next = await this.#rematch(event, action.order === 'rotate', circumstances.absentSeats);
    }
    await inSlices(() => this.#moveForAbsentPlayer());
  }

  /** Has a seat leave for good, if it is still in an unfinished game. No limit stands in the way. */
  async withdraw(seat: number): Promise<void> {
    if (this.referee.isOver || !this.referee.presentSeats.includes(seat)) return;
    this.#write({ type: 'leave', seat }, { action_id: actionKey(seat, randomId()) });
    await inSlices(() => this.#moveForAbsentPlayer());
  }

  /** Only this class may add to it. */
  get referee(): Referee {
    return this.#state.referee;
  }

  #checkLimits(seat: number, { type }: OnlineAction): void {
    const { leaves, renames = [] } = this.#state;
    if (type === 'leave' && leaves[seat] >= MAX_LEAVES) {
      throw new Refusal('too-many-leaves', `A player can leave one game ${MAX_LEAVES} times, and no more.`);
    }
    if (type === 'rename' && renames[seat] >= MAX_RENAMES) {
      throw new Refusal('too-many-renames', `A seat can change its name ${MAX_RENAMES} times, and no more.`);
    }
  }

  #eventFor(seat: number, action: OnlineAction, { isHostGone, deal }: Circumstances): EventBody {
    const { referee } = this;
    switch (action.type) {
      case 'start': {
        const { position, host, presentSeats } = referee;
        if (!position && seat !== host && !isHostGone) {
          throw new LogError(
            'not-host',
            'Only the host can start the game, until they have been gone for two minutes.',
          );
        }
        return { type: 'start', seat, seats: action.order === 'random' ? shuffled(presentSeats) : presentSeats };
      }
      case 'remove':
        return { type: 'remove', seat: action.seat, by: seat };
      case 'rename':
        return { type: 'rename', seat, name: cleanName(action.name) };
      case 'roll':
        return this.#roll(seat, action.held, deal);
      case 'score':
        return { type: 'score', seat, category: action.category };
      case 'skip':
      case 'release':
        referee.checkOverdue(action.type, action.seat, seat, Date.now());
        return { type: action.type, seat: action.seat, by: seat };
      case 'rematch':
        return { type: 'rematch', seat, game: randomId() };
      default:
        return { type: action.type, seat };
    }
  }

  #roll(seat: number, indexes: readonly number[], deal?: Circumstances['deal']): Extract<EventBody, { type: 'roll' }> {
    const { position, rules } = this.referee;
    const held = [...new Set(indexes)].sort((a, b) => a - b);
    const faceOf = deal ?? (() => randomInt(rules!.sides) + 1);
    const faces = position?.hand.faces.map((face, die) => (held.includes(die) ? face! : faceOf(die)));
    // Before the start there are no dice, and the referee says so.
    return { type: 'roll', seat, held, faces: faces ?? [] };
  }

  /** Returns whether there was a move to make. A game that everybody has left waits, so that they can come back to it. */
  #moveForAbsentPlayer(): boolean {
    const referee = this.referee;
    const seat = referee.seatInTurn;
    if (seat === undefined || !(referee.isSkipping || referee.seats[seat].away) || !referee.presentSeats.length)
      return false;
    const [rules, position] = [referee.rules!, referee.position!];
    const { hand, cards, turn, rollsLeft } = position;
    const dice = hand.faces as number[];
    let held: number[] = [];
    if (dice[0]) {
      const options = optionsFor(rules, cards[playerInTurn(position)].boxes, dice);
      const plan = ruleOfThumb(rules, { dice, options, rollsLeft, round: Math.floor(turn / cards.length) + 1 });
      if (plan.type === 'score') {
        this.#write({ type: 'score', seat, category: plan.category, auto: true });
        return true;
      }
      held = diceToKeep({ dice, held: dice.map(() => false) }, plan.faces).flatMap((keep, die) => (keep ? die : []));
    }
    this.#write({ ...this.#roll(seat, held), auto: true });
    return true;
  }

  /** The game that follows this one. */
  async #rematch(
    { game: id, seat: asker }: Extract<EventBody, { type: 'rematch' }>,
    rotates: boolean,
    absentSeats: readonly number[] = [],
  ): Promise<Game> {
    const { rules, pace, seats, playingSeats } = this.referee;
    const next = new Game(id);
    for (const [place, seat] of playingSeats.entries()) {
      const event = place ? { type: 'join' as const } : { type: 'create' as const, rules: rulesToJSON(rules!), pace };
      next.#write({ ...event, seat: place, name: seats[seat].name }, { token_hash: this.#state.tokenHashes[seat] });
    }
    const places = [...playingSeats.keys()];
    next.#write({ type: 'start', seat: 0, seats: rotates ? [...places.slice(1), 0] : places });
    for (const [place, seat] of playingSeats.entries()) {
      const isAbsent = seats[seat].away || absentSeats.includes(seat);
      if (isAbsent && seat !== asker) next.#write({ type: 'leave', seat: place });
    }
    await inSlices(() => next.#moveForAbsentPlayer());
    return next;
  }

  #write(event: EventBody, { token_hash = null, action_id = null }: Secrets = {}): void {
    const body = JSON.stringify(event);
    const row = { game: this.id, n: this.length + 1, at: Date.now(), body, token_hash, action_id, position: null };
    this.#add(event, row);
    this.#unsaved.push({ event, row });
  }

  #add(event: EventBody, { n, at, token_hash }: EventRow): void {
    const { referee, tokenHashes, leaves } = this.#state;
    const rules = event.type === 'create' && { rules: knownRules.memo(JSON.stringify(event.rules)) };
    referee.add({ ...event, ...rules, n, at });
    if (token_hash) tokenHashes[event.seat] = token_hash;
    if (event.type === 'leave') leaves[event.seat] = (leaves[event.seat] ?? 0) + 1;
    if (event.type === 'rename') {
      const renames = (this.#state.renames ??= []);
      renames[event.seat] = (renames[event.seat] ?? 0) + 1;
    }
    if (event.type === 'remove') tokenHashes[event.seat] = '';
  }
}
