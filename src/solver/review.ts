import { playerInTurn, type Position } from '../engine/position.js';
import { replay } from '../engine/replay.js';
import type { Save } from '../engine/types.js';
import { sum } from '../rules/data.js';
import { optionsFor } from '../rules/options.js';
import { resolveRules } from '../rules/resolve.js';
import { refuseOtherRules, type Evaluator } from './evaluator.js';
import { judge } from './judge.js';
import type { Decision, RankedMove, Review } from './types.js';
import type { Standing } from './win/seats.js';

/** The moves for the dice on the table, best first. */
function rankMoves(evaluator: Evaluator, position: Position): RankedMove[] {
  const { boxes, total, upperBonus } = position.cards[playerInTurn(position)];
  const dice = position.hand.faces as number[];
  const options = optionsFor(evaluator.rules, boxes, dice);
  return evaluator.rank({ boxes, banked: total - upperBonus, dice, rollsLeft: position.rollsLeft, options });
}

function standingIn(position: Position): Standing {
  const { cards, hand, rollsLeft, saved } = position;
  return {
    cards: cards.map((card) => ({ name: '', ...card })),
    player: playerInTurn(position),
    dice: hand.faces,
    rollsLeft,
    savedRolls: saved,
  };
}

/**
 * Goes through a game's log. Between a player's choices only the dice move their expected total: that is their luck.
 * Points that buy a better chance to win are booked there too, since it is the scores that call for them.
 */
export function reviewGame(save: Save, evaluator: Evaluator): Review[] {
  const { rules, expectedScore } = evaluator;
  if (JSON.stringify(resolveRules(save.rules)) !== JSON.stringify(rules)) refuseOtherRules();
  const players = save.players.map(() => ({ expected: expectedScore, luck: 0, decisions: [] as Decision[] }));

  function addLuck(position: Position, best: RankedMove): void {
    const player = players[playerInTurn(position)];
    player.luck += best.expected - player.expected;
  }

  function addDecision(position: Position, name: string, entered: boolean = false): void {
    const player = players[playerInTurn(position)];
    const { move, best } = judge(rules, standingIn(position), rankMoves(evaluator, position), name);
    const round = Math.floor(position.turn / players.length) + 1;
    const dice = [...position.hand.faces] as number[];
    const roll = entered ? null : position.roll;
    addLuck(position, best);
    player.decisions.push({ round, roll, dice, move, best, lost: best.expected - move.expected });
    player.expected = move.expected;
  }

  const steps = [...replay(rules, players.length, save.moves)];
  for (const [index, { before, move }] of steps.entries()) {
    const faces = before.hand.faces as number[];
    // Entered dice are no decision, since nobody knows what was kept on the way to them.
    if (move.type === 'score') addDecision(before, move.category, steps[index - 1].move.type === 'enter');
    else if (move.type === 'roll' && faces[0])
      addDecision(before, String(before.held.map((index) => faces[index]).sort((a, b) => a - b)));
  }
  const last = steps.at(-1);
  if (last && last.move.type !== 'score') addLuck(last.after, rankMoves(evaluator, last.after)[0]);
  return players.map(({ luck, decisions }) => ({ luck, lost: sum(decisions.map(({ lost }) => lost)), decisions }));
}
