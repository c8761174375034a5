import { faceRow, pointWords } from '../../elements/shared/number-words.js';
import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import type { Explanation } from '../../solver/reasons/types.js';
import type { Advice } from './advice.js';
import { costWords, moveWords } from './move-words.js';
import { chanceWords, reasonWords } from './reason-words.js';

function releaseWords(t: Translator, faces: readonly number[]): string {
  if (faces.length === 1) return t.text('hintLetGoOne', { face: faces[0] });
  return faces.length ? t.text('hintLetGo', { faces: faceRow(t, faces) }) : '';
}

/** About as many characters as the two lines for a reason hold on a small phone. */
const REASON_ROOM = 80;

/** Where there is no room for both, the reason matters more than a move that is about equal. */
function shortReason(t: Translator, rules: Rules, exact: boolean, explanation: Explanation): string {
  const whole = reasonWords(t, rules, exact, explanation);
  if (whole.length <= REASON_ROOM || !explanation.reason) return whole;
  return reasonWords(t, rules, exact, { ...explanation, equal: undefined });
}

/** The advice in words. */
export interface AdviceWords {
  /** What to do. */
  readonly main: string;
  readonly reason: string;
  /** The next best moves, if there are any. */
  readonly others: string;
}

function hintWords(t: Translator, rules: Rules, advice: Extract<Advice, { status: 'ready' }>): AdviceWords {
  const { best, exact, explanation, nextBest, release } = advice;
  const { options, race } = explanation;
  const words = (move: RankedMove): string => moveWords(t, rules, options, move);
  // Once the win is settled either way, the hint is about points again.
  const isOpen = !!race && 'needs' in race;
  const need =
    isOpen && race.needs > 0 && best.type === 'keep' ? t.text(`needs:${race.aim}`, { points: race.needs }) : '';
  const action = isOpen
    ? t.text('hintChance', { move: words(best), chance: chanceWords(t, best.chance!) })
    : t.text('hintBest', { move: words(best), expected: pointWords(t, exact, best.expected) });
  const worth = ({ chance, expected }: RankedMove): string =>
    isOpen || chance !== best.chance
      ? t.text('hintToWin', { chance: chanceWords(t, chance!) })
      : costWords(t, exact, best.expected - expected);
  const others = nextBest.map((move) => `${words(move)} (${worth(move)})`);
  return {
    main: [need, releaseWords(t, release), action].filter(Boolean).join(' '),
    reason: race ? t.text(`race:${race.aim}`) : shortReason(t, rules, exact, explanation),
    others: others.length ? `${t.text('hintNext')} ${others.join(' · ')}` : '',
  };
}

/** The hint, or why there is none yet. */
export function adviceWords(t: Translator, rules: Rules, advice: Advice): AdviceWords {
  if (advice.status === 'solving') return { main: t.text('solving'), reason: '', others: '' };
  if (advice.status === 'none')
    return { main: t.text('noHint'), reason: t.text(`noHint:${advice.reason}`), others: '' };
  return hintWords(t, rules, advice);
}
