import { MAX_PLAYERS, resolvePlayers } from '../../engine/players.js';
import { dailySeed } from '../../engine/seed.js';
import type { Player } from '../../engine/types.js';
import { isRecord, oneOf, times, wholeNumber } from '../../rules/data.js';
import { refuse, type ErrorCode, type YahtzeeError } from '../../rules/error.js';
import { keyword, maybeJSON, readRules, trimmed } from '../common/read-rules.js';
import type { Table } from './table.js';

/** The element's own error code, passed through the engine's checkers. */
const BAD = 'bad-attribute' as ErrorCode;

function readSeat(seat: unknown): unknown {
  if (isRecord(seat)) return { ...seat, computer: keyword(seat.computer) || undefined };
  const computer = typeof seat === 'string' && /^computer\s*(?::(.*))?$/i.exec(seat.trim());
  return computer ? { computer: keyword(computer[1]) || 'medium' } : seat;
}

function readPlayers(input: unknown): readonly Player[] {
  let seats = maybeJSON('bad-players', input);
  if (typeof seats === 'number' || (typeof seats === 'string' && /^-?[\d.]+$/.test(seats))) {
    seats = times(wholeNumber('bad-players', 'A count of players', +seats, 1, MAX_PLAYERS), () => '');
  }
  if (typeof seats === 'string') seats = seats.split(/[,;，、،]/);
  return resolvePlayers(Array.isArray(seats) ? seats.map(readSeat) : seats);
}

/** Each reader takes `''` for "not set", and gives the default for it. */
const readers = {
  rules: readRules,
  players: readPlayers,
  seed: (value: unknown) =>
    typeof value === 'string' || typeof value === 'number' ? `${value}`.trim() : refuse(BAD, 'It', 'text', value),
  coach: (value: unknown) => oneOf(BAD, 'It', keyword(value) || 'on-request', ['on-request', 'always', 'off']),
  rollDuration: (value: unknown) => {
    const duration = +`${trimmed(value) === '' ? 700 : trimmed(value)}`.replace(/(?<=\d) *ms$/i, '');
    return duration >= 0 && duration <= 60000 ? duration : refuse(BAD, 'It', '0 to 60000 milliseconds', value);
  },
};

type Name = keyof typeof readers;

function fingerprint(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return '?';
  }
}

/** The page's attributes, read as people type them. One that makes no sense is reported once and gives its default. */
export class Attributes {
  readonly #table: Table;
  readonly #read: Partial<Record<Name, [fingerprint: string, value: unknown]>> = {};

  constructor(table: Table) {
    this.#table = table;
  }

  get<N extends Name>(name: N): ReturnType<(typeof readers)[N]> {
    const raw = this.#table.host[name] ?? '';
    // By content, since a framework may pass an equal array on every render.
    const print = fingerprint(raw);
    let entry = this.#read[name];
    if (!entry || entry[0] !== print) {
      try {
        entry = [print, readers[name](raw)];
      } catch (error) {
        entry = [print, readers[name]('')];
        const { code = BAD, message } = error as YahtzeeError;
        this.#table.notices.error(code, `Ignoring ${name.replace('D', '-d')}. ${message}`);
      }
      this.#read[name] = entry;
    }
    return entry[1] as ReturnType<(typeof readers)[N]>;
  }

  get daily(): boolean {
    return keyword(this.get('seed')) === 'daily';
  }

  /** The seed for the engine, if the page asks for one. */
  get seed(): string | undefined {
    return this.daily ? dailySeed() : this.get('seed') || undefined;
  }
}
