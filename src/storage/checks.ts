// Checks for stored data. Each throws an error that names the field and what is wrong with it.
import { isRecord } from '../rules/data.js';
import { refuse } from '../rules/error.js';

export type Check = (value: unknown, path: string) => void;

export const check =
  (wanted: string, test: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (!test(value)) refuse('bad-save', path, wanted, value);
  };

export const text = check('text', (value) => typeof value === 'string');
export const boolean = check('true or false', (value) => typeof value === 'boolean');
export const number = check('a number', Number.isFinite);

export const wholeNumberFrom = (min: number, max: number = Number.MAX_SAFE_INTEGER): Check =>
  check(
    `a whole number from ${min}`,
    (value) => Number.isInteger(value) && min <= Number(value) && Number(value) <= max,
  );

export const count = wholeNumberFrom(0);

export const optional =
  (inner: Check): Check =>
  (value, path) => {
    if (value !== undefined) inner(value, path);
  };

export const listOf =
  (item: Check): Check =>
  (value, path) => {
    if (!Array.isArray(value)) refuse('bad-save', path, 'a list', value);
    value.forEach((entry, index) => item(entry, `${path}[${index}]`));
  };

/** Other keys are let through, and so survive being read and written again. */
export const objectWith =
  (fields: Record<string, Check>): Check =>
  (value, path) => {
    if (!isRecord(value)) refuse('bad-save', path, 'an object', value);
    for (const [key, field] of Object.entries(fields)) field(value[key], `${path}.${key}`);
  };

export const formatNumber = (wanted: number): Check => check(String(wanted), (value) => value === wanted);

/** Parses JSON and checks its shape. */
export function parseChecked<T>(json: string, name: string, shape: Check): T {
  const value: unknown = JSON.parse(json);
  shape(value, name);
  return value as T;
}

/** A short stand-in for a long text. Statistics are filed under it, so it can never change. */
export function hashOf(source: string): string {
  const hash = [...source].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0)!, 16777619), 1);
  return (hash >>> 0).toString(36);
}

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

/** Milliseconds since 1970. */
export const time = wholeNumberFrom(0, MAX_TIME);

/** Whether this is a real day, written like `2026-12-25`. */
export const isDay = (value: unknown): value is string =>
  typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value) && !!new Date(value).toJSON()?.startsWith(value);

export const day = check('a date such as 2026-12-25', isDay);

/** An object that is used as a map. */
export const mapOf =
  (key: Check, item: Check): Check =>
  (value, path) => {
    if (!isRecord(value)) refuse('bad-save', path, 'an object', value);
    for (const [name, entry] of Object.entries(value)) {
      key(name, `A key of ${path}`);
      item(entry, `${path}.${name}`);
    }
  };
