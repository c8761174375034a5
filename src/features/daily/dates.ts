// Calendar arithmetic. A day is written like `2026-12-25`, and belongs to no time zone.
import { times } from '../../rules/data.js';
import { addDays, dayOf } from '../../storage/daily.js';

type LocaleWithWeeks = Intl.Locale & { getWeekInfo?(): { firstDay: number }; weekInfo?: { firstDay: number } };

/** The day that the week begins with, from 0 for Sunday. It is Monday in browsers that don't say. */
export function firstWeekday(tag: string): number {
  const locale: LocaleWithWeeks = new Intl.Locale(tag);
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

const startOfWeek = (date: string, weekStart: number): string =>
  addDays(date, -((new Date(date).getUTCDay() - weekStart + 7) % 7));

/** The same day of another month, or that month's last day if it is shorter. */
export function addMonths(date: string, months: number): string {
  const [year, month, day] = date.split('-').map(Number);
  return dayOf(Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0)));
}

/** The whole weeks that cover this day's month. */
export function weeksOf(date: string, weekStart: number): string[][] {
  const month = date.slice(0, 7);
  const start = startOfWeek(`${month}-01`, weekStart);
  const weeks = times(6, (week) => times(7, (day) => addDays(start, week * 7 + day)));
  return weeks.filter((week) => week.some((day) => day.startsWith(month)));
}

/** Where a key leads from this day, if it is one that moves in a calendar. */
export function dayAfterKey(key: string, date: string, weekStart: number, dir: 'ltr' | 'rtl'): string | undefined {
  const rightwards = dir === 'rtl' ? -1 : 1;
  switch (key) {
    case 'ArrowLeft':
      return addDays(date, -rightwards);
    case 'ArrowRight':
      return addDays(date, rightwards);
    case 'ArrowUp':
      return addDays(date, -7);
    case 'ArrowDown':
      return addDays(date, 7);
    case 'Home':
      return startOfWeek(date, weekStart);
    case 'End':
      return addDays(startOfWeek(date, weekStart), 6);
    case 'PageUp':
      return addMonths(date, -1);
    case 'PageDown':
      return addMonths(date, 1);
  }
}
