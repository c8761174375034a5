// Turns what is typed in the Font field into a value for `font-family`. Only the keywords below and the name in a
// `var()` are written bare. Everything else is quoted, so whatever was typed stays one value.

const CSS_WIDE_KEYWORD = /^(inherit|initial|unset|revert|revert-layer)$/i;
const GENERIC_FAMILY =
  /^(serif|sans-serif|monospace|cursive|fantasy|math|system-ui|ui-(serif|sans-serif|monospace|rounded))$/i;
/** The generic families that every browser has a font for. */
const SAFE_FALLBACK = /^(serif|sans-serif|monospace|cursive|fantasy|system-ui)$/i;
/** Safari's name for the system's font, which works only without quotes. */
const APPLE_SYSTEM = '-apple-system';
const VARIABLE = /^var\(\s*(--[\p{L}\d_-]+)\s*(?:,(.*))?\)$/isu;
const IN_QUOTES = /^(['"])(.*)\1$/s;

/** A CSS string. `<` is escaped too, since the CSS may be pasted into a `<style>`. */
const quoted = (text: string): string =>
  `'${text.replace(/['\\<\p{Cc}]/gu, (character) => `\\${character.charCodeAt(0).toString(16)} `)}'`;

/** Splits a list at its commas, except those in brackets or in a quoted name. */
function splitList(text: string): string[] {
  const entries = [''];
  let depth = 0;
  // An apostrophe within a name opens no quotation.
  for (const [token] of text.matchAll(/(?<=^|,)\s*(?:"[^"]*"|'[^']*')|./gs)) {
    if (token === '(') depth++;
    if (token === ')' && depth) depth--;
    if (token === ',' && !depth) entries.push('');
    else entries[entries.length - 1] += token;
  }
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

/** The entries of a typed list, without what comes along when it is copied from a style sheet. */
const typedEntries = (text: string): string[] =>
  splitList(text.replace(/^\s*font-family\s*:/i, '').replace(/(!important)?\s*;?\s*$/i, ''));

const isLoneKeyword = (entries: string[]): boolean => entries.length === 1 && CSS_WIDE_KEYWORD.test(entries[0]);

function entryAsCss(entry: string): string {
  const variable = VARIABLE.exec(entry);
  if (variable) {
    const [, name, fallback = ''] = variable;
    return `var(${[name, ...listAsCss(splitList(fallback))].join(', ')})`;
  }
  const name = entry.replace(IN_QUOTES, '$2');
  return GENERIC_FAMILY.test(name) || name === APPLE_SYSTEM ? name : quoted(name);
}

/** A CSS-wide keyword is valid only alone, so one among other names is left out. */
const listAsCss = (entries: string[]): string[] =>
  isLoneKeyword(entries) ? entries : entries.filter((entry) => !CSS_WIDE_KEYWORD.test(entry)).map(entryAsCss);

/** Whether the list may come to a CSS-wide keyword, as `var(--font, inherit)` does. Nothing may follow one. */
function mayBeKeyword(entries: string[]): boolean {
  const fallback = entries.length === 1 ? VARIABLE.exec(entries[0])?.[2] : undefined;
  return fallback ? mayBeKeyword(splitList(fallback)) : isLoneKeyword(entries);
}

/** The generic family that the names suggest. */
function genericFamilyFor(names: string): string {
  if (/mono|courier|consolas|menlo|\bcode\b/i.test(names)) return 'monospace';
  if (/sans/i.test(names)) return 'sans-serif';
  return /serif|slab|times|georgia|palatino|garamond|baskerville|cambria/i.test(names) ? 'serif' : 'sans-serif';
}

/** The typed fonts as CSS, with a generic family for a device that has none of them. Empty if no font is named. */
export function fontFamilyOf(text: string): string {
  const families = listAsCss(typedEntries(text));
  const isComplete = !families.length || mayBeKeyword(families) || families.some((name) => SAFE_FALLBACK.test(name));
  return (isComplete ? families : [...families, genericFamilyFor(families.join())]).join(', ');
}

/** Whether the text is just `inherit` or another CSS-wide keyword. */
export const isCssWideKeyword = (text: string): boolean => isLoneKeyword(typedEntries(text));
