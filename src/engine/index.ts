export { YahtzeeError, type ErrorCode } from '../rules/error.js';
export type { Boxes, Category, HouseRules, Pattern, Rules, RuleSetId, RulesInput } from '../rules/types.js';
export { Die } from './die.js';
export { YahtzeeEngine } from './engine.js';
export { Hand } from './hand.js';
export { Scorecard } from './scorecard.js';
export type {
  Card,
  ComputerLevel,
  EngineOptions,
  GameState,
  Listener,
  Move,
  Player,
  PlayerInput,
  Roller,
  Save,
} from './types.js';
export { verify } from './verify.js';
