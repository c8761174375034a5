import { isRecord } from '../../rules/data.js';
import { fail, type ErrorCode } from '../../rules/error.js';
import { resolveRules } from '../../rules/resolve.js';
import type { Rules } from '../../rules/types.js';

/** Text without the spaces around it or a trailing comma. Anything else is left alone. */
export const trimmed = (value: unknown): unknown =>
  typeof value === 'string' ? value.trimStart().replace(/(?<![\s,;])[\s,;]+$/, '') : value;

/** A keyword as people type it: ` Free Joker, ` is `free-joker`. */
export const keyword = (value: unknown): unknown =>
  typeof value === 'string' ? (trimmed(value) as string).toLowerCase().replace(/[\s_-]+/g, '-') : value;

/** Parses text that looks like a JSON object or array, forgiving trailing commas and `;` for `,` outside strings. */
export function maybeJSON(code: ErrorCode, input: unknown): unknown {
  const value = trimmed(input);
  if (typeof value !== 'string' || !/^[[{]/.test(value)) return value;
  try {
    return JSON.parse(
      value.replace(/("(?:\\.|[^"\\])*")|[,;](\s*[\]}])?/g, (_, text?: string, close?: string) => text ?? close ?? ','),
    );
  } catch (error) {
    return fail(code, `That is not JSON: ${(error as Error).message}`);
  }
}

/** Reads the `rules` attribute or property. Throws `bad-rules`. */
export function readRules(input: unknown): Rules {
  const value = maybeJSON('bad-rules', input) ?? '';
  return resolveRules(
    isRecord(value) && value.id !== 'house'
      ? { ...value, extends: keyword(value.extends), joker: keyword(value.joker) }
      : value === ''
        ? undefined
        : keyword(value),
  );
}
