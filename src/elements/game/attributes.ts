import { MAX_PLAYERS, resolvePlayers } from '../../engine/players.js';
import { MAX_SEED_LENGTH } from '../../engine/seed.js';
import type { Player } from '../../engine/types.js';
import { isRecord, oneOf, times, wholeNumber } from '../../rules/data.js';
import { fail, refuse, type ErrorCode, type YahtzeeError } from '../../rules/error.js';
import { HIDEABLE, type CoachMode, type Config, type Hideable } from '../../state/config.js';
import type { ErrorDetail } from '../../state/public-events.js';
import { DICE_POSITIONS, SWITCHES, type DicePosition, type Switch } from '../../storage/settings.js';
import { isOn } from '../shared/flag.js';
import { keyword, maybeJSON, readRules, trimmed } from '../shared/read-rules.js';

/** The element's properties, which may hold anything. */
export type Properties = {
  readonly [name in Exclude<keyof Config, 'switches' | 'hidden'> | Switch | 'hide']?: unknown;
};

/** The element's own error code, passed through the engine's checkers. */
const BAD = 'bad-attribute' as ErrorCode;
const DEFAULT_ROLL_MS = 700;
const MAX_ROLL_MS = 60_000;
/** A token travels in a header, and proxies refuse long ones. */
const MAX_TOKEN_LENGTH = 4096;

function readSeat(seat: unknown): unknown {
  if (isRecord(seat)) return { ...seat, computer: keyword(seat.computer) || undefined };
  const computer = typeof seat === 'string' && /^computer\s*(?::(.*))?$/i.exec(seat.trim());
  return computer ? { computer: keyword(computer[1]) || 'medium' } : seat;
}

function readPlayers(input: unknown): readonly Player[] {
  let seats = maybeJSON('bad-players', input);
  if (typeof seats === 'number' || (typeof seats === 'string' && /^-?[\d.]+$/.test(seats))) {
    seats = times(wholeNumber('bad-players', 'A count of players', Number(seats), 1, MAX_PLAYERS), () => '');
  }
  if (typeof seats === 'string') seats = seats.split(/[,;，、،]/);
  return resolvePlayers(Array.isArray(seats) ? seats.map(readSeat) : seats);
}

function readText(value: unknown): string {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;
  if (text !== undefined && text.length <= MAX_SEED_LENGTH) return text;
  return refuse(BAD, 'It', `text of up to ${MAX_SEED_LENGTH} characters`, value);
}

const readSeed = (value: unknown): string => (keyword(value) === 'daily' ? 'daily' : readText(value));

const readCoach = (value: unknown): CoachMode =>
  oneOf(BAD, 'It', keyword(value) || 'on-request', ['on-request', 'always', 'off'] as const);

function readRollDuration(value: unknown): number {
  if (trimmed(value) === '') return DEFAULT_ROLL_MS;
  const duration = Number(String(trimmed(value)).replace(/(?<=\d) *ms$/i, ''));
  return duration >= 0 && duration <= MAX_ROLL_MS
    ? duration
    : refuse(BAD, 'It', `0 to ${MAX_ROLL_MS} milliseconds`, value);
}

const readDicePosition = (value: unknown): DicePosition => oneOf(BAD, 'It', keyword(value) || 'top', DICE_POSITIONS);

