import { sum } from '../../rules/data.js';
import type { Rules } from '../../rules/types.js';
import type { Task } from '../in-slices.js';
import { listKeeps, type Keeps } from './keeps.js';
import type { Plan, Scoring } from './plan.js';
import { compileScoring, type Box } from './scoring.js';
import { listStates } from './states.js';

/** The rules in the solver's terms. Only `plan` goes to the Worker. */
export interface Model {
  readonly rules: Rules;
  readonly keeps: Keeps;
  readonly boxes: Box[];
  readonly plan: Plan;
}

/** In 32 bits the table's error stays near 4 parts in 10 million of its values: under 0.001 up to this total. */
const NARROW_LIMIT = 1600;

/** The work on one state, where 1 is a roll for one card in 32 bits. */
function workPerState({ allPlain, outcomes, keyBits }: Scoring, rolls: number, wide: boolean): number {
  const links = outcomes.filter(({ marks }) => !(marks >> keyBits)).length;
  return (allPlain + 1) * rolls * (wide ? 5 : 1) + links / 10;
}

/** Gives nothing if the solve would be more than `mostWork`, in the units of `workPerState`. */
export function* buildModel(rules: Rules, mostWork: number = Infinity): Task<Model | undefined> {
  const { rolls, upperBonus, extraYahtzeeBonus: extra } = rules;
  const bonus = upperBonus?.points ?? 0;
  const threshold = bonus && upperBonus!.threshold;
  const [keeps, diceSteps] = listKeeps();
  yield;
  const [scoring, boxes] = yield* compileScoring(rules, keeps.faces);
  const highest = bonus + sum(boxes.map(({ outcomes }) => Math.max(...outcomes.keys()) + extra)) - extra;
  const wide = highest > NARROW_LIMIT;
  // Listing the states is work too: each set of the key's boxes has a bit for every subtotal.
  const listing = 2 ** (scoring.keyBits - 1) * (20 + Math.min(threshold, highest) / 50);
  const states = yield* listStates(scoring, threshold, (mostWork - listing) / workPerState(scoring, rolls, wide));
  if (!states) return;
  const plan: Plan = { ...scoring, ...states, ...diceSteps, rolls, threshold, bonus, extra, wide };
  return { rules, keeps, boxes, plan };
}
