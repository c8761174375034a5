import { tablesFor } from './catalog.js';
import type { Messages } from './types.js';

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;

/** Puts messages, numbers and lists into one language. */
export class Translator {
  /** The language on show: English while the wanted one is loading or unknown. */
  readonly lang: string;
  /** A tag that `Intl` takes. */
  readonly locale: string;
  readonly dir: 'ltr' | 'rtl';
  readonly #tables: (Partial<Messages> | undefined)[];
  readonly #whole: Intl.NumberFormat;

  constructor(wanted: string) {
    [this.lang, this.#tables] = tablesFor(wanted);
    try {
      this.locale = Intl.getCanonicalLocales(this.lang)[0];
    } catch {
      // Pages do carry malformed tags, and Intl throws on them.
      this.locale = 'en';
    }
    this.#whole = new Intl.NumberFormat(this.locale, { useGrouping: false });
    this.dir = this.text('direction') === 'rtl' ? 'rtl' : 'ltr';
  }

  /** A message with its placeholders filled. `count` chooses the plural form. */
  text(key: keyof Messages, values: Record<string, string | number> = {}): string {
    const message = this.#tables.find((table) => table?.[key] !== undefined)?.[key] ?? key.replace('box:', '');
    const text =
      typeof message === 'string'
        ? message
        : (message[new Intl.PluralRules(this.locale).select(+values.count)] ?? message.other);
    return text.replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = name === 'game' && key !== name ? this.text(name) : values[name];
      return typeof value === 'number' ? this.number(value) : (value ?? placeholder);
    });
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return options ? value.toLocaleString(this.locale, options) : this.#whole.format(value);
  }

  /** Items joined with "and", or with commas alone where the language allows. */
  list(items: readonly (string | number | null)[], and = false): string {
    return new Intl.ListFormat(this.locale, and ? {} : { type: 'unit', style: 'short' }).format(
      items.map((item) => (typeof item === 'string' ? item : this.number(item!))),
    );
  }

  /** Keeps a name from reordering the sentence around it, where the two might run different ways. */
  isolate(name: string): string {
    return this.dir === 'rtl' || RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  }
}
