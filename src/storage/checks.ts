// The checks of rules/data.ts, in a form that describes a whole stored value. Each error names the field at fault.
import { list, oneOf, record } from '../rules/data.js';
import { refuse } from '../rules/error.js';

export type Check = (value: unknown, path: string) => void;

export const check =
  (wanted: string, test: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (!test(value)) refuse('bad-save', path, wanted, value);
  };

export const text = check('text', (value) => typeof value === 'string');
export const boolean = check('true or false', (value) => typeof value === 'boolean');

export const choice =
  (choices: readonly unknown[]): Check =>
  (value, path) =>
    oneOf('bad-save', path, value, choices);

export const optional =
  (inner: Check): Check =>
  (value, path) => {
    if (value !== undefined) inner(value, path);
  };

export const listOf =
  (item: Check): Check =>
  (value, path) =>
    list('bad-save', path, value, 0, Infinity).forEach((entry, index) => item(entry, `${path}[${index}]`));

/** Other keys are let through, and so survive being read and written again. */
export const objectWith =
  (fields: Record<string, Check>): Check =>
  (value, path) => {
    const given = record('bad-save', path, value);
    for (const [key, field] of Object.entries(fields)) field(given[key], `${path}.${key}`);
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
