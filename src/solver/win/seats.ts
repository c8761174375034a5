import type { Card, GameState } from '../../engine/types.js';
import { has } from '../../rules/data.js';
import { allAlike, points } from '../../rules/patterns.js';
import type { Rules } from '../../rules/types.js';
import { refuseOtherRules } from '../evaluator.js';
import { keepsFor } from '../keeps.js';
import { cardAfter, stateWith } from '../reasons/states.js';
import { Finisher } from './finisher.js';
import { linksOf, type Links } from './turn.js';

/** What playing to win needs to know of a game. The dice must be rolled. */
export type Standing = Pick<GameState, 'cards' | 'player' | 'dice' | 'rollsLeft' | 'savedRolls'>;

/** What is kept from one question to the next, so that a last round is worked out once and not for every move. */
interface Cache {
  readonly links: Links;
  /** By seat, for the latest game that was asked about. */
  readonly seats: { readonly key: string; readonly finisher: Finisher }[];
}

const caches = new WeakMap<Rules, Cache>();

/** The final total after each whole roll, for a card with one open box. */
function finalTotals(rules: Rules, card: Card): number[] {
  const { faces, rollCount } = keepsFor(rules);
  const box = rules.categories.find(({ id }) => !has(card.boxes, id)) ?? refuseOtherRules();
  const known = new Map<number, number>();
  return faces.slice(0, rollCount).map((dice) => {
    // Rolls with the same points end alike, except for jokers and their bonus.
    const key = allAlike(dice) ? -dice[0] : points(box, dice);
    if (!known.has(key)) known.set(key, cardAfter(rules, stateWith(rules, card, dice, 0), box.id).total);
    return known.get(key)!;
  });
}

/** The player in turn in the last round, with all who follow. */
export function finisherInTurn(rules: Rules, { cards, player, savedRolls }: Standing): Finisher {
  if (!caches.has(rules)) caches.set(rules, { links: linksOf(keepsFor(rules)), seats: [] });
  const { links, seats } = caches.get(rules)!;
  let next: Finisher | undefined;
  for (let seat = cards.length - 1; seat >= player; seat--) {
    const rolls = rules.rolls + (savedRolls?.[seat] ?? 0);
    const key = JSON.stringify([cards[seat], rolls]);
    if (seats[seat]?.key !== key || seats[seat].finisher.next !== next) {
      seats[seat] = { key, finisher: new Finisher(links, finalTotals(rules, cards[seat]), rolls, next) };
    }
    next = seats[seat].finisher;
  }
  return next!;
}
