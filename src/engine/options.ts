import { isRecord } from '../rules/data.js';
import { quote } from '../rules/error.js';

const OPTIONS = ['rules', 'players', 'seed', 'roller'];

/** A slip here would silently play another game. It is only a warning, because programs with such a slip do run. */
export function warnOfIgnoredOptions(options: unknown): void {
  if (options === undefined || options === null) return;
  if (!isRecord(options)) {
    console.warn(`YahtzeeEngine ignores ${quote(options)}. It takes an object, such as { rules: 'official' }.`);
    return;
  }
  for (const key of Object.keys(options).filter((name) => !OPTIONS.includes(name))) {
    console.warn(`YahtzeeEngine ignores the option ${quote(key)}. Its options are ${OPTIONS.join(', ')}.`);
  }
}
