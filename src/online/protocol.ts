// What the widget and the server say to each other. docs/protocol.md describes it for people.
import type { RulesInput } from '../rules/types.js';

export const MIN_SEATED = 2;
export const MAX_SEATED = 8;
/** Counted in code points. */
export const MAX_NAME_LENGTH = 40;

/** Whether a game is played at one sitting or over days. */
export type Pace = 'slow' | 'live';
/** How long a turn may take before another player can have the server play it. */
export const OVERDUE_AFTER_MS: Record<Pace, number> = { slow: 3 * 24 * 60 * 60_000, live: 2 * 60_000 };
/** How many turns in a row a seat must have had skipped before it can be released. */
export const SKIPS_BEFORE_RELEASE = 2;

/** Game ids and tokens are base64url text, so they are safe in a path or a header as they are. */
export const isId = (value: unknown): value is string => typeof value === 'string' && /^[\w-]{22,64}$/.test(value);

/** What a seated player asks the server to do. */
export type OnlineAction =
  /** Without `order`, the turns go in the order of joining. */
  | { readonly type: 'start'; readonly order?: 'random' }
  | { readonly type: 'remove'; readonly seat: number }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'roll'; readonly held: readonly number[] }
  | { readonly type: 'score'; readonly category: string }
  | { readonly type: 'leave' }
  | { readonly type: 'return' }
  | { readonly type: 'skip'; readonly seat: number }
  | { readonly type: 'release'; readonly seat: number }
  /** With `order`, whoever went first goes last. */
  | { readonly type: 'rematch'; readonly order?: 'rotate' };

/** What makes a game a try in a league. It starts with one seat, and then takes only rolls and boxes. */
export interface TryOf {
  readonly league: string;
  /** The date on which it began, in the league's time zone, such as `2027-01-31`. */
  readonly day: string;
}

/** What an event says, apart from its number and its time. Seats are numbered from 0, in the order of joining. */
export type EventBody = { readonly seat: number } &
  /** A game without a `pace` is slow. */
  (
    | ({
        readonly type: 'create';
        readonly rules: RulesInput;
        readonly name: string;
        readonly pace?: Pace;
      } & Partial<TryOf>)
    | { readonly type: 'join'; readonly name: string }
    | { readonly type: 'rename'; readonly name: string }
    /** `by` is the host, who has freed this seat in the lobby. Its owner can't return to it, but may join again. */
    | { readonly type: 'remove'; readonly by: number }
    /** `seats` are those who play, in turn order. Whoever has left the lobby is not among them. */
    | { readonly type: 'start'; readonly seats: readonly number[] }
    /** `auto` marks a move that the server made for a seat that is away, or whose turn was skipped. */
    | {
        readonly type: 'roll';
        readonly held: readonly number[];
        readonly faces: readonly number[];
        readonly auto?: true;
      }
    | { readonly type: 'score'; readonly category: string; readonly auto?: true }
    | { readonly type: 'leave' }
    | { readonly type: 'return' }
    /** `seat` is the seat whose turn the server plays, and `by` the one that asked. That turn's moves follow at once. */
    | { readonly type: 'skip'; readonly by: number }
    /** `seat` is the seat that the server plays until its owner returns, and `by` the one that asked. */
    | { readonly type: 'release'; readonly by: number }
    /** In the new `game`, each player's seat is their place in this game's turn order, and their token still works. */
    | { readonly type: 'rematch'; readonly game: string }
  );

/** An entry in a game's log. `n` counts from 1 with no gaps, and `at` is the server's time in milliseconds since 1970. */
export type OnlineEvent = EventBody & { readonly n: number; readonly at: number };

/** Whether an action or an event changes the dice or a card. */
export const isMove = <T extends { type: string }>(value: T): value is Extract<T, { type: 'roll' | 'score' }> =>
  value.type === 'roll' || value.type === 'score';

/** Why an event can't be added to a log, apart from the engine's own reasons. */
export type LogErrorCode =
  | 'bad-event'
  | 'bad-name'
  | 'full'
  | 'already-started'
  | 'not-started'
  | 'not-host'
  | 'own-seat'
  | 'too-few-players'
  | 'not-playing'
  | 'not-your-turn'
  | 'away'
  | 'not-away'
  | 'not-in-turn'
  | 'too-early'
  | 'not-over'
  | 'not-in-try'
  | 'already-rematched';

/** Thrown for an event that can't follow those before it. The log is as it was. */
export class LogError extends Error {
  override readonly name = 'LogError';

  constructor(
    readonly code: LogErrorCode,
    message: string,
  ) {
    super(message);
  }
}
