import type { en } from './en.js';

/** Text with `{placeholders}`, or one such text for each plural form of `{count}`. */
export type Message = string | ({ readonly [form in Intl.LDMLPluralRule]?: string } & { readonly other: string });

/** The name of a message. */
export type MessageKey = keyof typeof en;

/**
 * The game's text in one language. Each key is optional, since later releases add more. A house box's label is
 * translated by the key `box:` and that label.
 */
export type Messages = { [key in MessageKey]?: Message } & { [houseBox: `box:${string}`]: Message };

/** A built-in language, which has every message. */
export type Language = Record<MessageKey, Message>;
