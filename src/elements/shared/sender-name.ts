import { cleanName } from '../../engine/clean-name.js';
import type { Translator } from '../../i18n/translator.js';
import type { Challenge } from '../../storage/game.js';

/** Whoever sent a challenge, ready to stand in a sentence. */
export const senderName = (t: Translator, { name }: Challenge): string =>
  cleanName(name) ? t.isolate(cleanName(name)) : t.text('aFriend');
