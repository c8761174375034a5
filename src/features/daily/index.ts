// The ways into the daily game, with the streak and the calendar.
import type { Install } from '../../elements/shared/feature.js';
import { modeBadge } from '../../elements/shared/mode-badge.js';
import { localDay } from '../../engine/seed.js';
import { addEnglish } from '../../i18n/catalog.js';
import { dailyMessages } from '../../i18n/en/daily.js';
import { isTodaysFirstTry } from '../../storage/game.js';
import { historyOf } from '../../storage/history.js';
import { dailyStatus } from '../../storage/streaks.js';
import { DailyPage } from './daily-page.js';
import { openDaily } from './open-daily.js';

addEnglish(dailyMessages);

export const install: Install = (store) => ({
  pages: { dailyGame: DailyPage },
  handle(request) {
    if (request.type !== 'play-daily') return false;
    if (!isTodaysFirstTry(store.state.game)) openDaily(store);
    // Once today's game is on the table, finished or not, the button leads to the streak and the calendar.
    else store.dispatch({ type: 'open-page', page: 'dailyGame', opener: 'yahtzee-mode-buttons' });
    return true;
  },
  render({ t, data }) {
    const { done, streak } = dailyStatus(historyOf(data).value, localDay());
    const meaning = [done && t.text('dailyDone'), streak > 0 && t.text('streakDays', { count: streak })].filter(
      (line) => line !== false,
    );
    const text = `${done ? '✓' : ''}${streak ? t.number(streak) : ''}`;
    if (!text) return;
    return { modeBadges: { daily: modeBadge(text, meaning, done) } };
  },
});
