import { extraBonusFor } from '../../rules/options.js';
import { onGrid, refuseOtherRules, type Evaluator } from '../evaluator.js';
import type { RankedMove } from '../types.js';
import { FACE_CODES, ROLLS } from './keeps.js';
import type { Model } from './model.js';
import { findState, type Table } from './plan.js';
import { playTurn } from './turn.js';

/** Ranks moves by working out one turn on top of the solved table. */
export function createEvaluator({ rules, keeps, boxes, plan }: Model, table: Table): Evaluator {
  const { outcomes, keyBits } = plan;
  const states = plan.subtotals.length;
  const keyMask = (1 << keyBits) - 1;
  const rows = new Float64Array(plan.rowCount);
  const byId = new Map(boxes.map((box) => [box.id, box.outcomes]));
  const outcomeOf = (id: string, points: number): number => byId.get(id)?.get(points) ?? refuseOtherRules();

  /** By roll: the rows of the keeps within it, largest first. */
  const keepsWithin: number[][] = [];
  const listKeepsWithin = (roll: number): number[] => {
    const codes = keeps.faces[roll].reduce((all, face) => [...all, ...all.map((code) => code + FACE_CODES[face])], [0]);
    return [...new Set(codes.map((code) => keeps.rows[code]))].sort((a, b) => a - b).slice(1);
  };

  const rank: Evaluator['rank'] = ({ boxes: written, banked, dice, rollsLeft, options }, foresight = 1) => {
    const code = dice.reduce((total, face) => total + FACE_CODES[face], 0);
    const roll = keeps.rows[code];
    if (dice.length !== 5 || !(roll < ROLLS) || rollsLeft >= rules.rolls) refuseOtherRules();
    let card = 0;
    let subtotal = 0;
    for (const id of Object.keys(written)) {
      const { marks, gain } = outcomes[outcomeOf(id, written[id])];
      card |= marks;
      subtotal += gain;
    }

    const state = findState(plan, card & keyMask, subtotal);
    for (let index = 0; index < outcomes.length; index++) {
      const { marks, points, gain } = outcomes[index];
      let worth = 0;
      if (!(card & marks)) {
        const after = card | marks;
        const next = marks > keyMask ? state : findState(plan, after & keyMask, subtotal + gain);
        worth = points + foresight * table[(after >> keyBits) * states + next];
      }
      rows[ROLLS + index] = worth;
    }

    const moves: RankedMove[] = [];
    // Of equal moves the first stays first: a box before a needless roll, and more dice kept before fewer.
    const insert = (move: RankedMove): void => {
      let at = moves.length;
      for (; at && moves[at - 1].expected < move.expected; at--) moves[at] = moves[at - 1];
      moves[at] = move;
    };
    const extra = extraBonusFor(rules, written, dice);
    for (const category of Object.keys(options)) {
      const expected = onGrid(banked + extra + rows[ROLLS + outcomeOf(category, options[category])]);
      insert({ type: 'score', category, expected });
    }
    if (rollsLeft > 0) {
      playTurn(plan, rows, card, rollsLeft);
      for (const row of (keepsWithin[roll] ??= listKeepsWithin(roll))) {
        insert({ type: 'keep', faces: keeps.faces[row].slice(), expected: onGrid(banked + rows[row]) });
      }
    }
    return moves;
  };
  return { rules, exact: true, expectedScore: onGrid(table[plan.starts[0]]), rank };
}
