import { cleanName } from '../../engine/clean-name.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Challenge } from '../../storage/game.js';

/** Whoever sent a challenge, ready to stand in a sentence. */
export const senderName = (t: Translator, { name }: Challenge, nameless: MessageKey = 'aFriend'): string =>
  cleanName(name) ? t.isolate(cleanName(name)) : t.text(nameless);
