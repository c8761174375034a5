import type { GameState } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { diceToKeep } from '../../match/rule-of-thumb.js';
import type { Solution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import type { Explanation } from '../../solver/reasons/types.js';
import type { DieAdvice } from '../die/die.js';
import { costWords, faceRow, moveWords, tenths } from './move-words.js';
import { reasonWords } from './reason-words.js';

/** What the coach has to say about one state. */
export type Advice =
  | { readonly status: 'solving'; readonly progress: number }
  | { readonly status: 'none'; readonly reason: 'rules' | 'download' }
  | {
      readonly status: 'ready';
      readonly best: RankedMove;
      readonly explanation: Explanation;
      readonly nextBest: readonly RankedMove[];
      /** What to do with each die, given those that are held now. */
      readonly dice: readonly (DieAdvice | undefined)[];
      /** The faces of the held dice that should be rolled. */
      readonly release: readonly number[];
    };

const NEXT_BEST = 2;

/** By the dice of a roll, which stay one array while they are held and let go, so that no tap waits for a reason. */
const explanations = new WeakMap<GameState['dice'], Explanation>();

export function adviceFor(solution: Solution, state: GameState): Advice {
  if (solution.status === 'solving') return solution;
  if (solution.status !== 'ready')
    return { status: 'none', reason: solution.status === 'unsolvable' ? 'rules' : 'download' };
  const [best, ...others] = solution.strategy.rank(state);
  const keep = best.type === 'keep' ? diceToKeep(state, best.faces) : [];
  const dice = keep.map((kept, index) => (kept ? 'hold' : state.held[index] ? 'release' : undefined));
  const release = (state.dice as number[]).filter((_, index) => dice[index] === 'release');
  const explanation = explanations.get(state.dice) ?? solution.explain(state);
  explanations.set(state.dice, explanation);
  return { status: 'ready', best, explanation, nextBest: others.slice(0, NEXT_BEST), dice, release };
}

function releaseWords(t: Translator, faces: readonly number[]): string {
  if (faces.length === 1) return t.text('hintLetGoOne', { face: faces[0] });
  return faces.length ? t.text('hintLetGo', { faces: faceRow(t, faces) }) : '';
}

/** The advice in words. */
interface AdviceWords {
  /** What to do. */
  readonly main: string;
  readonly reason: string;
  /** The next best moves, if there are any. */
  readonly others: string;
}

export function adviceWords(t: Translator, rules: Rules, advice: Advice): AdviceWords {
  if (advice.status === 'solving') return { main: t.text('solving'), reason: '', others: '' };
  if (advice.status === 'none')
    return { main: t.text('noHint'), reason: t.text(`noHint:${advice.reason}`), others: '' };
  const { best, explanation, nextBest, release } = advice;
  const words = (move: RankedMove): string => moveWords(t, rules, explanation.options, move);
  const action = t.text('hintBest', { move: words(best), expected: tenths(t, best.expected) });
  const others = nextBest.map((move) => `${words(move)} (${costWords(t, best.expected - move.expected)})`);
  return {
    main: `${releaseWords(t, release)} ${action}`.trim(),
    reason: reasonWords(t, rules, explanation),
    others: others.length ? `${t.text('hintNext')} ${others.join(' · ')}` : '',
  };
}
