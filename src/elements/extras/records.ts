import { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate } from '../../engine/seed.js';
import { allAlike } from '../../rules/patterns.js';
import type { Rules } from '../../rules/types.js';
import type { Strategy } from '../../solver/index.js';
import type { StoredGame } from '../game/session.js';
import type { Table } from '../game/table.js';
import { emptyStatistics, parseStatistics, type Result, type Statistics, type Tally } from './statistics-format.js';

/** These bound the stored statistics, however many games are played. */
const MAX = { high: 20, recent: 30, counted: 200, houseTallies: 6, name: 100, unreviewedText: 60_000 };

export function tallyKey(rules: Rules): string {
  if (rules.id !== 'house') return rules.id;
  const hash = [...JSON.stringify(rules)].reduce((sum, letter) => Math.imul(sum ^ letter.codePointAt(0)!, 16777619), 1);
  return `house-${(hash >>> 0).toString(36)}`;
}

function resultsOf(engine: YahtzeeEngine, { moves, assisted }: StoredGame, id: string): Result[] {
  const seats = engine.players.map(() => ({ yahtzees: 0, sources: new Set<string>() }));
  let turn = 0;
  let faces: readonly number[] = [];
  for (const move of moves) {
    const seat = seats[turn % seats.length];
    if ('faces' in move) {
      faces = move.faces;
      seat.sources.add(move.type);
    } else if (move.type === 'score') {
      seat.yahtzees += +allAlike(faces);
      turn++;
    }
  }
  return engine.state.cards
    .map(({ name, total, upperBonus }, seat) => ({
      id,
      seat,
      name: [...name].slice(0, MAX.name).join(''),
      time: Date.now(),
      total,
      bonus: upperBonus > 0,
      yahtzees: seats[seat].yahtzees,
      // Typing faces into a game of rolled dice is help too.
      assisted: !!assisted || seats[seat].sources.size > 1,
    }))
    .filter(({ seat }) => !engine.players[seat].computer);
}

function addUp(tally: Tally, results: Result[], sign: 1 | -1): void {
  tally.games += sign;
  for (const { total, bonus, yahtzees } of results) {
    tally.cards += sign;
    tally.points += sign * total;
    tally.bonuses += sign * +bonus;
    tally.yahtzees += sign * yahtzees;
  }
}

/** Keeps the statistics: in storage with a key, else for as long as the element lives. */
export default class Records {
  readonly #table: Table;
  #data = emptyStatistics();
  #key: string;

  constructor(table: Table) {
    this.#table = table;
    this.#key = table.store.key;
    table.host.addEventListener('yahtzee-change', () => this.#undoneAfterEnd && this.catchUp());
  }

  /** The statistics, with whatever another tab has added. */
  get data(): Statistics {
    const { store } = this.#table;
    if (store.key !== this.#key) this.#data = emptyStatistics();
    this.#key = store.key;
    return (this.#data = store.news(':statistics', parseStatistics) ?? this.#data);
  }

  /** Counts the games that have ended since the last call. */
  catchUp(): void {
    const { data } = this;
    const counted = this.#table.uncounted.splice(0).filter((game) => this.#count(data, game));
    const undone = this.#undoneAfterEnd;
    if (undone) undone.high = undone.high.filter(({ id }) => id !== this.#table.session.save.table?.id);
    if (counted.length || undone) this.write();
  }

  /** The tally whose high scores have the game in hand, if that has had an undo since it ended. */
  get #undoneAfterEnd(): Tally | undefined {
    const { assisted, table } = this.#table.session.save;
    return assisted && this.#data.tallies.find(({ high }) => high.some(({ id }) => id === table?.id));
  }

  clear(): void {
    // The ids stay, or the finished game on the table would be counted again.
    this.#data = { ...emptyStatistics(), counted: this.data.counted };
    this.write();
  }

  /** The rules of this tally, if some of its games are still to be reviewed. */
  unreviewedRules(key: string): Rules | undefined {
    return this.#unreviewed(key)[0]?.[1].rules;
  }

  /** Works out the points lost in this tally's unreviewed games. Without a strategy, gives up on them. */
  review(key: string, strategy?: Strategy): void {
    const games = this.#unreviewed(key);
    const data = this.#data;
    for (const [game, engine] of games) {
      const reviews = strategy?.review(engine);
      for (const result of data.tallies.find(({ rules }) => rules === key)?.recent ?? []) {
        const lost = reviews?.[result.seat]?.lost;
        if (result.id === game.table?.id && lost !== undefined) result.lost = Math.round(lost * 100) / 100;
      }
      data.unreviewed = data.unreviewed.filter((other) => other !== game);
    }
    this.write();
  }

  readonly #engines = new WeakMap<StoredGame, YahtzeeEngine | undefined>();

  #unreviewed(key: string): [StoredGame, YahtzeeEngine][] {
    return this.data.unreviewed.flatMap((game) => {
      if (!this.#engines.has(game)) {
        this.#engines.set(game, undefined);
        try {
          this.#engines.set(game, YahtzeeEngine.fromJSON(game));
        } catch {
          // The score is counted; only its review is lost.
        }
      }
      const engine = this.#engines.get(game);
      return engine && tallyKey(engine.rules) === key ? [[game, engine]] : [];
    });
  }

  #count(data: Statistics, game: StoredGame): boolean {
    // A game that was over when it came to this table has no id, and isn't this player's.
    if (!game.table?.id) return false;
    const engine = YahtzeeEngine.fromJSON(game);
    const key = tallyKey(engine.rules);
    // Only the first try at a daily game counts, since its dice are known after that.
    const daily = dailyDate(game.seed);
    const id = daily ? `${daily}-${key}` : game.table.id;
    const results = resultsOf(engine, game, id);
    if (!results.length) return false;

    const blank: Tally = { rules: key, games: 0, cards: 0, points: 0, bonuses: 0, yahtzees: 0, high: [], recent: [] };
    const tally = data.tallies.find(({ rules }) => rules === key) ?? blank;
    if (data.counted.includes(id)) {
      // A game that is finished again after an undo replaces its first ending.
      const earlier = tally.recent.filter((result) => result.id === id);
      const ending = (list: Result[]): string => `${list.map(({ total, assisted }) => [total, assisted])}`;
      if (daily || !game.assisted || earlier.length !== results.length || ending(earlier) === ending(results))
        return false;
      addUp(tally, earlier, -1);
    } else {
      data.counted = [...data.counted, id].slice(-MAX.counted);
    }
    addUp(tally, results, 1);
    const others = (list: Result[]): Result[] => list.filter((result) => result.id !== id);
    tally.recent = [...others(tally.recent), ...results].slice(-MAX.recent);
    tally.high = [...others(tally.high), ...results.filter(({ assisted }) => !assisted)]
      .sort((a, b) => b.total - a.total)
      .slice(0, MAX.high);

    const tallies = [...data.tallies.filter((other) => other !== tally), tally];
    const stale = tallies.filter(({ rules }) => rules.startsWith('house')).slice(0, -MAX.houseTallies);
    data.tallies = tallies.filter((other) => !stale.includes(other));

    data.unreviewed = data.unreviewed.filter((other) => other.table?.id !== id);
    if (this.#table.attributes.get('coach') !== 'off') data.unreviewed.push({ ...game, table: { id } });
    while (JSON.stringify(data.unreviewed).length > MAX.unreviewedText) data.unreviewed.shift();
    return true;
  }

  write(): void {
    this.#table.store.write(':statistics', this.#data);
    this.#table.update();
  }
}
