// All that the game takes from the solver, as one download, which is named after this file.

export { chooseMove, solve } from '../solver/index.js';
export { verdictOn } from '../solver/reasons/verdict.js';
export { explainHint as explain } from '../solver/win/race.js';
