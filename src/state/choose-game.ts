// Which game comes up after a reload, a changed attribute, another tab's move or midnight. Nothing here has an effect.
import { dailyDate, MAX_SEED_LENGTH } from '../engine/seed.js';
import type { Game } from '../storage/game.js';
import { configSeed, usesDefaultKey, wantsDaily, type Config } from './config.js';
import { changedAttributes } from './new-games.js';

export interface Situation {
  readonly config: Config;
  /** The player's date, such as `2026-12-25`. */
  readonly today: string;
  /** The game in hand, or the stored one. */
  readonly game?: Game;
  /** `stored` is a game from an earlier visit, and `script` an engine whose seed a script has chosen. */
  readonly from: 'stored' | 'in-hand' | 'script';
  readonly waiting: readonly Game[];
}

export type Choice =
  /** Play this one. */
  | { readonly type: 'game'; readonly game: Game }
  /** Start a game as the page says. */
  | { readonly type: 'new' }
  /** Start one like this unstarted game, with what the page has changed, and otherwise on this seed. */
  | { readonly type: 'renew'; readonly game: Game; readonly seed?: string };

/** Whether a game has to give way to the page's own: to today's daily game, or to a contest's new seed. */
export function isSuperseded(config: Config, { engine, basis, challenge }: Game, today: string): boolean {
  const { seed, state } = engine;
  const isOver = state.status === 'over';
  if (!wantsDaily(config))
    return config.oneGame && (basis?.seed !== configSeed(config) || (!!config.seed && seed !== config.seed));
  if (challenge && !config.oneGame && !isOver) return false;
  if (dailyDate(seed)) return isBefore(seed, today) && state.status !== 'playing';
  // A game that was begun after an earlier day's daily game gives way only while it has no box to lose.
  return config.oneGame || (isBefore(basis?.seed ?? '', today) && !state.canUndo);
}

/** Whether a stored game is another page's: under a contest's key, or under a default one. It waits, and doesn't come up. */
export function isForeign(config: Config, game: Game, today: string): boolean {
  if (config.oneGame && isSuperseded(config, game, today)) return true;
  // `daily` is the same seed every day.
  const isDailyToo = wantsDaily(config) && !!dailyDate(game.basis?.seed ?? '');
  return (
    usesDefaultKey(config) && changedAttributes(config, game, today).some((name) => name !== 'seed' || !isDailyToo)
  );
}

/** Whether this is the seed of an earlier day's daily game. */
const isBefore = (seed: string, today: string): boolean => (dailyDate(seed) ?? today) < today;

export function chooseGame({ config, today, game, from, waiting }: Situation): Choice {
  const isOwn = (other: Game): boolean => !isForeign(config, other, today) && !isSuperseded(config, other, today);
  if (!game || (from === 'stored' && !isOwn(game))) {
    // Another page that shares the key may have made this one's game wait.
    const isShared = config.oneGame ? !!config.seed : !!game && isForeign(config, game, today);
    const begun = isShared && waiting.findLast(isOwn);
    return begun ? { type: 'game', game: begun } : { type: 'new' };
  }
  const { seed, state } = game.engine;
  if (state.status !== 'ready' || game.challenge) return { type: 'game', game };
  // A daily game that the player has chosen and not yet rolled moves on at midnight.
  if (isBefore(seed, today) && game.basis?.seed !== seed && !game.practice && from !== 'script') {
    return { type: 'renew', game, seed: `daily-${today}` };
  }
  if (!changedAttributes(config, game, today).length) return { type: 'game', game };
  return { type: 'renew', game, seed: seed.length > MAX_SEED_LENGTH ? undefined : seed };
}
