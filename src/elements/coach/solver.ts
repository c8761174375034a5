// All that the game takes from the solver, as one download, which is named after this file.
import { addEnglish } from '../../i18n/catalog.js';
import { coachMessages } from '../../i18n/en/coach.js';
import { hintWords } from './hint-words.js';
import { costWords, moveWords } from './move-words.js';
import { reasonWords } from './reason-words.js';

export { chooseMove, solve } from '../../solver/index.js';
export { explainDecision } from '../../solver/reasons/explain.js';
export { explainHint as explain } from '../../solver/win/race.js';

/** Nothing needs these before there is a solution to put into words. */
export const words = { costWords, hintWords, moveWords, reasonWords };

addEnglish('solver', coachMessages);
