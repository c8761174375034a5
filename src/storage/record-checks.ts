// The further checks that the statistics and the history need.
import { isRecord, wholeNumber } from '../rules/data.js';
import { refuse } from '../rules/error.js';
import { check, type Check } from './checks.js';

export const wholeNumberFrom =
  (min: number, max: number = Number.MAX_SAFE_INTEGER): Check =>
  (value, path) =>
    wholeNumber('bad-save', path, value, min, max);

export const count = wholeNumberFrom(0);

export const number = check('a number', Number.isFinite);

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
