// Games as the page asks for them.
import { YahtzeeEngine } from '../engine/engine.js';
import { randomSeed } from '../engine/seed.js';
import type { EngineOptions, PlayerInput } from '../engine/types.js';
import { rulesToJSON } from '../rules/resolve.js';
import type { RulesInput } from '../rules/types.js';
import type { Game, GameAttributes } from '../storage/game.js';
import { configSeed, type Config } from './config.js';
import type { GameSwitch, StoreState } from './types.js';

/** The page's attributes, in the form in which a game remembers them. */
export function attributesOf(config: Config, today?: string): GameAttributes {
  const unless = (usual: string, text: string): string | undefined => (text === usual ? undefined : text);
  return {
    rules: unless('"simple"', JSON.stringify(rulesToJSON(config.rules))),
    players: unless('[{"name":"Player 1"}]', JSON.stringify(config.players)),
    seed: configSeed(config, today),
  };
}

/** What the page has changed since a game began. */
export function changedAttributes(config: Config, game: Game, today?: string): (keyof GameAttributes)[] {
  const now = attributesOf(config, today);
  return (Object.keys(now) as (keyof GameAttributes)[]).filter((name) => now[name] !== game.basis?.[name]);
}

/** Makes an engine a game of this page. One that arrives finished was not played here, so it gets no id and never counts. */
export const adoptedGame = (config: Config, engine: YahtzeeEngine, id: string = randomSeed()): Game => ({
  engine,
  id: engine.state.status === 'over' ? '' : id,
  practice: false,
  basis: attributesOf(config),
});

/** A game as the page says, or with these options in their place. */
export const newGame = (config: Config, options?: EngineOptions): Game =>
  adoptedGame(
    config,
    new YahtzeeEngine({ rules: config.rules, players: config.players, seed: configSeed(config), ...options }),
  );

/** A game like the one before, but for what the page has changed. */
export function nextGame(config: Config, before: Game, seed?: string): Game {
  const { rules, players } = before.engine;
  const same: EngineOptions = { rules, players, seed };
  for (const name of changedAttributes(config, before)) delete same[name];
  return newGame(config, same);
}

/** The game that follows a finished one. A link's rules hold for its own game only, if the page allows no others. */
export function gameAfter({ config, ownGame }: StoreState): Game {
  if (ownGame.challenge && config.hidden.has('rules'))
    return newGame(config, { players: ownGame.engine.players, seed: undefined });
  return nextGame(config, ownGame);
}

/** A game for the person at this screen, alone or against these others. By default it keeps the rules in hand. */
export function gameAgainst(
  { config, ownGame, ownName }: StoreState,
  opponents: readonly PlayerInput[],
  rules?: RulesInput,
): GameSwitch {
  const { engine, challenge } = ownGame;
  // The page's seed is for its first game, whoever plays it.
  const seed = engine.state.status === 'ready' && engine.seed === config.seed ? config.seed : undefined;
  rules ??= challenge || config.hidden.has('rules') ? config.rules : engine.rules;
  return { makeGame: () => newGame(config, { rules, players: [ownName, ...opponents], seed }), remembersFriends: true };
}
