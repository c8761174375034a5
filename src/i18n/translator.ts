import { added, tablesFor, watchers } from './catalog.js';
import type { Message, Messages } from './types.js';

/** The blocks of the scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** These would reach past an isolate's end, or turn the letters of a name round. */
const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;

/** Puts messages, numbers and lists into one language. */
export class Translator {
  /** The language on show: English while the wanted one is loading or unknown. */
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
  readonly #tables: (Partial<Messages> | undefined)[];
  // `Intl` takes a slow phone tens of milliseconds to start, so its objects are made only when they are needed.
  readonly #isEnglish: boolean;
  #wholeNumbers?: Intl.NumberFormat;
  #plurals?: Intl.PluralRules;

  constructor(wanted: string) {
    [this.lang, this.#tables] = tablesFor(wanted);
    this.#isEnglish = /^en(-[a-z]{2})?$/.test(this.lang);
    this.dir = this.text('direction') === 'rtl' ? 'rtl' : 'ltr';
  }

  /** A tag that `Intl` takes. */
  get locale(): string {
    try {
      return Intl.getCanonicalLocales(this.lang)[0];
    } catch {
      // Pages do carry malformed tags, and Intl throws on them.
      return 'en';
    }
  }

  /** A message with its placeholders filled. `count` chooses the plural form. */
  text(key: keyof Messages, values: Record<string, string | number> = {}): string {
    const message = this.#find(key)!;
    const text =
      typeof message === 'string' ? message : (message[this.#pluralForm(Number(values.count))] ?? message.other);
    return text.replace(/{(\w+)}/g, (placeholder, name: string) => {
      if (!Object.hasOwn(values, name)) return name === 'game' && key !== 'game' ? this.text('game') : placeholder;
      const value = values[name];
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  /** Whether the site has replaced this message with its own. */
  isSiteMessage(key: keyof Messages): boolean {
    const table = this.#tables.find((candidate) => candidate?.[key] !== undefined);
    return [...added.values()].some((messages) => messages === table);
  }

  /** A box's label, translated if there is a message for it. Otherwise it shows as typed, braces and all. */
  boxLabel(label: string): string {
    // House rules can come from a stranger's link or file, as names do.
    return this.#find(`box:${label}`) === undefined ? this.isolate(label) : this.text(`box:${label}`);
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    if (options) return value.toLocaleString(this.locale, options);
    if (this.#isEnglish) return String(value);
    this.#wholeNumbers ??= new Intl.NumberFormat(this.locale, { useGrouping: false });
    return this.#wholeNumbers.format(value);
  }

  /** Numbers one after another. `Intl` won't do for this: in some languages it puts nothing between them. */
  numbers(values: readonly (number | null)[]): string {
    return values.map((value) => this.number(value!)).join(this.text('listSeparator'));
  }

  /** Items joined with "and". */
  list(items: readonly string[]): string {
    return new Intl.ListFormat(this.locale).format(items);
  }

  /** A day that is written like `2026-12-25`. Text that is no such day comes back as it is. */
  date(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
    const date = new Date(day);
    return Number.isNaN(date.getTime()) ? day : date.toLocaleDateString(this.locale, { ...options, timeZone: 'UTC' });
  }

  /** Keeps a name from reordering the sentence around it, where the two might run different ways. */
  isolate(name: string): string {
    const plain = name.replace(DIRECTION_CONTROLS, '');
    return this.dir === 'rtl' || RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
  }

  #find(key: keyof Messages): Message | undefined {
    return this.#tables.find((table) => table?.[key] !== undefined)?.[key];
  }

  #pluralForm(count: number): Intl.LDMLPluralRule {
    if (this.#isEnglish) return count === 1 ? 'one' : 'other';
    this.#plurals ??= new Intl.PluralRules(this.locale);
    return this.#plurals.select(count);
  }
}

const translators = new Map<string, Translator>();
watchers.add(() => translators.clear());

/** The translator for a tag. It is the same object until any messages change. */
export function translatorFor(tag: string): Translator {
  const translator = translators.get(tag) ?? new Translator(tag);
  translators.set(tag, translator);
  return translator;
}
