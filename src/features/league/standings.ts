import type { Account } from '../../account/account.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Day, LeagueTable, Period, TableRow } from '../../online/league-protocol.js';
import type { ServerError } from '../../online/server-api.js';
import type { Store } from '../../state/types.js';
import { problemKey } from './problems.js';
import { fetchTable } from './requests.js';

/** A page on the screen is shorter than one of the server's. */
const ROWS_ON_SHOW = 10;

/** Whose games of one day are to be shown side by side. */
export interface Comparison {
  readonly league: string;
  readonly day: Day;
  /** The reader's try, if they have finished one. */
  readonly own?: string;
  readonly other?: { readonly name: string; readonly game: string };
}

/** One league's tables, and the page of them that the reader has turned to. */
export class Standings {
  /** What has been asked for. `table` stays as it is until that has arrived, so that nothing jumps meanwhile. */
  period: Period = 'day';
  day: Day;
  /** The server's latest page, with `unranked` from its first. */
  table?: LeagueTable;
  page = 0;
  isLoading = false;
  problem?: MessageKey;
  /** The reader's place on the day that it was made for. */
  dayPlace?: { place: number; count: number };
  /** The rows so far, without the reader's, which the server adds to each page. */
  #others: readonly TableRow[] = [];
  #attempt = 0;

  constructor(
    private readonly store: Store,
    private readonly account: Account,
    readonly league: string,
    private readonly firstDay: Day,
  ) {
    this.day = firstDay;
  }

  /** The page on show. The reader's row is always among them: in its place, or else first or last. */
  get rows(): LeagueTable['own'][] {
    const { own } = this.table!;
    const start = this.page * ROWS_ON_SHOW;
    const rows = this.#ranked.slice(start, start + ROWS_ON_SHOW);
    if (rows.some(({ player }) => player === own.player)) return rows;
    return own.place! <= rows[0]?.place ? [own, ...rows] : [...rows, own];
  }

  get hasMore(): boolean {
    return !!this.table?.next || this.#ranked.length > (this.page + 1) * ROWS_ON_SHOW;
  }

  /** Fetches a table from its top. */
  load(period: Period = this.period, day: Day = this.day): Promise<void> {
    Object.assign(this, { period, day });
    return this.#fetch(0);
  }

  /** Looks for new results, unless the reader has turned the page. */
  async refresh(): Promise<void> {
    if (!this.page && !this.isLoading) await this.load();
  }

  async turn(step: 1 | -1): Promise<void> {
    const page = this.page + step;
    if (this.isLoading || page < 0 || (step > 0 && !this.hasMore)) return;
    const { next } = this.table!;
    if (next && this.#ranked.length < (page + 1) * ROWS_ON_SHOW) return this.#fetch(page, next);
    this.page = page;
    this.store.dispatch({ type: 'redraw' });
  }

  /** The rows so far, with the reader first among those who share their place. */
  get #ranked(): readonly TableRow[] {
    const { own, next } = this.table!;
    const others = this.#others;
    if (!own.place) return others;
    const index = others.findIndex(({ place }) => place >= own.place!);
    if (index >= 0) return others.toSpliced(index, 0, own as TableRow);
    return !next || own.place === others.length + 1 ? [...others, own as TableRow] : others;
  }

  async #fetch(page: number, after?: string): Promise<void> {
    const { period, day, store } = this;
    const attempt = ++this.#attempt;
    this.isLoading = true;
    store.dispatch({ type: 'redraw' });
    try {
      const table = await fetchTable(this.account.api, this.league, { period, day, after });
      const { place } = table.own;
      if (period === 'day' && day === this.firstDay && place) this.dayPlace = { place, count: table.count };
      if (attempt === this.#attempt) this.#take(table, page);
    } catch (error) {
      if (attempt === this.#attempt) this.#fail(error as ServerError, page);
    }
    if (attempt === this.#attempt) this.isLoading = false;
    store.dispatch({ type: 'redraw' });
  }

  #take(table: LeagueTable, page: number): void {
    const earlier = page ? this.#others : [];
    // A new result may have pushed a row from one of the server's pages to the next.
    const known = new Set([table.own, ...earlier].map(({ player }) => player));
    this.#others = [...earlier, ...table.rows.filter(({ player }) => !known.has(player))];
    const { unranked, hasMoreUnranked } = page ? this.table! : table;
    this.table = { ...table, unranked, hasMoreUnranked };
    this.page = page;
    this.problem = undefined;
  }

  #fail(error: ServerError, page: number): void {
    if (!page) this.table = undefined;
    this.problem = problemKey(error, this.account);
    this.store.dispatch({ type: 'say', text: this.store.state.t.text(this.problem) });
  }
}
