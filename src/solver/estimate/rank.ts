import type { Boxes, Rules } from '../../rules/types.js';
import { onGrid, refuseOtherRules, type Evaluator } from '../evaluator.js';
import type { RankedMove } from '../types.js';
import { keepFinder, rowOf } from '../keeps.js';
import { blankCard, offersFor, type Card } from './card.js';
import { Forecast } from './forecast.js';
import { jsKernel } from './kernel-js.js';
import type { Plan } from './plan.js';
import { Turns } from './turns.js';

/** A turn that has been worked out, with the question that it answers. */
interface SolvedTurn {
  readonly written: Boxes;
  readonly rolls: number;
  readonly foresight: number;
  readonly card: Card;
  readonly turns: Turns;
}

/** Ranks moves by working out one turn on top of the fitted forecast. */
export function createEvaluator(rules: Rules, plan: Plan, weights: Float64Array): Evaluator {
  const { keeps, boxes } = plan;
  const forecast = new Forecast(plan, weights);
  const keepsWithin = keepFinder(keeps);
  const indexes = new Map(rules.categories.map(({ id }, box) => [id, box]));
  const boxOf = (id: string): number => indexes.get(id) ?? refuseOtherRules();

  function cardOf(written: Boxes): Card {
    const card = blankCard(plan);
    for (const [id, points] of Object.entries(written)) {
      const box = boxOf(id);
      card.open[box] = 0;
      card.forfeited ||= !points && plan.yahtzees.includes(box);
      if (boxes[box].bonus >= 0) card.needs[boxes[box].bonus] -= points;
    }
    return card;
  }

  // A turn's moves, and a reason's look ahead, all ask about the same card, so the latest turn is kept. A weaker
  // computer asks with full foresight and with its own by turns, so each of those has a place.
  const latest: SolvedTurn[] = [];
  function solveTurn(written: Boxes, rolls: number, foresight: number): SolvedTurn {
    const place = foresight === 1 ? 0 : 1;
    const known: SolvedTurn | undefined = latest[place];
    const isSameCard = known?.written === written && Object.isFrozen(written);
    if (isSameCard && known.foresight === foresight && known.rolls >= rolls) return known;
    const card = cardOf(written);
    const turns = known?.turns ?? new Turns(plan, jsKernel(plan), forecast);
    turns.solve([card], boxes.length - Object.keys(written).length, rolls, foresight);
    return (latest[place] = { written, rolls, foresight, card, turns });
  }

  const rank: Evaluator['rank'] = ({ boxes: written, banked, dice, rollsLeft, options }, foresight = 1) => {
    const roll = rowOf(keeps, dice);
    if (!(roll < keeps.rollCount) || (rollsLeft >= rules.rolls && !rules.saveRolls)) refuseOtherRules();
    // A hoard of rolls beyond what the forecast tells apart is there to be spent.
    const left = Math.min(rollsLeft, plan.mostSaved + plan.rolls - 1);
    const { card, turns } = solveTurn(written, left, foresight);
    const { entries, points } = offersFor(plan, card, roll);

    const moves: RankedMove[] = [];
    for (const category of Object.keys(options)) {
      const box = boxOf(category);
      const expected = banked + points[box] + turns.entryWorth(0, entries[box], left);
      moves.push({ type: 'score', category, expected });
    }
    for (const row of left > 0 ? keepsWithin(roll) : []) {
      const expected = onGrid(banked + turns.keepWorth(0, row, left));
      moves.push({ type: 'keep', faces: keeps.faces[row].slice(), expected });
    }
    // Of equal moves the first stays first: a box before a needless roll, and more dice kept before fewer.
    return moves.sort((a, b) => b.expected - a.expected);
  };
  return { rules, exact: false, expectedScore: onGrid(weights[forecast.weightsAt(boxes.length, 0)]), rank };
}
