import type { Save } from '../engine/types.js';
import { sum } from '../rules/data.js';
import { extraBonusFor, optionsFor } from '../rules/options.js';
import { resolveRules } from '../rules/resolve.js';
import type { Boxes, Rules } from '../rules/types.js';
import { moveName, otherRules, type Ranker } from './rank.js';
import type { Decision, RankedMove, Review } from './types.js';

/** Replays a game's log. Between a player's choices only the dice move their expected total: that is their luck. */
export function reviewGame(save: Save, rules: Rules, rank: Ranker, expectedScore: number): Review[] {
  if (JSON.stringify(resolveRules(save.rules)) !== JSON.stringify(rules)) otherRules();
  const seats = save.players.map(() => ({
    boxes: {} as Boxes,
    banked: 0,
    expected: expectedScore,
    luck: 0,
    decisions: [] as Decision[],
  }));
  let turn = 0;
  let dice: readonly number[] = [];
  let held: readonly number[] = [];
  let rollsLeft = rules.rolls;

  /** Ranks the moves for the dice on the table, and books the luck that brought them. */
  const look = (): RankedMove[] => {
    const seat = seats[turn % seats.length];
    const { boxes, banked } = seat;
    const moves = rank({ boxes, banked, dice, rollsLeft, options: optionsFor(rules, boxes, dice) });
    seat.luck += moves[0].expected - seat.expected;
    return moves;
  };
  const decide = (name: string): void => {
    const seat = seats[turn % seats.length];
    const moves = look();
    const [best] = moves;
    const move = moves.find((other) => moveName(other) === name)!;
    const round = Math.floor(turn / seats.length) + 1;
    seat.decisions.push({ round, dice: [...dice], move, best, lost: best.expected - move.expected });
    seat.expected = move.expected;
  };

  for (const move of save.moves) {
    if (move.type === 'hold') {
      held = move.held;
    } else if (move.type === 'score') {
      const seat = seats[turn % seats.length];
      const points = optionsFor(rules, seat.boxes, dice)[move.category];
      decide(move.category);
      seat.banked += points + extraBonusFor(rules, seat.boxes, dice);
      seat.boxes = { ...seat.boxes, [move.category]: points };
      turn++;
      dice = held = [];
      rollsLeft = rules.rolls;
    } else {
      const rolled = move.type === 'roll';
      // Entered dice replace those on the table, and nobody knows what was kept on the way to them.
      if (rolled && dice.length) decide(String(held.map((index) => dice[index]).sort()));
      if (!(rolled && move.keepHolds)) held = [];
      dice = move.faces;
      rollsLeft = rolled ? rollsLeft - 1 : 0;
    }
  }
  if (dice.length) look();
  return seats.map(({ luck, decisions }) => ({ luck, lost: sum(decisions.map(({ lost }) => lost)), decisions }));
}
