import type { GameState } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { diceToKeep } from '../../match/rule-of-thumb.js';
import type { Solution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import type { DieAdvice } from '../die/die.js';
import { costWords, faceRow, moveWords, tenths } from './move-words.js';

/** What the coach has to say about one state. */
export type Advice =
  | { readonly status: 'solving'; readonly progress: number }
  | { readonly status: 'none'; readonly reason: 'rules' | 'download' }
  | {
      readonly status: 'ready';
      readonly best: RankedMove;
      readonly nextBest: readonly RankedMove[];
      /** What to do with each die, given those that are held now. */
      readonly dice: readonly (DieAdvice | undefined)[];
      /** The faces of the held dice that should be rolled. */
      readonly release: readonly number[];
    };

const NEXT_BEST = 2;

export function adviceFor(solution: Solution, state: GameState): Advice {
  if (solution.status === 'solving') return solution;
  if (solution.status !== 'ready')
    return { status: 'none', reason: solution.status === 'unsolvable' ? 'rules' : 'download' };
  const [best, ...others] = solution.strategy.rank(state);
  const keep = best.type === 'keep' ? diceToKeep(state, best.faces) : [];
  const dice = keep.map((kept, index) => (kept ? 'hold' : state.held[index] ? 'release' : undefined));
  const release = (state.dice as number[]).filter((_, index) => dice[index] === 'release');
  return { status: 'ready', best, nextBest: others.slice(0, NEXT_BEST), dice, release };
}

function releaseWords(t: Translator, faces: readonly number[]): string {
  if (faces.length === 1) return t.text('hintLetGoOne', { face: faces[0] });
  return faces.length ? t.text('hintLetGo', { faces: faceRow(t, faces) }) : '';
}

/** The advice in words: what to do, and then the lesser details. */
export function adviceWords(t: Translator, rules: Rules, advice: Advice): { main: string; details: string } {
  if (advice.status === 'solving') return { main: t.text('solving'), details: '' };
  if (advice.status === 'none') return { main: t.text('noHint'), details: t.text(`noHint:${advice.reason}`) };
  const { best, nextBest, release } = advice;
  const action = t.text('hintBest', { move: moveWords(t, rules, best), expected: tenths(t, best.expected) });
  const others = nextBest.map(
    (move) => `${moveWords(t, rules, move)} (${costWords(t, best.expected - move.expected)})`,
  );
  return {
    main: `${releaseWords(t, release)} ${action}`.trim(),
    details: others.length ? `${t.text('hintNext')} ${others.join(' · ')}` : '',
  };
}
