import { hedged, tenths } from '../../elements/shared/number-words.js';
import type { Translator } from '../../i18n/translator.js';
import type { Decision } from '../../solver/index.js';
import type { Verdict } from '../../solver/reasons/types.js';
import { sentences } from '../../state/sentences.js';
import { isMistake, type Mistake } from './mistakes.js';
import { ABOUT_EQUAL, isSameMove } from './move-words.js';

/** When in the game a decision came. */
export const whenWords = (t: Translator, { round, roll }: Decision): string =>
  roll === null ? t.text('reviewEntered', { round }) : t.text('reviewRoll', { round, roll });

/** Entered dice came after no roll that anybody counted. */
export const rollsLeftWords = (t: Translator, { decision, state }: Mistake): string =>
  decision.roll === null ? '' : t.text('rollsLeft', { count: state.rollsLeft });

/** How good a second try is, against the best move and against the game's. It doesn't give the best move away. */
export function verdictWords(t: Translator, exact: boolean, verdict: Verdict, played: Decision): string {
  const { move, lost } = verdict;
  if (!isMistake(verdict)) return t.text('retryBest');
  if (lost < ABOUT_EQUAL) return t.text('retryEqual');
  const gain = played.lost - lost;
  const comparison = gain >= ABOUT_EQUAL ? 'retryBetter' : gain <= -ABOUT_EQUAL ? 'retryWorse' : 'retryAsGood';
  return sentences(
    t.text(isSameMove(move, played.move) ? 'retrySame' : comparison),
    t.text('retryCost', { points: hedged(t, exact, tenths(t, lost)) }),
  );
}
