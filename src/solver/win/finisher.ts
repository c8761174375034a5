import type { Card } from '../../engine/types.js';
import { has, times } from '../../rules/data.js';
import { allAlike, points } from '../../rules/patterns.js';
import type { Rules } from '../../rules/types.js';
import type { Keeps } from '../estimate/keeps.js';
import { refuseOtherRules } from '../evaluator.js';
import { cardAfter, stateWith } from '../reasons/states.js';
import { Turn } from './turn.js';

/** The highest final total so far, and how many players have it. Nothing else about them matters to those who follow. */
export interface Lead {
  readonly total: number;
  readonly holders: number;
}

/** The final total after each whole roll, for a card with one open box. */
function finalTotals(rules: Rules, { faces, rollCount }: Keeps, card: Card): number[] {
  const box = rules.categories.find(({ id }) => !has(card.boxes, id)) ?? refuseOtherRules();
  const known = new Map<number, number>();
  return faces.slice(0, rollCount).map((dice) => {
    // Rolls with the same points end alike, except for jokers and their bonus.
    const key = allAlike(dice) ? -dice[0] : points(box, dice);
    if (!known.has(key)) known.set(key, cardAfter(rules, stateWith(rules, card, dice, 0), box.id).total);
    return known.get(key)!;
  });
}

/** A player with one turn to go, who plays to win. A player's *share* is their chance to win, with ties divided. */
export class Finisher {
  /** By whole roll: the final total. */
  readonly totals: readonly number[];
  readonly #leaderShares = new Map<string, number>();
  /** By rolls to come, and then by row: the expected final total, which decides between equal chances. */
  #expected?: Float64Array[];

  /** `rolls` are those of the whole turn, and `next` is the player who follows. */
  constructor(
    rules: Rules,
    private readonly keeps: Keeps,
    card: Card,
    private readonly rolls: number,
    readonly next?: Finisher,
  ) {
    this.totals = finalTotals(rules, keeps, card);
  }

  /** By whole roll: this player's share after stopping there. */
  ownShares({ total: lead, holders }: Lead): number[] {
    return this.#byTotal((total) =>
      total < lead ? 0 : this.#shareAfter({ total, holders: total === lead ? holders + 1 : 1 }),
    );
  }

  /** The share of each holder of this lead, when this player is about to roll. */
  leaderShare(lead: Lead): number {
    const key = `${lead.total} ${lead.holders}`;
    if (!this.#leaderShares.has(key)) this.#leaderShares.set(key, this.#playAgainst(lead));
    return this.#leaderShares.get(key)!;
  }

  #playAgainst(lead: Lead): number {
    const { total: top, holders } = lead;
    const leaders = this.#byTotal((total) =>
      total > top ? 0 : this.#shareAfter({ total: top, holders: total === top ? holders + 1 : holders }),
    );
    // Most players at a large table are out of reach of the lead, or sure to pass it.
    if (leaders.every((share) => share === leaders[0])) return leaders[0];
    const turn = new Turn(this.keeps, [this.ownShares(lead), leaders]);
    for (const expected of (this.#expected ??= this.#listExpected())) turn.addRoll(expected);
    return turn.values[1].at(-1)!;
  }

  #shareAfter(lead: Lead): number {
    return this.next ? this.next.leaderShare(lead) : 1 / lead.holders;
  }

  #byTotal(shareOf: (total: number) => number): number[] {
    const known = new Map<number, number>();
    return this.totals.map((total) => known.get(total) ?? known.set(total, shareOf(total)).get(total)!);
  }

  #listExpected(): Float64Array[] {
    const turn = new Turn(this.keeps, [this.totals]);
    return times(this.rolls, (toCome) => {
      if (toCome) turn.addRoll();
      return turn.values[0].slice();
    });
  }
}
