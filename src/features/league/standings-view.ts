import { html, nothing, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement, sendUp } from '../../elements/shared/element.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { icon, span, type Content } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import {
  BEST_DAYS,
  GAMES_FOR_AVERAGE,
  type JoinedLeague,
  type LeagueTable,
  type Period,
} from '../../online/league-protocol.js';
import { sentences } from '../../state/sentences.js';
import { addDays } from '../../storage/daily.js';
import { standingsStyles } from './standings-styles.js';
import type { Comparison, Standings } from './standings.js';
import { nameWords } from './words.js';

const PERIODS: readonly Period[] = ['day', 'week', 'all'];
const DAYS_IN = { day: 1, week: 7 };
const ARROWS = { back: 'M14 6l-6 6 6 6', on: 'M10 6l6 6-6 6' };
const NO_FIGURE = '–';

type Row = LeagueTable['own'];

function periodWords(t: Translator, { period, day }: LeagueTable): string {
  if (!day) return t.text('league:all');
  if (period === 'day') return t.date(day);
  const format = new Intl.DateTimeFormat(t.locale, { dateStyle: 'medium', timeZone: 'UTC' });
  return format.formatRange(new Date(day), new Date(addDays(day, DAYS_IN.week - 1)));
}

/** What the numbers are, and why the reader has no place. */
function noteWords(t: Translator, { period, own, rows }: LeagueTable): string {
  const count = period === 'week' ? BEST_DAYS : GAMES_FOR_AVERAGE;
  const isExplained = period !== 'day' || rows.some(({ game }) => game);
  const why =
    period === 'all' ? t.text('league:tooFewGames', { games: own.games ?? 0, count }) : t.text('league:noResult');
  return sentences(isExplained && t.text(`league:about:${period}`, { count }), !own.place && why);
}

/** A league's tables, with the ways from one to another. It fires `compare`, with a `Comparison`. */
export class StandingsView extends PortableElement {
  static override styles = [commonStyles, standingsStyles];
  static override properties = {
    ...passedDown('t', 'league'),
    // It changes in place, and then has the game drawn again.
    standings: { attribute: false, hasChanged: () => true },
  };

  declare t: Translator;
  declare standings: Standings;
  declare league?: JoinedLeague;
  #lastCompared?: HTMLElement;

  /** Focuses the name that was pressed last, as the comparison closes. */
  override focus(options?: FocusOptions): void {
    const last = this.#lastCompared;
    (last?.isConnected ? last : this.shadowRoot!.querySelector('button'))?.focus(options);
  }

  protected override render(): TemplateResult {
    const { t, standings } = this;
    const { table, problem } = standings;
    const tab = (period: Period): TemplateResult =>
      html`<button tabindex="0" aria-pressed=${period === standings.period} @click=${() => standings.load(period)}>
        ${span(t.text(`league:${period}`))}
      </button>`;
    const retry = (): TemplateResult =>
      html`<p class="problem" .textContent=${t.text(problem!)}></p>
        <button class="step" tabindex="0" @click=${() => standings.load()}>${span(t.text('retry'))}</button>`;
    return html`<div class="periods">${PERIODS.map(tab)}</div>
      ${table ? this.#renderTable(table) : nothing} ${problem ? retry() : nothing}`;
  }

