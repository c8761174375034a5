// Dice that a player has seen count only once. This tells a first try from practice, for the daily game and for files.
import { dailyDate } from '../engine/seed.js';
import { includes } from './copies.js';
import { isDone } from './daily.js';
import { fromStoredGame, toStoredGame, type Game, type StoredGame } from './game.js';
import {
  changeTry,
  findTry,
  firstTry,
  historyOf,
  isLaterTry,
  keepFirstTry,
  unfinishedTries,
  type History,
} from './history.js';
import type { PlayerData } from './player-data.js';
import { withGame } from './waiting.js';

/** The day's first try in place of a daily game, if there has been one. */
export function orFirstTry(data: PlayerData, game: Game): Game {
  const history = historyOf(data);
  const { seed } = game.engine;
  if (!dailyDate(seed) || game.practice) return game;
  history.refresh();
  const first = firstTry(history.value, seed);
  if (!first) return game;
  const challengedLate = first.challenge ? first.challengedLate : !!game.challenge;
  return { ...first, basis: game.basis, challenge: game.challenge ?? first.challenge, challengedLate };
}

/** Marks a daily game as practice unless it is the day's first try, played with the day's own dice. */
export function checkDailyTry(data: PlayerData, game: Game): Game {
  const history = historyOf(data);
  const date = dailyDate(game.engine.seed);
  if (!date || game.practice) return game;
  const stored = toStoredGame(game);
  history.refresh();
  // More days are remembered than games are kept for.
  const wasFinished = isDone(history.value, date);
  const wasCounted = wasFinished && !findTry(history.value, stored.seed) && game.engine.state.status !== 'over';
  // A copy of the first try may have been played on differently here, after another device had finished it.
  const first = wasFinished && firstTry(history.value, stored.seed);
  const hasOtherEnding = first && !includes(first, game);
  // A game without an id arrived finished, so it is somebody else's.
  const practice =
    !game.id ||
    wasCounted ||
    hasOtherEnding ||
    isLaterTry(history.value, stored) ||
    stored.moves.some(({ type }) => type === 'enter');
  return practice ? { ...game, practice } : game;
}

/** Changes the history, which has room for only a few tries. An unfinished one that loses its place waits instead. */
export function updateHistory(data: PlayerData, change: (history: History) => History): void {
  const { waiting } = data;
  const history = historyOf(data);
  history.update((before) => {
    const after = change(before);
    for (const { game } of unfinishedTries(before)) {
      if (!findTry(after, game.seed)) waiting.update((games) => withGame(games, fromStoredGame(game)));
    }
    return after;
  });
}

/** Whether practice on the same dice has reached the round in which a game stands, and so shows what is to come in it. */
function isRehearsal(practice: Game, { engine }: Game): boolean {
  const { seed, assisted } = engine;
  return !assisted && seed === practice.engine.seed && practice.engine.state.round >= engine.state.round;
}

/** Marks the unfinished games that a move in this practice game rehearses as assisted. */
export function markRehearsed(data: PlayerData, practice: Game): void {
  const { waiting } = data;
  const history = historyOf(data);
  const { seed } = practice.engine;
  const isHelped = (game: Game): boolean =>
    game.id !== practice.id && game.engine.state.status === 'playing' && isRehearsal(practice, game);
  const assist = (game: StoredGame): StoredGame => ({ ...game, assisted: true });
  history.update((value) => {
    const first = firstTry(value, seed);
    return first && isHelped(first) ? changeTry(value, seed, assist) : value;
  });
  waiting.update((games) =>
    games.some(isHelped)
      ? games.map((game) => (isHelped(game) ? fromStoredGame(assist(toStoredGame(game))) : game))
      : games,
  );
}

/** Brings the history up to date with a daily game. */
export function recordTry(data: PlayerData, game: Game): void {
  if (dailyDate(game.engine.seed)) updateHistory(data, (value) => keepFirstTry(value, game, game.leftAt ?? Date.now()));
}
