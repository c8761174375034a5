// The latest games that the statistics count, move by move, so that their cards and reviews can be opened again.
import { YahtzeeEngine } from '../engine/engine.js';
import type { Save } from '../engine/types.js';
import { resolveRules } from '../rules/resolve.js';
import { formatNumber, listOf, objectWith, optional, parseChecked, text } from './checks.js';
import type { Game } from './game.js';
import { isArchived } from './ledgers.js';
import { packMoves, unpackMoves } from './packed-moves.js';
import type { PlayerData } from './player-data.js';
import { count, time } from './record-checks.js';
import type { GameRecord, Statistics } from './statistics-types.js';
import { EXPENDABLE, StoredValue, type Format, type StorageArea } from './stored-value.js';

/** A browser may count two bytes for each character, so the text takes at most 256 kB. */
export const MAX_FINISHED = { games: 20, characters: 128_000 };

/** A finished game as it is stored. */
export interface FinishedGame extends Pick<GameRecord, 'id' | 'time'> {
  /** For an online game, the seat of the person who played it here. */
  readonly seat?: number;
  /** The engine's save, with its moves as `packed-moves.ts` writes them. */
  readonly save: Omit<Save, 'moves'> & { readonly moves: string };
}

const shape = objectWith({
  format: formatNumber(1),
  games: listOf(objectWith({ id: text, time, seat: optional(count), save: objectWith({ seed: text, moves: text }) })),
});

const stringify = (games: readonly FinishedGame[]): string => JSON.stringify({ format: 1, games });

/** The oldest game comes first. */
export const finishedFormat: Format<readonly FinishedGame[]> = {
  empty: [],
  parse: (json) => parseChecked<{ games: FinishedGame[] }>(json, 'finished', shape).games,
  stringify,
};

const opened = new WeakMap<PlayerData, StoredValue<readonly FinishedGame[]>>();

export function finishedGamesOf(data: PlayerData): StoredValue<readonly FinishedGame[]> {
  if (!opened.has(data)) {
    const { area, key } = data;
    const quietArea: StorageArea = {
      open: () => area.open(),
      onChange: () => area.onChange(),
      // That there is no room for old games doesn't mean that the game in hand isn't being saved.
      onProblem: (problem) => problem.type !== 'not-saving' && area.onProblem(problem),
    };
    opened.set(data, new StoredValue(quietArea, key && key + EXPENDABLE, finishedFormat));
  }
  return opened.get(data)!;
}

/** Stores as many of the latest games as there is room for. The rest last as long as the page. */
function store(stored: StoredValue<readonly FinishedGame[]>, games: readonly FinishedGame[]): void {
  let latest = games.toSorted((a, b) => a.time - b.time).slice(-MAX_FINISHED.games);
  while (stringify(latest).length > MAX_FINISHED.characters) latest = latest.slice(1);
  for (const oldest of latest.keys()) {
    stored.set(latest.slice(oldest));
    if (stored.isSaved) break;
  }
  stored.value = latest;
}

/** Adds games, each in place of any earlier ending that it had. */
export function addFinishedGames(data: PlayerData, added: readonly FinishedGame[]): void {
  const stored = finishedGamesOf(data);
  stored.refresh();
  const games = new Map([...stored.value, ...added].map((game) => [game.id, game]));
  if (stringify([...games.values()]) !== stringify(stored.value)) store(stored, [...games.values()]);
}

/** Removes the games that have been cleared from the statistics, here or on another device. */
export function dropClearedGames(data: PlayerData, { ledgers }: Statistics): void {
  const stored = finishedGamesOf(data);
  stored.update((games) => {
    const kept = games.filter(({ id }) => !isArchived(ledgers, id));
    return kept.length < games.length ? kept : games;
  });
}

export function toFinishedGame({ engine, online }: Game, { id, time }: GameRecord): FinishedGame {
  const save = engine.toJSON();
  return { id, time, seat: online?.player, save: { ...save, moves: packMoves(engine.rules, save.moves) } };
}

/** Replays a finished game. A damaged one gives nothing: its score is counted, and only its moves are lost. */
export function openFinishedGame({ id, seat, save }: FinishedGame): Game | undefined {
  try {
    const engine = YahtzeeEngine.fromJSON({ ...save, moves: unpackMoves(resolveRules(save.rules), save.moves) });
    if (engine.state.status !== 'over' || !engine.players[seat ?? 0]) return;
    return { engine, id, practice: false, ...(seat !== undefined && { online: { player: seat } }) };
  } catch {
    return;
  }
}
