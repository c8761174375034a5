// Games as the page asks for them.
import { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate, dailySeed, randomSeed } from '../../engine/seed.js';
import type { EngineOptions } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import type { Basis, Game } from '../../storage/game.js';
import { pageSeed, usesDefaultKey, wantsDaily, type PageConfig } from './attributes.js';

export const seedOf = ({ engine }: Game): string => engine.toJSON().seed;

export function basisOf(page: PageConfig): Basis {
  const unless = (usual: string, text: string): string | undefined => (text === usual ? undefined : text);
  return {
    rules: unless('"simple"', JSON.stringify(rulesToJSON(page.rules))),
    players: unless('[{"name":"Player 1"}]', JSON.stringify(page.players)),
    seed: pageSeed(page),
  };
}

/** What the page has changed since a game began. */
export function changedByPage(page: PageConfig, game: Game): (keyof Basis)[] {
  const now = basisOf(page);
  return (Object.keys(now) as (keyof Basis)[]).filter((name) => now[name] !== game.basis?.[name]);
}

/** Whether a game began under the page's present `rules`, `players` and `seed`. `daily` is the same seed every day. */
export const beganOn = (page: PageConfig, game: Game): boolean =>
  changedByPage(page, game).every((name) => name === 'seed' && wantsDaily(page) && dailyDate(game.basis?.seed ?? ''));

/** Whether a stored game is another page's: under a contest's key, or under a default one. It waits, and doesn't come up. */
export const isForeign = (page: PageConfig, game: Game): boolean =>
  (page.oneGame && isSuperseded(page, game)) || (usesDefaultKey(page) && !beganOn(page, game));

/** Makes an engine a game of this page. One that arrives finished was not played here, so it gets no id and never counts. */
export const adoptedGame = (page: PageConfig, engine: YahtzeeEngine, id: string = randomSeed()): Game => ({
  engine,
  id: engine.state.status === 'over' ? '' : id,
  practice: false,
  basis: basisOf(page),
});

/** A game as the page says, or with these options in their place. */
export const newGame = (page: PageConfig, options?: EngineOptions): Game =>
  adoptedGame(page, new YahtzeeEngine({ rules: page.rules, players: page.players, seed: pageSeed(page), ...options }));

/** A game like the one before, but for what the page has changed. */
export function nextGame(page: PageConfig, before: Game, seed?: string): Game {
  const { rules, players } = before.engine;
  const same: EngineOptions = { rules, players, seed };
  for (const name of changedByPage(page, before)) delete same[name];
  return newGame(page, same);
}

/** Whether a game has to give way to the page's own: to today's daily game, or to a contest's new seed. */
export function isSuperseded(page: PageConfig, game: Game): boolean {
  const seed = seedOf(game);
  const { status, canUndo } = game.engine.state;
  if (!wantsDaily(page))
    return page.oneGame && (game.basis?.seed !== pageSeed(page) || (!!page.seed && seed !== page.seed));
  if (game.challenge && !page.oneGame && status !== 'over') return false;
  if (dailyDate(seed)) return seed < dailySeed() && status !== 'playing';
  // A game that was begun after an earlier day's daily game gives way only while it has no box to lose.
  const begunAfter = game.basis?.seed ?? '';
  return page.oneGame || (!!dailyDate(begunAfter) && begunAfter < dailySeed() && !canUndo);
}
