export { chooseMove } from './opponents.js';
export { solve } from './solve.js';
export type { Decision, RankedMove, RankOptions, Review, SolveOptions, Strategy } from './types.js';
