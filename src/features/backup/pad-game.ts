import type { YahtzeeEngine } from '../../engine/engine.js';
import { playerInTurn } from '../../engine/position.js';
import { replay } from '../../engine/replay.js';

/** Whether the people in a game were last playing with real dice. */
export function isPadGame(engine: YahtzeeEngine): boolean {
  const { rules, players } = engine;
  const steps = [...replay(rules, players.length, engine.moves)];
  const latest = steps.findLast(({ before, move }) => 'faces' in move && !players[playerInTurn(before)].computer);
  return latest?.move.type === 'enter';
}
