import { playerInTurn, type Position } from '../engine/position.js';
import { replay } from '../engine/replay.js';
import type { Save } from '../engine/types.js';
import { sum } from '../rules/data.js';
import { optionsFor } from '../rules/options.js';
import { resolveRules } from '../rules/resolve.js';
import { moveName, refuseOtherRules, type Evaluator } from './evaluator.js';
import type { Decision, RankedMove, Review } from './types.js';

/** Goes through a game's log. Between a player's choices only the dice move their expected total: that is their luck. */
export function reviewGame(save: Save, evaluator: Evaluator): Review[] {
  const { rules, expectedScore } = evaluator;
  if (JSON.stringify(resolveRules(save.rules)) !== JSON.stringify(rules)) refuseOtherRules();
  const players = save.players.map(() => ({ expected: expectedScore, luck: 0, decisions: [] as Decision[] }));

  /** Ranks the moves for the dice on the table, and books the luck that brought them. */
  function rankMoves(position: Position): RankedMove[] {
    const seat = playerInTurn(position);
    const { boxes, total, upperBonus } = position.cards[seat];
    const dice = position.hand.faces as number[];
    const options = optionsFor(rules, boxes, dice);
    const moves = evaluator.rank({ boxes, banked: total - upperBonus, dice, rollsLeft: position.rollsLeft, options });
    players[seat].luck += moves[0].expected - players[seat].expected;
    return moves;
  }

  function addDecision(position: Position, name: string, entered: boolean = false): void {
    const player = players[playerInTurn(position)];
    const moves = rankMoves(position);
    const [best] = moves;
    const move = moves.find((other) => moveName(other) === name)!;
    const round = Math.floor(position.turn / players.length) + 1;
    const dice = [...position.hand.faces] as number[];
    const roll = entered ? null : rules.rolls - position.rollsLeft;
    player.decisions.push({ round, roll, dice, move, best, lost: best.expected - move.expected });
    player.expected = move.expected;
  }

  const steps = [...replay(rules, players.length, save.moves)];
  for (const [index, { before, move }] of steps.entries()) {
    const { faces } = before.hand;
    // Entered dice are no decision, since nobody knows what was kept on the way to them.
    if (move.type === 'score') addDecision(before, move.category, steps[index - 1].move.type === 'enter');
    else if (move.type === 'roll' && faces[0])
      addDecision(before, String(before.held.map((index) => faces[index]).sort()));
  }
  const last = steps.at(-1);
  if (last && last.move.type !== 'score') rankMoves(last.after);
  return players.map(({ luck, decisions }) => ({ luck, lost: sum(decisions.map(({ lost }) => lost)), decisions }));
}
