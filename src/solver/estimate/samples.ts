import { blankCard, outlookOf, write, type Card } from './card.js';
import type { Plan } from './plan.js';

/** Gives a number from 0 up to 1. */
export type Random = () => number;

/** A whole game's entries, in the order in which they were made. */
export type Game = number[];

/** Lehmer's generator. It always starts alike, so the same rules get the same strategy. */
export function seededRandom(): Random {
  let state = 1956;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** One of the items, at random. */
export const pick = <Item>(items: Item[], random: Random): Item => items[Math.floor(random() * items.length)];

/** A game with no sense to it: any entry for each box, in any order. */
export function randomGame({ boxes }: Plan, random: Random): Game {
  const game: Game = [];
  for (const { entries } of boxes) game.splice(random() * (game.length + 1), 0, pick(entries, random));
  return game;
}

/**
 * A card with so many open boxes, near to one that came up in a game. A strategy compares the cards that it doesn't go
 * to as well, and goes wherever the fit is too hopeful, so the fit must see more than the cards of good play.
 */
export function sampleCard(plan: Plan, game: Game, open: number, random: Random): Card {
  // A few of the game's written boxes change places with open ones.
  const order = game.slice();
  const written = order.length - open;
  for (let swaps = Math.floor(random() * (2 + order.length / 6)); swaps > 0; swaps--) {
    const earlier = written - 1 - Math.floor(written * random());
    const later = written + Math.floor(open * random());
    [order[earlier], order[later]] = [order[later], order[earlier]];
  }
  const card = blankCard(plan);
  for (let turn = 0; turn < written; turn++) write(plan, card, order[turn]);

  // Half of the time, a bonus is put anywhere from nearly sure to nearly hopeless.
  plan.bonuses.forEach(({ multiplier }, bonus) => {
    if (random() > 0.5) return;
    const { mean, variance } = outlookOf(plan, card, bonus);
    const need = mean + (2 * random() - 1) * (3.5 * Math.sqrt(variance) || multiplier);
    card.needs[bonus] = Math.ceil(need / multiplier) * multiplier;
  });
  return card;
}
