import { coachMessages } from './en/coach.js';
import { gameMessages } from './en/game.js';
import { menuMessages } from './en/menu.js';
import { onlineMessages } from './en/online.js';
import { reviewMessages } from './en/review.js';
import { statisticsMessages } from './en/statistics.js';

/** All the English messages. Their keys are the keys of every language. The game itself loads them feature by feature. */
export const en = {
  ...gameMessages,
  ...coachMessages,
  ...menuMessages,
  ...statisticsMessages,
  ...reviewMessages,
  ...onlineMessages,
};