function readAddress(value: unknown): string {
  if (trimmed(value) === '') return '';
  // Or `#play` would take over the page's query, with any secret in it.
  const [base] = document.baseURI.split(/[?#]/);
  const url = typeof value === 'string' && URL.canParse(value, base) ? new URL(value, base) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.href : refuse(BAD, 'It', 'an http or https address', value);
}

const readServer = (value: unknown): string => readAddress(value).replace(/\/*([?#].*)?$/, '');

/** A token is a secret, so the error doesn't quote it. */
function readMemberToken(value: unknown): string {
  const token = String(value).replace(/^\s*bearer\s|\s/gi, '');
  return token.length <= MAX_TOKEN_LENGTH && /^([\w-]+\.[\w-]+\.[\w-]*)?$/.test(token)
    ? token
    : fail(BAD, `It must be a JWT of up to ${MAX_TOKEN_LENGTH} characters.`);
}

/** Takes the id alone, or the league's whole link. */
function readLeague(value: unknown): string {
  if (trimmed(value) === '') return '';
  const id = /(?:^|league\.)([\w-]{22,64})(?:$|[&#])/.exec(String(value).trim())?.[1];
  return id ?? refuse(BAD, 'It', "a league's id", value);
}

/** A list as text or as an array, as words in lower case. */
const wordsOf = (value: unknown): string[] =>
  String(value ?? '')
    .toLowerCase()
    .split(/[\s,;]+/)
    .filter(Boolean);

/** Values are compared by content, since a framework may pass an equal array on every render. */
function fingerprintOf(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return 'not JSON';
  }
}

/** Reads the page's values as people type them. One that makes no sense is reported once and gives its default. */
export class AttributeReader {
  readonly #latest = new Map<string, { fingerprint: string; value: unknown }>();

  /** `missing` is what no feature provides. */
  constructor(
    private readonly missing: readonly Hideable[],
    private readonly onError: (error: ErrorDetail) => void,
  ) {}

  read(properties: Properties): Config {
    const { heading, storageKey, shareUrl } = properties;
    const coach = this.#read('coach', properties.coach, readCoach);
    const noMenu = isOn(properties.noMenu) || this.missing.includes('menu');
    const oneGame = isOn(properties.oneGame);
    const noStorage = isOn(properties.noStorage);
    const implied: Hideable[][] = [
      [...this.missing],
      noStorage ? ['statistics'] : [],
      coach === 'off' ? ['hint', 'review'] : [],
      noMenu ? ['modes'] : [],
      oneGame ? ['undo', 'hint', 'new-game', 'modes', 'daily', 'import'] : [],
    ];
    const hidden = new Set([...this.#readHidden(properties.hide), ...implied.flat()]);
    // The lobby is a page of the menu's panel, and a contest has only its one game.
    const server = noMenu || oneGame || hidden.has('online') ? '' : this.#read('server', properties.server, readServer);
    return {
      rules: this.#read('rules', properties.rules, readRules),
      players: this.#read('players', properties.players, readPlayers),
      seed: this.#read('seed', properties.seed, readSeed),
      coach,
      rollDuration: this.#read('roll-duration', properties.rollDuration, readRollDuration),
      heading: heading === undefined || heading === null ? undefined : String(heading).trim(),
      storageKey: String(storageKey || '').trim(),
      noStorage,
      playerName: this.#read('player-name', properties.playerName, readText),
      noMenu,
      oneGame,
      hidden,
      dicePosition: this.#read('dice-position', properties.dicePosition, readDicePosition),
      shareUrl:
        shareUrl === undefined || shareUrl === null ? undefined : this.#read('share-url', shareUrl, readAddress),
      server,
      memberToken: server && this.#read('member-token', properties.memberToken, readMemberToken),
      league: server && !hidden.has('league') ? this.#read('league', properties.league, readLeague) : '',
      switches: Object.fromEntries(SWITCHES.map((name) => [name, isOn(properties[name])])) as Record<Switch, boolean>,
    };
  }

  /** An unknown word is reported, and the others still count. */
  #readHidden(given: unknown): Hideable[] {
    const words = wordsOf(given);
    const unknown = words.find((word) => !HIDEABLE.some((feature) => feature === word));
    this.#read('a word of hide', unknown, (word) => word && oneOf(BAD, 'It', word, HIDEABLE));
    return HIDEABLE.filter((feature) => words.includes(feature));
  }

  /** A reader takes `''` for "not set", and gives the default for it. */
  #read<T>(attribute: string, given: unknown, reader: (value: unknown) => T): T {
    const fingerprint = fingerprintOf(given ?? '');
    const latest = this.#latest.get(attribute);
    if (latest && latest.fingerprint === fingerprint) return latest.value as T;
    let value: T;
    try {
      value = reader(given ?? '');
    } catch (error) {
      value = reader('');
      const { code = BAD, message } = error as YahtzeeError;
      this.onError({ code, message: `Ignoring ${attribute}. ${message}` });
    }
    this.#latest.set(attribute, { fingerprint, value });
    return value;
  }
}
