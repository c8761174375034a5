export * from './elements/die/index.js';
export * from './elements/scorecard/index.js';
export * from './game.js';
export { addMessages } from './i18n/catalog.js';
export type { Message, MessageKey, Messages } from './i18n/types.js';
export type { Card, Category, GameState, HouseRules, Player, PlayerInput, Rules, RulesInput } from './engine/index.js';
