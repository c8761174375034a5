import { times } from '../../rules/data.js';
import { Turn, type Links } from './turn.js';

/** The highest final total so far, and how many players have it. Nothing else about them matters to those who follow. */
export interface Lead {
  readonly total: number;
  readonly holders: number;
}

/** A player with one turn to go, who plays to win. A player's *share* is their chance to win, with ties divided. */
export class Finisher {
  /** The final totals that can occur, ascending. */
  readonly totals: readonly number[];
  /** By whole roll: the index of its final total. */
  readonly #endings: readonly number[];
  readonly #leaderShares = new Map<string, number>();
  /** By rolls to come, and then by row: the expected final total, which decides between equal chances. */
  #expected?: Float64Array[];

  /** `totals` has the final total after each whole roll. `rolls` are those of the whole turn, and `next` plays next. */
  constructor(
    private readonly links: Links,
    totals: readonly number[],
    private readonly rolls: number,
    readonly next?: Finisher,
  ) {
    this.totals = [...new Set(totals)].sort((a, b) => a - b);
    this.#endings = totals.map((total) => this.totals.indexOf(total));
  }

  /** By row: this player's share after keeping those dice with so many rolls left, or after stopping at a whole roll. */
  sharesInTurn(lead: Lead, rollsLeft: number): Float64Array {
    const turn = new Turn(this.links, [this.#ownShares(lead)]);
    for (let roll = 0; roll < rollsLeft; roll++) turn.addRoll();
    return turn.values[0];
  }

  /** The share of each holder of this lead, when this player is about to roll. */
  leaderShare(lead: Lead): number {
    const key = `${lead.total} ${lead.holders}`;
    if (!this.#leaderShares.has(key)) this.#leaderShares.set(key, this.#playAgainst(lead));
    return this.#leaderShares.get(key)!;
  }

  /** By whole roll: this player's share after stopping there. */
  #ownShares({ total: lead, holders }: Lead): Float64Array {
    return this.#byRoll(
      this.totals.map((total) =>
        total < lead ? 0 : this.#shareAfter({ total, holders: total === lead ? holders + 1 : 1 }),
      ),
    );
  }

  /** Plays this player's turn for their own share, and sees what that leaves to each holder of the lead. */
  #playAgainst(lead: Lead): number {
    const { total: top, holders } = lead;
    const leaders = this.totals.map((total) =>
      total > top ? 0 : this.#shareAfter({ total: top, holders: total === top ? holders + 1 : holders }),
    );
    // Most players at a large table are out of reach of the lead, or sure to pass it.
    if (leaders.every((share) => share === leaders[0])) return leaders[0];
    const turn = new Turn(this.links, [this.#ownShares(lead), this.#byRoll(leaders)]);
    for (const expected of (this.#expected ??= this.#listExpected())) turn.addRoll(expected);
    return turn.values[1].at(-1)!;
  }

  /** The share of each holder of the lead that stands after this player's turn. */
  #shareAfter(lead: Lead): number {
    return this.next ? this.next.leaderShare(lead) : 1 / lead.holders;
  }

  #byRoll(byTotal: readonly number[]): Float64Array {
    const values = new Float64Array(this.#endings.length);
    for (let roll = 0; roll < values.length; roll++) values[roll] = byTotal[this.#endings[roll]];
    return values;
  }

  #listExpected(): Float64Array[] {
    const turn = new Turn(this.links, [this.#byRoll(this.totals)]);
    return times(this.rolls, (toCome) => {
      if (toCome) turn.addRoll();
      return turn.values[0].slice();
    });
  }
}
