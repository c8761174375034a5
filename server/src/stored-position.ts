// What a game's log adds up to, as text for the column `position`. With it, no move has to read a whole log.
import type { Position } from '../../src/engine/position.js';
import { restoreCard } from '../../src/engine/scorecard.js';
import type { Referee } from '../../src/online/referee.js';
import { TurnTimer } from '../../src/online/turn-timer.js';
import { has } from '../../src/rules/data.js';
import type { Rules } from '../../src/rules/types.js';

/** A position of another format is passed over, and its log is replayed. So a new format needs no migration. */
const FORMAT = 1;

/** What the server knows of a game. The lists are by seat. */
export interface GameState {
  readonly referee: Referee;
  readonly tokenHashes: string[];
  readonly leaves: number[];
  /** Absent until there has been one. */
  renames?: number[];
}

interface StoredTurn extends Omit<Position, 'hand' | 'cards'> {
  readonly faces: Position['hand']['faces'];
  /** The boxes are in the order of the rules, with `null` for an open one. */
  readonly cards: readonly { boxes: (number | null)[]; bonus: number }[];
}

/** The rules and the pace are in the game's first event, and the event's number and time in its row. */
interface StoredPosition
  extends Pick<Referee, 'seats' | 'playingSeats' | 'isSkipping' | 'rematch'>, Omit<GameState, 'referee'> {
  readonly format: number;
  readonly turn?: StoredTurn;
  /** In milliseconds before this event. */
  readonly turnBegan: number;
  readonly gaps: number[];
}

function writeTurn({ categories }: Rules, { hand, cards, ...turn }: Position): StoredTurn {
  return {
    ...turn,
    faces: hand.faces,
    cards: cards.map(({ boxes, yahtzeeBonus }) => ({
      boxes: categories.map(({ id }) => (has(boxes, id) ? boxes[id] : null)),
      bonus: yahtzeeBonus,
    })),
  };
}

function readTurn(rules: Rules, { faces, cards, ...turn }: StoredTurn): Position {
  return {
    ...turn,
    hand: { faces },
    cards: cards.map(({ boxes, bonus }) => {
      const written = rules.categories
        .map(({ id }, index) => [id, boxes[index]])
        .filter(([, points]) => points !== null);
      return restoreCard(rules, Object.fromEntries(written), bonus);
    }),
  };
}

export function writePosition({ referee, tokenHashes, leaves, renames }: GameState): string {
  const { rules, position, seats, playingSeats, isSkipping, rematch, timer } = referee;
  return JSON.stringify({
    ...{ format: FORMAT, seats, playingSeats, isSkipping, rematch, tokenHashes, leaves, renames },
    turn: position && writeTurn(rules!, position),
    turnBegan: timer.latest - timer.turnBeganAt,
    gaps: timer.beforeGaps.map((time) => timer.latest - time),
  } satisfies StoredPosition);
}

/** Takes a game that has had its first event on to a stored position. It returns whether it could. */
export function restorePosition(state: GameState, row: { n: number; at: number; position: string }): boolean {
  const { n, at } = row;
  const { format, turn, turnBegan, gaps, tokenHashes, leaves, renames, ...rest }: StoredPosition = JSON.parse(
    row.position,
  );
  if (format !== FORMAT) return false;
  const position = turn && readTurn(state.referee.rules!, turn);
  const timer = new TurnTimer(
    at - turnBegan,
    at,
    gaps.map((gap) => at - gap),
  );
  Object.assign(state.referee, rest, { length: n, position, timer });
  Object.assign(state, { tokenHashes, leaves, renames });
  return true;
}
