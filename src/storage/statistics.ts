// Changes to the statistics, and questions about them. A change returns the same object if there is nothing to change.
import { playerInTurn } from '../engine/position.js';
import { replay } from '../engine/replay.js';
import { dailyDate, randomSeed } from '../engine/seed.js';
import type { ComputerLevel } from '../engine/types.js';
import { sum } from '../rules/data.js';
import { allAlike } from '../rules/patterns.js';
import type { Rules } from '../rules/types.js';
import { hashOf } from './checks.js';
import type { Game, StoredGame } from './game.js';
import { addRecord, allTallies, clearLedger, endingOf, isArchived, recordsOf, standingRecord } from './ledgers.js';
import { ownPlayers } from './own-players.js';
import type { GameRecord, Result, Statistics } from './statistics-types.js';
import { addTallies } from './tally.js';

/** In characters. About 20 solo games can await review, and they stay on their device until the statistics open there. */
const MAX = { name: 100, unreviewedText: 60_000 };

/** The key under which games of these rules are filed. */
export const tallyKey = (rules: Rules): string =>
  rules.id === 'house' ? `house-${hashOf(JSON.stringify(rules))}` : rules.id;

/** A daily game goes by its date, since only one try at it counts. */
function recordId({ engine, id }: Game): string {
  const date = dailyDate(engine.seed);
  return date ? `${date}-${tallyKey(engine.rules)}` : id;
}

/** The result of each person in a finished game. What is false or zero is left out, to save room. */
function resultsOf(game: Game): Result[] {
  const { engine, challenge, challengedLate, online } = game;
  const { rules, players, state } = engine;
  const { moves, assisted } = engine;
  const steps = [...replay(rules, players.length, moves)];
  return state.cards.flatMap(({ name, total, upperBonus }, seat) => {
    if (!ownPlayers(game).includes(seat)) return [];
    const own = steps.filter(({ before }) => playerInTurn(before) === seat);
    const made = (type: string): boolean => own.some(({ move }) => move.type === type);
    const yahtzees = own.filter(({ before, move }) => move.type === 'score' && allAlike(before.hand.faces)).length;
    // Typing faces into a game of rolled dice is help too.
    const unranked =
      assisted || online?.wasPlayedFor || (!!challenge && !challengedLate) || (made('roll') && made('enter'));
    return {
      seat,
      name: [...name].slice(0, MAX.name).join(''),
      total,
      ...(upperBonus > 0 && { bonus: true }),
      ...(yahtzees > 0 && { yahtzees }),
      ...(unranked && { unranked }),
    };
  });
}

function computersOf({ engine }: Game): GameRecord['computers'] {
  const best: Partial<Record<ComputerLevel, number>> = {};
  for (const [seat, { computer }] of engine.players.entries()) {
    if (computer) best[computer] = Math.max(best[computer] ?? 0, engine.state.cards[seat].total);
  }
  return Object.keys(best).length ? best : undefined;
}

/** The latest games that fit in the room for those that await review. */
function latestThatFit(games: StoredGame[]): StoredGame[] {
  let room = MAX.unreviewedText;
  const tooOld = games.findLastIndex((game) => (room -= JSON.stringify(game).length) < 0);
  return games.slice(tooOld + 1);
}

function withRecord(statistics: Statistics, isDaily: boolean, record: Omit<GameRecord, 'number'>): Statistics {
  const device = statistics.device ?? randomSeed();
  // The history has taken over the migrated days by now.
  const ledgers = addRecord(statistics.ledgers, device, isDaily, record);
  return { ...statistics, device, ledgers, migratedDays: undefined };
}

/** What a record needs in order to take the place of this one. */
const replacing = ({ time, revision = 0 }: GameRecord): Pick<GameRecord, 'time' | 'revision'> => ({
  time,
  revision: revision + 1,
});

/** Whether a game that has been counted has a new ending: after an undo, a correction on the pad or a change of name. */
function hasNewEnding({ ledgers, device }: Statistics, { engine }: Game, record: Omit<GameRecord, 'number'>): boolean {
  const known = recordsOf(ledgers, record.id);
  const ownLedgers = ledgers.filter(({ id }) => device && id.startsWith(device));
  const own = recordsOf(ownLedgers, record.id).slice(-1);
  // Or two devices that show different endings would each put theirs back at every reload.
  if ((own.length ? own : known).some((other) => endingOf(other) === endingOf(record))) return false;

  const { seed, assisted, moves } = engine;
  const standing = standingRecord(ledgers, record.id)!;
  const withoutNames = ({ results }: Pick<GameRecord, 'results'>): string =>
    endingOf({ results: results.map((result) => ({ ...result, name: '' })) });
  if (withoutNames(standing) === withoutNames(record)) return true;
  return !dailyDate(seed) && (!!assisted || moves.some(({ type }) => type === 'enter'));
}

