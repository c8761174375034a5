import { refuse, type ErrorCode } from './error.js';

/** Freezes plain data all the way down. */
export function freeze<T>(value: T): T {
  if (value && typeof value === 'object' && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  !!value && typeof value === 'object' && !Array.isArray(value);

/** Own keys only: a house box may well be called `constructor`. */
export const has = (record: object, key: string): boolean => Object.hasOwn(record, key);

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const times = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export function wholeNumber(code: ErrorCode, what: string, value: unknown, min: number, max: number): number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max
    ? (value as number)
    : refuse(code, what, `a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}`, value);
}

export function oneOf<T>(code: ErrorCode, what: string, value: unknown, choices: readonly T[]): T {
  return choices.includes(value as T) ? (value as T) : refuse(code, what, `one of ${choices.join(', ')}`, value);
}

/** A copy of a list, with any holes as `undefined` so that they get checked too. */
export function list(code: ErrorCode, what: string, value: unknown, min: number, max: number): unknown[] {
  return Array.isArray(value) && value.length >= min && value.length <= max
    ? [...value]
    : refuse(code, what, max === Infinity ? 'a list' : `a list of ${min < max ? `${min} to ` : ''}${max}`, value);
}

/** An object. With `keys` it may have no others, so that a misspelt key isn't silently ignored. */
export function record(code: ErrorCode, what: string, value: unknown, keys?: string[]): Record<string, unknown> {
  if (!isRecord(value)) refuse(code, what, 'an object', value);
  if (keys) for (const key of Object.keys(value)) oneOf(code, `A key of ${what}`, key, keys);
  return value;
}
