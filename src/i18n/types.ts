import type { enExtras } from './en-extras.js';
import type { en } from './en.js';

/** Text with `{placeholders}`, or one such text for each plural form of `{count}`. */
export type Message = string | ({ readonly [form in Intl.LDMLPluralRule]?: string } & { readonly other: string });

/** The name of a message. */
export type MessageKey = keyof typeof en | keyof typeof enExtras;

/** All the game's text in one language. A house box's label is translated by the key `box:` and that label. */
export type Messages = Record<MessageKey, Message> & { [houseBox: `box:${string}`]: Message };
