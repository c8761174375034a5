import { html, nothing, type TemplateResult } from 'lit';
import { icon, span } from '../../elements/shared/templates.js';
import { dailyDate } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { isDone, runWith } from '../../storage/daily.js';
import { countsForStreak, unfinishedTries, type History } from '../../storage/history.js';
import { addMonths, firstWeekday, weeksOf } from './dates.js';

export interface CalendarOptions {
  readonly t: Translator;
  readonly history: History;
  readonly today: string;
  /** The one day that Tab stops at. Its month is the one on show. */
  readonly cursor: string;
  onMove(date: string): void;
  onKey(event: KeyboardEvent): void;
  onChoose(date: string): void;
}

/** The grid is of Gregorian months, whatever calendar the language would choose. */
const format = (t: Translator, date: string, options: Intl.DateTimeFormatOptions): string =>
  t.date(date, { ...options, calendar: 'gregory' });

/** The days whose first try is under way, and will count once it is finished. */
export const daysToFinish = (history: History): string[] =>
  unfinishedTries(history)
    .filter(countsForStreak)
    .flatMap(({ game }) => dailyDate(game.seed) ?? [])
    .filter((date) => !isDone(history, date));

/** Whether a day is part of a streak. */
const hasCounted = (history: History, date: string): boolean =>
  isDone(history, date) || !!runWith(history.leagueRuns ?? [], date);

function dayLabel({ t, history, today }: CalendarOptions, date: string, score?: number): string {
  const values = { date: format(t, date, { dateStyle: 'long' }), count: score ?? 0 };
  const isFinished = hasCounted(history, date);
  if (date > today) return values.date;
  if (date === today) {
    return t.text(score !== undefined ? 'day:todayScored' : isFinished ? 'day:todayFinished' : 'day:today', values);
  }
  if (daysToFinish(history).includes(date)) return t.text('day:unfinished', values);
  return t.text(score !== undefined ? 'day:scored' : isFinished ? 'day:finished' : 'day:open', values);
}

function renderDay(options: CalendarOptions, date: string): TemplateResult {
  const { t, history, today, cursor, onChoose } = options;
  const isFinished = hasCounted(history, date);
  const score = history.scores.find((other) => other.date === date)?.total;
  const unfinished = daysToFinish(history).includes(date) ? span('…', 'day-score') : nothing;
  const mark = score === undefined ? icon('M5 13l4 4 10-10') : span(t.number(score), 'day-score');
  return html`<button
    class="day ${isFinished ? 'finished' : ''}"
    data-date=${date}
    tabindex=${date === cursor ? 0 : -1}
    aria-label=${dayLabel(options, date, score)}
    aria-current=${date === today ? 'date' : nothing}
    ?disabled=${date > today}
    @click=${() => onChoose(date)}
  >${span(t.number(Number(date.slice(8))), 'day-number')}${isFinished ? mark : unfinished}</button>`;
}

function renderMonthButton({ t, today, cursor, onMove }: CalendarOptions, step: 1 | -1): TemplateResult {
  const isOff = step > 0 && cursor.slice(0, 7) === today.slice(0, 7);
  return html`<button
    class="icon month-button"
    tabindex="0"
    aria-label=${t.text(step > 0 ? 'nextMonth' : 'previousMonth')}
    aria-disabled=${isOff}
    @click=${() => isOff || onMove(addMonths(cursor, step))}
  >${icon(step > 0 ? 'M10 6l6 6-6 6' : 'M14 6l-6 6 6 6')}</button>`;
}

/** One month, with a button for each day. */
export function renderCalendar(options: CalendarOptions): TemplateResult {
  const { t, cursor, onKey } = options;
  const weeks = weeksOf(cursor, firstWeekday(t.locale));
  const isInMonth = (date: string): boolean => date.slice(0, 7) === cursor.slice(0, 7);
  const weekday = (date: string): TemplateResult =>
    html`<th scope="col" aria-label=${format(t, date, { weekday: 'long' })} .textContent=${format(t, date, { weekday: 'narrow' })}></th>`;
  return html`<div class="group calendar">
    <div class="month">
      ${renderMonthButton(options, -1)}
      <h3 id="month" aria-live="polite" .textContent=${format(t, cursor, { month: 'long', year: 'numeric' })}></h3>
      ${renderMonthButton(options, 1)}
    </div>
    <table role="grid" aria-labelledby="month" @keydown=${onKey}>
      <thead>
        <tr>${weeks[0].map(weekday)}</tr>
      </thead>
      <tbody>
        ${weeks.map((week) => html`<tr>${week.map((date) => html`<td>${isInMonth(date) ? renderDay(options, date) : nothing}</td>`)}</tr>`)}
      </tbody>
    </table>
  </div>`;
}
