import { sum } from '../../rules/data.js';
import type { Rules } from '../../rules/types.js';
import type { Task } from '../in-slices.js';
import { listKeeps, type Keeps } from './keeps.js';
import type { Plan } from './plan.js';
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

export function* buildModel(rules: Rules): Task<Model> {
  const { rolls, upperBonus, extraYahtzeeBonus: extra } = rules;
  const bonus = upperBonus?.points ?? 0;
  const threshold = bonus && upperBonus!.threshold;
  const [keeps, diceSteps] = listKeeps();
  yield;
  const [scoring, boxes] = yield* compileScoring(rules, keeps.faces);
  const states = yield* listStates(scoring, threshold);
  const highest = bonus + sum(boxes.map(({ outcomes }) => Math.max(...outcomes.keys()) + extra)) - extra;
  const plan: Plan = {
    ...scoring,
    ...states,
    ...diceSteps,
    rolls,
    threshold,
    bonus,
    extra,
    wide: highest > NARROW_LIMIT,
  };
  return { rules, keeps, boxes, plan };
}
