import { isRecord } from '../rules/data.js';
import { gameMessages } from './en/game.js';
import type { Messages } from './types.js';

const loaders = new Map<string, () => Promise<{ messages: Messages }>>([
  ['ar', () => import('./languages/ar.js')],
  ['de', () => import('./languages/de.js')],
  ['es', () => import('./languages/es.js')],
  ['fr', () => import('./languages/fr.js')],
  ['ja', () => import('./languages/ja.js')],
  ['nl', () => import('./languages/nl.js')],
  ['pt', () => import('./languages/pt.js')],
  ['sv', () => import('./languages/sv.js')],
]);

/** Our own messages, as far as they are loaded, and the site's; both by lower-case tag. */
const builtIn = new Map<string, Partial<Messages>>([['en', gameMessages]]);
export const added = new Map<string, Partial<Messages>>();

/** Called when any messages change. */
export const watchers = new Set<() => void>();

function merge(tables: typeof added, tag: string, messages: Partial<Messages>): void {
  tables.set(tag, { ...tables.get(tag), ...messages });
  watchers.forEach((watcher) => watcher());
}

/** A lazy feature brings its own English. */
export const addEnglish = (messages: Partial<Messages>): void => merge(builtIn, 'en', messages);

const tidy = (tag: string): string => tag.trim().toLowerCase().replaceAll('_', '-');

/**
 * Adds a language, or replaces messages in one, for every element on the page.
 * `lang` is a tag such as `it` or `de-CH`, or `*` for all languages. What is left out stays as it was, or is English.
 */
export function addMessages(lang: string, messages: Partial<Messages>): void {
  if (typeof lang !== 'string' || !isRecord(messages)) {
    throw new TypeError('addMessages takes a language tag and an object of messages.');
  }
  for (const [key, message] of Object.entries(messages)) {
    if (typeof (isRecord(message) ? message.other : message) !== 'string') {
      throw new TypeError(`The message ${key} must be text, or plural forms with "other".`);
    }
  }
  merge(added, tidy(lang), messages);
}

/** `de-AT` gives `de` and `de-at`. */
const lineage = (tag: string): string[] =>
  tidy(tag)
    .split('-')
    .map((_, index, parts) => parts.slice(0, index + 1).join('-'));

/** What loads this tag's built-in language, if that is still to be done. */
export function loaderFor(tag: string): (() => Promise<void>) | undefined {
  const [language] = lineage(tag);
  const load = !builtIn.has(language) && loaders.get(language);
  return load ? async () => merge(builtIn, language, (await load()).messages) : undefined;
}

/** The tag that can be shown now in place of the wanted one, and its tables, strongest first. */
export function tablesFor(wanted: string): [string, (Partial<Messages> | undefined)[]] {
  const tags = lineage(wanted);
  if (loaderFor(wanted) || !tags.some((tag) => builtIn.has(tag) || added.has(tag))) return tablesFor('en');
  const ours = builtIn.get(tags[0]);
  const theirs = ['*', ...tags].reverse().map((tag) => added.get(tag));
  return [tidy(wanted), [...theirs, ours, added.get('en'), builtIn.get('en')]];
}
