import { sum, times } from '../../rules/data.js';
import type { Rules } from '../../rules/types.js';
import type { Task } from '../in-slices.js';
import type { Keeps } from '../keeps.js';
import { greatestDivisor, type Box, type Entry, type Offers } from './plan.js';

type Traits = Pick<Box, 'mean' | 'variance' | 'most' | 'step' | 'demands'>;

/** By roll: in how many ways, in order, the dice can fall so. */
function countWays({ fewer, rollCount }: Keeps): number[] {
  const ways: number[] = [];
  for (let row = fewer.length - 1; row >= 0; row--) ways[row] = sum(fewer[row].map((smaller) => ways[smaller])) || 1;
  return ways.slice(0, rollCount);
}

const meanOf = (values: number[], weights: number[]): number =>
  sum(values.map((value, index) => value * weights[index])) / sum(weights);

/** Sums up each box in a few numbers. They need only be rough, since the fit decides what they are worth. */
export function* describeBoxes(rules: Rules, keeps: Keeps, offers: Offers[], entries: Entry[]): Task<Traits[]> {
  const { dice, sides, categories } = rules;
  const ways = countWays(keeps);
  const boxes: Traits[] = [];
  for (const box of categories.keys()) {
    const gains = times(ways.length, (roll) => entries[offers[roll].entries[box]].gain);
    const most = Math.max(...gains);
    // Keeping dice is like loading them. With this bias, a little over half of the dice show the wanted face.
    const loaded = gains.map((gain, roll) => ways[roll] * (gain ? sides ** Math.round((dice * gain) / most) : 1));
    const mean = meanOf(gains, loaded);
    const squares = gains.map((gain) => (gain - mean) ** 2);

    const points = times(ways.length, (roll) => offers[roll].points[box]);
    const best = Math.max(...points);
    const stake = most ? 0 : best - meanOf(points, ways);
    // The fourth power sets the boxes that nearly always fail apart from those that often do.
    const demands = { stake, hardness: stake && (stake / best) ** 4 / 2, upper: most ? 0.5 : 0 };
    boxes.push({
      mean,
      variance: meanOf(squares, loaded),
      most,
      step: gains.reduce(greatestDivisor),
      demands,
    });
    yield;
  }
  const highestStake = Math.max(1, ...boxes.map(({ demands }) => demands.stake));
  for (const { demands } of boxes) demands.stake /= highestStake;
  return boxes;
}