/** Counts a finished game, once. With `review`, it also keeps the moves until their points lost are worked out. */
export function countGame(statistics: Statistics, game: Game, time: number, review: boolean): Statistics {
  const id = recordId(game);
  if (!game.id || game.practice || isArchived(statistics.ledgers, id)) return statistics;
  const save = game.engine.toJSON();
  const record = {
    id,
    rules: tallyKey(game.engine.rules),
    time,
    computers: computersOf(game),
    results: resultsOf(game),
  };
  const earlier = standingRecord(statistics.ledgers, id);
  if (!record.results.length || (earlier && !hasNewEnding(statistics, game, record))) return statistics;

  const unreviewed = statistics.unreviewed.filter(({ table }) => table?.id !== id);
  return {
    ...withRecord(statistics, !!dailyDate(save.seed), { ...record, ...(earlier && replacing(earlier)) }),
    unreviewed: review ? latestThatFit([...unreviewed, { ...save, table: { id } }]) : unreviewed,
  };
}

/** The record that counts for a finished game, if it is of this very ending. */
export function countedRecord({ ledgers }: Statistics, game: Game): GameRecord | undefined {
  if (!game.id || game.practice) return;
  const record = standingRecord(ledgers, recordId(game));
  const { cards } = game.engine.state;
  return record?.results.every(({ seat, total }) => cards[seat]?.total === total) ? record : undefined;
}

/** Whether a card of this game is among its player's high scores. */
export function hasHighScore({ ledgers }: Statistics, id: string): boolean {
  const record = standingRecord(ledgers, id);
  if (!record) return false;
  return allTallies(ledgers).some(
    ({ rules, high }) => rules === record.rules && high.some(({ time }) => time === record.time),
  );
}

/** Takes a game off the high scores, and out of the ranking, while it still counts. */
export function removeHighScore(statistics: Statistics, id: string): Statistics {
  const record = standingRecord(statistics.ledgers, id);
  if (!record || record.results.every(({ unranked }) => unranked)) return statistics;
  const results = record.results.map((result) => ({ ...result, unranked: true }));
  return withRecord(statistics, false, { ...record, ...replacing(record), results });
}

/** Removes every game that this device knows of. Games that it has yet to hear of will still arrive in a merge. */
export const clearStatistics = (statistics: Statistics): Statistics => ({
  ...statistics,
  ledgers: statistics.ledgers.map(clearLedger),
  unreviewed: [],
});

/** Where a card stands among the same person's cards that may be high scores. */
export interface Place {
  /** From 1. Equal totals share a place. */
  readonly place: number;
  /** How many such cards there are, with this one. Absent where older statistics didn't keep that number. */
  readonly of?: number;
  /** Whether it beats all the others, of which there is at least one. */
  readonly isNewBest: boolean;
}

/**
 * The place of a card in a finished game that has been counted, under its rules. There is none for a card that stays
 * off the high scores, or one that is too low to be compared with games whose totals weren't kept.
 */
export function placeOf({ ledgers }: Statistics, game: Game, seat: number): Place | undefined {
  const { state } = game.engine;
  if (!game.id || game.practice || state.status !== 'over' || game.engine.assisted) return;
  const record = standingRecord(ledgers, recordId(game));
  const result = record?.results.find((other) => other.seat === seat);
  if (!record || !result || result.unranked || result.total !== state.cards[seat].total) return;

  // A tally without a name may hold some of this person's cards.
  const own = allTallies(ledgers).filter(
    ({ rules, name = result.name }) => rules === record.rules && name === result.name,
  );
  const { ranked, unknownUpTo, high } = addTallies(own, record.rules);
  if (unknownUpTo !== undefined && result.total < unknownUpTo) return;
  const countFrom = (lowest: number): number =>
    sum(Object.entries(ranked).map(([total, times]) => (Number(total) >= lowest ? times : 0)));
  const hasOthers = countFrom(0) > 1 || high.some(({ name, time }) => name === result.name && time !== record.time);
  return {
    place: countFrom(result.total + 1) + 1,
    of: unknownUpTo === undefined ? countFrom(0) : undefined,
    isNewBest: hasOthers && countFrom(result.total) === 1 && result.total !== unknownUpTo,
  };
}
