import type { GameState } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { diceToKeep } from '../../match/rule-of-thumb.js';
import type { Solution } from '../../match/solutions.js';
import type { Rules } from '../../rules/types.js';
import type { RankedMove } from '../../solver/index.js';
import type { HintExplanation } from '../../solver/win/race.js';
import type { DieAdvice } from '../die/die.js';
import { costWords, faceRow, moveWords, pointWords } from './move-words.js';
import { chanceWords, reasonWords } from './reason-words.js';

/** What the coach has to say about one state. */
export type Advice =
  | { readonly status: 'solving'; readonly progress: number }
  | { readonly status: 'none'; readonly reason: 'rules' | 'download' }
  | {
      readonly status: 'ready';
      readonly best: RankedMove;
      /** Whether the expected points are exact. A chance to win always is. */
      readonly exact: boolean;
      readonly explanation: HintExplanation;
      readonly nextBest: readonly RankedMove[];
      /** What to do with each die, given those that are held now. */
      readonly dice: readonly (DieAdvice | undefined)[];
      /** The faces of the held dice that should be rolled. */
      readonly release: readonly number[];
    };

const NEXT_BEST = 2;

/** By the dice of a roll, which stay one array while they are held and let go, so that no tap waits for a reason. */
const explanations = new WeakMap<GameState['dice'], HintExplanation>();

export function adviceFor(solution: Solution, state: GameState): Advice {
  if (solution.status === 'solving') return solution;
  if (solution.status !== 'ready')
    return { status: 'none', reason: solution.status === 'unsolvable' ? 'rules' : 'download' };
  const { exact } = solution.strategy;
  const [best, ...others] = solution.strategy.rank(state, { goal: 'win' });
  const keep = best.type === 'keep' ? diceToKeep(state, best.faces) : [];
  const dice = keep.map((kept, index) => (kept ? 'hold' : state.held[index] ? 'release' : undefined));
  const release = (state.dice as number[]).filter((_, index) => dice[index] === 'release');
  const explanation = explanations.get(state.dice) ?? solution.explain(state);
  explanations.set(state.dice, explanation);
  return { status: 'ready', best, exact, explanation, nextBest: others.slice(0, NEXT_BEST), dice, release };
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
    isOpen || chance !== best.chance ? chanceWords(t, chance!) : costWords(t, exact, best.expected - expected);
  const others = nextBest.map((move) => `${words(move)} (${worth(move)})`);
  return {
    main: [need, releaseWords(t, release), action].filter(Boolean).join(' '),
    reason: race ? t.text(`race:${race.aim}`) : reasonWords(t, rules, exact, explanation),
    others: others.length ? `${t.text('hintNext')} ${others.join(' · ')}` : '',
  };
}
