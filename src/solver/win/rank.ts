import type { Card, GameState } from '../../engine/types.js';
import { has } from '../../rules/data.js';
import { allAlike, points } from '../../rules/patterns.js';
import type { Rules } from '../../rules/types.js';
import { listKeeps, type Keeps } from '../keeps.js';
import { refuseOtherRules } from '../evaluator.js';
import { cardAfter, stateWith } from '../reasons/states.js';
import type { RankedMove } from '../types.js';
import { Finisher } from './finisher.js';
import { areEqual, linksOf, Turn, type Links } from './turn.js';

/** What playing to win needs to know of a game. The dice must be rolled. */
export type Standing = Pick<GameState, 'cards' | 'player' | 'dice' | 'rollsLeft' | 'savedRolls'>;

/** What is kept from one question to the next, so that a last round is worked out once and not for every move. */
interface Workings {
  readonly keeps: Keeps;
  readonly links: Links;
  /** By faces, ascending and joined. */
  readonly rows: Map<string, number>;
  /** By seat, for the latest game that was asked about. */
  readonly seats: { readonly key: string; readonly finisher: Finisher }[];
}

const workings = new WeakMap<Rules, Workings>();

function workingsFor(rules: Rules): Workings {
  if (!workings.has(rules)) {
    const task = listKeeps(rules.dice, rules.sides);
    let step;
    while (!(step = task.next()).done);
    const keeps = step.value;
    workings.set(rules, {
      keeps,
      links: linksOf(keeps),
      rows: new Map(keeps.faces.map((faces, row) => [faces.join(), row])),
      seats: [],
    });
  }
  return workings.get(rules)!;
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

/** The player in turn, with all who follow. */
export function finisherInTurn(rules: Rules, { cards, player, savedRolls }: Standing): Finisher {
  const { keeps, links, seats } = workingsFor(rules);
  let next: Finisher | undefined;
  for (let seat = cards.length - 1; seat >= player; seat--) {
    const rolls = rules.rolls + (savedRolls?.[seat] ?? 0);
    const key = JSON.stringify([cards[seat], rolls]);
    if (seats[seat]?.key !== key || seats[seat].finisher.next !== next) {
      seats[seat] = { key, finisher: new Finisher(links, finalTotals(rules, keeps, cards[seat]), rolls, next) };
    }
    next = seats[seat].finisher;
  }
  return next!;
}

/** In the last round of a game with several players, gives the ranked moves their chances and orders them by those. */
export function rankToWin(rules: Rules, standing: Standing, moves: RankedMove[]): RankedMove[] {
  const { cards, player, dice, rollsLeft } = standing;
  if (cards.length < 2 || Object.keys(cards[player].boxes).length < rules.categories.length - 1) return moves;

  const finished = cards.slice(0, player).map(({ total }) => total);
  const top = Math.max(-1, ...finished);
  const lead = { total: top, holders: finished.filter((total) => total === top).length };
  const { links, rows } = workingsFor(rules);
  const turn = new Turn(links, [finisherInTurn(rules, standing).ownShares(lead)]);
  for (let roll = 0; roll < rollsLeft; roll++) turn.addRoll();

  const roll = [...(dice as number[])].sort((a, b) => a - b);
  const chances = moves.map((move) => turn.values[0][rows.get(String(move.type === 'keep' ? move.faces : roll))!]);
  // Equal chances are made the very same number. The sort is stable, so `expected` then decides.
  const descending = [...chances].sort((a, b) => b - a);
  return moves
    .map((move, index) => ({ ...move, chance: descending.find((chance) => areEqual(chance, chances[index]))! }))
    .sort((a, b) => b.chance - a.chance);
}
