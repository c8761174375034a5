import { sum, times } from '../../rules/data.js';
import { Features } from './features.js';
import { LANES } from './kernel-simd.js';
import type { Plan } from './plan.js';

/** One fit, and the practice after it. */
export interface Round {
  /** By open boxes: how many sample cards to solve. */
  readonly samples: number[];
  /** How many games to play with the result. */
  readonly games: number;
}

/** For each round: a factor on its number of sample cards, and its games. */
const EFFORTS = [
  { effort: 0.4, games: 32 },
  { effort: 0.5, games: 32 },
  { effort: 1.3, games: 64 },
];

/** The numbers to work out over all sample cards, which takes some seconds. `maxi-yatzy` needs an eighth of it. */
const BUDGET = 160_000_000;

/** Samples come in whole batches of the widest kernel's lanes, so that every kernel sees the same ones. */
const inBatches = (count: number): number => LANES * Math.ceil(count / LANES);

/** How many sample cards these rounds solve in all. */
export const countSamples = (rounds: Round[]): number => sum(rounds.flatMap(({ samples }) => samples));

function roundsAt(share: number, plan: Plan): Round[] {
  const features = new Features(plan).count;
  // The last turns are the hardest to forecast, and their errors spread to all the others, so they get more samples.
  const wanted = (open: number): number => 1.5 * features + 1500 / (open + 1);
  return EFFORTS.map(({ effort, games }) => ({
    samples: times(plan.boxes.length, (open) => open && inBatches(share * effort * wanted(open))),
    games: inBatches(share * games),
  }));
}

/** The rounds for these rules. A huge card gets fewer samples, since slightly weaker play beats a wait of minutes. */
export function roundsFor(plan: Plan): Round[] {
  const workPerCard = (plan.mostSaved + 1) * plan.entries.length + plan.keeps.faces.length;
  return roundsAt(Math.min(1, BUDGET / (workPerCard * countSamples(roundsAt(1, plan)))), plan);
}
