import { times } from '../../rules/data.js';
import type { Task } from '../in-slices.js';
import { Forecast } from './forecast.js';
import type { Kernel } from './kernel.js';
import { jsKernel } from './kernel-js.js';
import { simdKernel } from './kernel-simd.js';
import { LeastSquares } from './least-squares.js';
import { savedLimit, type Plan } from './plan.js';
import { practise } from './practice.js';
import { countSamples, roundsFor } from './rounds.js';
import { pick, randomGame, sampleCard, seededRandom, type Game } from './samples.js';
import { Turns } from './turns.js';

/** `fitWeights`, on the fastest kernel that this host allows. */
export const startFit = async (plan: Plan, kernelHex: string): Promise<Task<Float64Array>> =>
  fitWeights(plan, await simdKernel(plan, kernelHex).catch(() => jsKernel(plan)));

/** Fits a forecast, plays with it, and fits it again around the cards that came up. Gives its weights. */
export function* fitWeights(plan: Plan, kernel: Kernel): Task<Float64Array> {
  const { rolls, boxes, mostSaved } = plan;
  const random = seededRandom();
  const forecast = new Forecast(plan);
  const { features, weights } = forecast;
  const turns = new Turns(plan, kernel, forecast);
  const squares = new LeastSquares(features.count, mostSaved + 1);

  const rounds = roundsFor(plan);
  const total = countSamples(rounds);
  let done = 0;

  /** Solves a sample card in each lane, and adds them to the fit. `targets` has room for each number of saved rolls. */
  function addSamples(games: Game[], open: number, targets: Float64Array): void {
    const cards = times(turns.lanes, () => sampleCard(plan, pick(games, random), open, random));
    turns.solve(cards, open, rolls + targets.length - 1);
    cards.forEach((card, lane) => {
      for (let saved = 0; saved < targets.length; saved++) targets[saved] = turns.turnWorth(lane, rolls + saved);
      features.list(card);
      squares.add(features, targets);
    });
  }

  /** From the last turn back, since each turn is solved with the forecast for the next. */
  function* fitTo(games: Game[], samples: number[]): Task<void> {
    for (let open = 1; open < boxes.length; open++) {
      const targets = new Float64Array(savedLimit(plan, open) + 1);
      squares.clear();
      for (let left = samples[open]; left > 0; left -= turns.lanes) {
        addSamples(games, open, targets);
        yield (done += turns.lanes) / (total + 1);
      }
      squares.factorise();
      for (const saved of targets.keys()) {
        // A weight that the samples say nothing of stays as it is for the next turn.
        const prior = weights.subarray(forecast.weightsAt(open - 1, Math.min(saved, savedLimit(plan, open - 1))));
        weights.set(squares.solve(saved, prior), forecast.weightsAt(open, saved));
      }
    }
  }

  // The first fit has no strategy's games to sample from.
  let games = times(64, () => randomGame(plan, random));
  let played: Game[] = [];
  let errors: number[] = [];
  for (const round of rounds) {
    yield* fitTo(games, round.samples);
    const practice = yield* practise(plan, turns, round.games, random);
    games = played = [...played, ...practice.games];
    errors = practice.errors;
  }

  // A strategy seeks out the cards that it overrates. Moving each turn's constant corrects that, and changes no move.
  let error = 0;
  errors.forEach((more, open) => {
    error += more;
    for (let saved = 0; saved <= mostSaved; saved++) weights[forecast.weightsAt(open, saved)] += error;
  });
  return weights;
}
