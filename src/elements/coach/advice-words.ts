import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import type { Advice } from './advice.js';
import type { AdviceWords } from './hint-words.js';
import { solverWords } from './solver-downloads.js';

/** The hint, or why there is none yet. */
export function adviceWords(t: Translator, rules: Rules, advice: Advice): AdviceWords {
  if (advice.status === 'solving') return { main: t.text('solving'), reason: '', others: '' };
  if (advice.status === 'none')
    return { main: t.text('noHint'), reason: t.text(`noHint:${advice.reason}`), others: '' };
  return solverWords().hintWords(t, rules, advice);
}
