import { backupMessages } from './en/backup.js';
import { boxMessages } from './en/boxes.js';
import { challengeMessages } from './en/challenge.js';
import { coachMessages } from './en/coach.js';
import { dailyMessages } from './en/daily.js';
import { devicesMessages } from './en/devices.js';
import { gameMessages } from './en/game.js';
import { keepHoldsMessages } from './en/keep-holds.js';
import { leagueMessages } from './en/league.js';
import { menuMessages } from './en/menu.js';
import { notificationMessages } from './en/notifications.js';
import { onlineMessages } from './en/online.js';
import { reactionsMessages } from './en/reactions.js';
import { resultMessages } from './en/result.js';
import { reviewMessages } from './en/review.js';
import { scorePadMessages } from './en/score-pad.js';
import { sharedMessages } from './en/shared.js';
import { statisticsMessages } from './en/statistics.js';

/** All the English messages. Their keys are the keys of every language. The game itself loads them feature by feature. */
export const en = {
  ...gameMessages,
  ...boxMessages,
  ...keepHoldsMessages,
  ...scorePadMessages,
  ...sharedMessages,
  ...resultMessages,
  ...challengeMessages,
  ...dailyMessages,
  ...coachMessages,
  ...menuMessages,
  ...statisticsMessages,
  ...reviewMessages,
  ...onlineMessages,
  ...devicesMessages,
  ...leagueMessages,
  ...reactionsMessages,
  ...backupMessages,
  ...notificationMessages,
};
