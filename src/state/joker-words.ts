import type { GameState } from '../engine/types.js';
import type { Translator } from '../i18n/translator.js';
import { extraBonusFor, jokerFor } from '../rules/options.js';
import type { Rules } from '../rules/types.js';
import { sentences } from './sentences.js';

/** What the joker rules say about the dice on the table, and the bonus that they will earn. */
export function jokerWords(t: Translator, rules: Rules, { dice, options, cards, player }: GameState): string {
  if (!Object.keys(options).length) return '';
  const { boxes } = cards[player];
  const joker = jokerFor(rules, boxes, dice as number[]);
  const points = extraBonusFor(rules, boxes, dice as number[]);
  const keys = { own: 'jokerOwn', lower: 'jokerLower', upper: 'jokerUpper', any: 'jokerFree' } as const;
  return sentences(
    joker && t.text(keys[joker.place], { box: t.boxLabel(joker.allowed[0].label) }),
    points > 0 && t.text(rules.columns ? 'bonusAheadColumn' : 'bonusAhead', { points }),
  );
}
