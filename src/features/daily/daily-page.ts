import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { PanelPage } from '../../elements/panel/index.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { firstAt } from '../../elements/shared/feature.js';
import { consume, isShortcut } from '../../elements/shared/keys.js';
import { localDay, millisecondsToNextDaily } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import { findTry, historyOf } from '../../storage/history.js';
import { dailyStatus, type DailyStatus } from '../../storage/streaks.js';
import { daysToFinish, renderCalendar } from './calendar.js';
import { dayAfterKey, firstWeekday } from './dates.js';
import { openDaily } from './open-daily.js';
import { dailyStyles } from './styles.js';

/** The time until the player's midnight, like `07:05:09`. */
function countdown(t: Translator, now: number): string {
  const seconds = Math.ceil(millisecondsToNextDaily(now) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => t.number(Math.floor(part), { minimumIntegerDigits: 2 }))
    .join(':');
}

/** Today's daily game, the streak, and a calendar of earlier days. */
export class DailyPage extends PanelPage {
  static override styles = dailyStyles;
  static override properties = { now: { state: true }, cursor: { state: true } };

  declare private now: number;
  /** The day that the player has moved to in the calendar. */
  declare private cursor?: string;
  #cancelTick?: Cancel;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#tick();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cancelTick?.();
  }

  protected override render(): TemplateResult {
    const { t, data } = this.screen;
    const history = historyOf(data).value;
    const today = localDay(this.now);
    const cursor = this.cursor ?? today;
    const status = dailyStatus(history, today);
    const calendar = (): TemplateResult =>
      renderCalendar({
        t,
        history,
        today,
        cursor,
        onMove: (date) => this.#moveTo(date),
        onKey: (event) => this.#onKey(event, cursor),
        onChoose: (date) => this.#open(date === today ? undefined : date),
      });
    const unfinished = daysToFinish(history).filter((date) => date < today);
    // A timer is not read out as it changes, and the guard spares the calendar from each tick.
    return html`${this.#renderToday(today, status)}
      <dl class="daily-figures">
        <div><dt .textContent=${t.text('dailyStreak')}></dt><dd .textContent=${t.number(status.streak)}></dd></div>
        <div><dt .textContent=${t.text('dailyBestStreak')}></dt><dd .textContent=${t.number(status.bestStreak)}></dd></div>
        <div>
          <dt id="next-daily" .textContent=${t.text('dailyNext')}></dt>
          <dd><bdi role="timer" dir="ltr" aria-labelledby="next-daily" .textContent=${countdown(t, this.now)}></bdi></dd>
        </div>
      </dl>
      ${guard([t, history, today, cursor], calendar)}
      ${unfinished.map((date) => paragraph(t.text('day:unfinished', { date: t.date(date) })))}
      ${paragraph(t.text('dailyCalendarNote'), 'aside')}`;
  }

  #renderToday(today: string, { done, inProgress }: DailyStatus): TemplateResult {
    const { t, data, config } = this.screen;
    const history = historyOf(data).value;
    const first = findTry(history, `daily-${today}`);
    const score = history.scores.find(({ date }) => date === today)?.total;
    const isPractice = first ? !!first.game.table?.practice : done;
    let state = t.text(inProgress ? 'dailyState:inProgress' : isPractice ? 'dailyState:practice' : 'dailyState:new');
    if (done) state = score === undefined ? t.text('dailyState:done') : t.text('dailyState:scored', { count: score });
    const press = isPractice ? 'dailyPractice' : done ? 'dailySee' : inProgress ? 'dailyResume' : 'dailyPlay';
    const heading = t.text('dailyDateAndRules', {
      date: t.date(today, { dateStyle: 'long', calendar: 'gregory' }),
      rules: t.text(`rules:${config.rules.id}`),
    });
    const ahead = firstAt(this.screen, 'dailyButton');
    return html`${ahead ? action(ahead.label, ahead.onPress, 'main') : nothing}
    <div class="group today">
      ${paragraph(heading, 'aside')} ${paragraph(state, 'today-state')}
      ${action(t.text(press), () => this.#open(), ahead ? '' : 'main')}
    </div>`;
  }

  #tick(): void {
    this.now = Date.now();
    this.#cancelTick = systemClock.after(1000 - (this.now % 1000), () => this.#tick());
  }

  #open(practiceDate?: string): void {
    // The page may have come up under the finger that opened it.
    if (!this.store.taps.rejects()) openDaily(this.store, practiceDate);
  }

  #moveTo(date: string): void {
    this.cursor = date < localDay(this.now) ? date : undefined;
  }

  #onKey(event: KeyboardEvent, cursor: string): void {
    const { t } = this.screen;
    const from = (event.target as HTMLElement).dataset.date ?? cursor;
    const date = isShortcut(event) ? undefined : dayAfterKey(event.key, from, firstWeekday(t.locale), t.dir);
    if (!date) return;
    consume(event);
    this.#moveTo(date);
    void this.focusAfterUpdate('.day[tabindex="0"]');
  }
}

define('yahtzee-daily-page', DailyPage);