  #renderTable(table: LeagueTable): TemplateResult {
    const { t, standings } = this;
    const { period } = table;
    const heading = (key: MessageKey, className: string): TemplateResult =>
      html`<th scope="col" class=${className} .textContent=${t.text(key)}></th>`;
    return html`<div class="when">
        ${this.#renderArrow(table, -1)} <p id="when" aria-live="polite" .textContent=${periodWords(t, table)}></p>
        ${this.#renderArrow(table, 1)}
      </div>
      <table part="league-table" data-period=${period} aria-labelledby="when" aria-describedby="note" aria-busy=${standings.isLoading}>
        <thead>
          <tr>
            ${heading('league:place', 'place')} ${heading('league:member', 'name')}
            ${period === 'day' ? nothing : heading('league:games', 'figure')}
            ${heading(period === 'all' ? 'league:average' : 'league:total', 'figure')}
          </tr>
        </thead>
        <tbody>${standings.rows.map((row) => this.#renderRow(table, row))} ${this.#renderUnranked(table)}</tbody>
      </table>
      ${this.#renderPager()} <p id="note" .textContent=${noteWords(t, table)}></p>`;
  }

  #renderArrow({ period, day }: LeagueTable, step: 1 | -1): Content {
    if (period === 'all') return nothing;
    const { t, standings, league } = this;
    const today = league?.today ?? standings.day;
    const isOff = step > 0 && addDays(day!, DAYS_IN[period]) > today;
    const wanted = addDays(standings.day, step * DAYS_IN[period]);
    return html`<button
      tabindex="0"
      aria-label=${t.text(step > 0 ? 'league:later' : 'league:earlier')}
      aria-disabled=${isOff}
      @click=${() => isOff || standings.load(period, wanted > today ? today : wanted)}
    >${icon(step > 0 ? ARROWS.on : ARROWS.back)}</button>`;
  }

  #renderRow(table: LeagueTable, row: Row): TemplateResult {
    const { t } = this;
    const { period, own } = table;
    const isOwn = row.player === own.player;
    const digits = period === 'all' ? 2 : 0;
    const figure = (value?: number, minimumFractionDigits = 0): string =>
      value === undefined ? NO_FIGURE : t.number(value, { minimumFractionDigits, useGrouping: false });
    const name = html`<bdi .textContent=${nameWords(t, row)}></bdi>`;
    const compare = (event: Event): void => this.#compare(table, row, event.currentTarget as HTMLElement);
    return html`<tr aria-current=${isOwn || nothing}>
      <td class="place" .textContent=${figure(row.place)}></td>
      <th scope="row" class="name">
        ${row.game ? html`<button tabindex="0" aria-haspopup="dialog" @click=${compare}>${name}</button>` : name}
        ${isOwn ? span(`(${t.text('online:seatYou')})`, 'mark') : nothing}
      </th>
      ${period === 'day' ? nothing : html`<td class="figure games" .textContent=${figure(row.games ?? 0)}></td>`}
      <td class="figure total" .textContent=${figure(row.total, digits)}></td>
    </tr>`;
  }

  /** Those who have seen the dice are shown to everybody, so that a rehearsal can't be hidden. */
  #renderUnranked({ unranked = [], hasMoreUnranked, own }: LeagueTable): unknown {
    const { t } = this;
    if (this.standings.hasMore) return nothing;
    const others = unranked.filter(({ player, reason }) => player !== own.player || reason === 'second-try');
    const row = (name: string, mark: string): TemplateResult =>
      html`<tr class="unranked">
        <td class="place" .textContent=${NO_FIGURE}></td>
        <th scope="row" class="name"><bdi .textContent=${name}></bdi> ${span(mark, 'mark')}</th>
        <td class="figure total" .textContent=${NO_FIGURE}></td>
      </tr>`;
    return [
      ...others.map((other) => row(nameWords(t, other), `(${t.text(`league:${other.reason}`)})`)),
      hasMoreUnranked ? row('…', '') : nothing,
    ];
  }

  #renderPager(): Content {
    const { t, standings } = this;
    const { page, hasMore } = standings;
    if (!page && !hasMore) return nothing;
    const turner = (label: MessageKey, step: 1 | -1, isOn: boolean): TemplateResult =>
      html`<button class="step" tabindex="0" aria-disabled=${!isOn} @click=${() => standings.turn(step)}>
        ${span(t.text(label))}
      </button>`;
    return html`<div class="pager">${turner('back', -1, page > 0)} ${turner('online:more', 1, hasMore)}</div>`;
  }

  #compare({ own, day }: LeagueTable, { player, name, game }: Row, button: HTMLElement): void {
    this.#lastCompared = button;
    const other = player === own.player ? undefined : { name, game: game! };
    sendUp(this, 'compare', { league: this.standings.league, day: day!, own: own.game, other } satisfies Comparison);
  }
}

define('yahtzee-league-standings', StandingsView);
