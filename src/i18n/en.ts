import { coachMessages } from './en/coach.js';
import { gameMessages } from './en/game.js';
import { menuMessages } from './en/menu.js';
import { reviewMessages } from './en/review.js';
import { statisticsMessages } from './en/statistics.js';

/** The English messages. Their keys are the keys of every language. */
export const en = { ...gameMessages, ...coachMessages, ...menuMessages, ...statisticsMessages, ...reviewMessages };
