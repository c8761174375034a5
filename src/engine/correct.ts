import { has } from '../rules/data.js';
import { optionsFor } from '../rules/options.js';
import { YahtzeeEngine } from './engine.js';
import { playerInTurn } from './position.js';
import { replay, type Step } from './replay.js';
import type { Move } from './types.js';

/** A player's written box. */
export interface WrittenBox {
  readonly player: number;
  readonly category: string;
}

/** What should have been written. */
export interface Correction {
  readonly faces: readonly number[];
  readonly category: string;
}

/** The move that a correction would make illegal: the corrected one itself, or another of the same player's. */
export interface Conflict {
  readonly reason: 'category-taken' | 'joker-restricted';
  readonly round: number;
  readonly category: string;
}

const stepsOf = (engine: YahtzeeEngine, moves: readonly Move[]): Generator<Step> =>
  replay(engine.rules, engine.players.length, moves);

/** Where in the log a box was written, and with which faces. Nothing unless it was written with real dice. */
export function findEntry(
  engine: YahtzeeEngine,
  { player, category }: WrittenBox,
): { index: number; faces: readonly number[] } | undefined {
  const steps = [...stepsOf(engine, engine.moves)];
  const index = steps.findIndex(
    ({ before, move }) => move.type === 'score' && move.category === category && playerInTurn(before) === player,
  );
  const entry = steps[index - 1]?.move;
  return entry?.type === 'enter' ? { index, faces: entry.faces } : undefined;
}

/**
 * A copy of the game with one entry corrected, or what stands in the way of that. If the entry goes to a box that has
 * other real dice, those go to the box that it leaves. All other turns stay as they were.
 */
export function correctEntry(
  engine: YahtzeeEngine,
  box: WrittenBox,
  { faces, category }: Correction,
): YahtzeeEngine | Conflict {
  const save = engine.toJSON();
  const { index } = findEntry(engine, box)!;
  const other = findEntry(engine, { ...box, category });
  const swapped = other ? save.moves.with(other.index, { type: 'score', category: box.category }) : save.moves;
  const moves = swapped.toSpliced(index - 1, 2, { type: 'enter', faces }, { type: 'score', category });

  let played = 0;
  for (const { after } of stepsOf(engine, moves)) {
    const next = moves[++played];
    if (next?.type !== 'score') continue;
    const { boxes } = after.cards[playerInTurn(after)];
    if (has(optionsFor(engine.rules, boxes, after.hand.faces as number[]), next.category)) continue;
    const round = Math.floor(after.turn / after.cards.length) + 1;
    return {
      reason: has(boxes, next.category) ? 'category-taken' : 'joker-restricted',
      round,
      category: next.category,
    };
  }
  return YahtzeeEngine.fromJSON({ ...save, moves });
}
