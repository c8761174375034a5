import { times } from '../../rules/data.js';
import type { Task } from '../in-slices.js';
import { keepFinder } from '../keeps.js';
import { blankCard, offersFor, write, type Card } from './card.js';
import { savedLimit, type Plan } from './plan.js';
import { pick, type Game, type Random } from './samples.js';
import type { Turns } from './turns.js';

/** Games that the strategy has played against no one. */
export interface Practice {
  readonly games: Game[];
  /** By open boxes: how much more the cards proved to be worth than was forecast, on average. */
  readonly errors: number[];
}

interface Player {
  readonly card: Card;
  readonly game: Game;
  saved: number;
  /** What the card was forecast to be worth. A blank one has no forecast. */
  forecast: number;
}

/** Plays games side by side, a turn of each at a time. */
export function* practise(plan: Plan, turns: Turns, count: number, random: Random): Task<Practice> {
  const { keeps, rolls, boxes } = plan;
  const keepsWithin = keepFinder(keeps);

  /** Rolls and keeps until a box is worth most. `row` is a keep before each roll, and the whole roll after it. */
  function playTurn(player: Player, lane: number, open: number): void {
    for (let row = keeps.faces.length - 1, left = rolls + player.saved - 1; ; left--) {
      while (row >= keeps.rollCount) row = pick(keeps.more[row], random);
      const { entries, points } = offersFor(plan, player.card, row);
      let best = -Infinity;
      let entry = 0;
      for (let box = 0; box < boxes.length; box++) {
        const worth = points[box] + turns.entryWorth(lane, entries[box], left);
        if (worth > best) [best, entry] = [worth, entries[box]];
      }
      for (const keep of left ? keepsWithin(row) : []) {
        const worth = turns.keepWorth(lane, keep, left);
        if (worth > best) [best, row] = [worth, keep];
      }
      if (row >= keeps.rollCount) continue;
      write(plan, player.card, entry);
      player.game.push(entry);
      player.saved = Math.min(left, savedLimit(plan, open - 1));
      player.forecast = turns.entryWorth(lane, entry, left);
      return;
    }
  }

  const players = times(count, (): Player => ({ card: blankCard(plan), game: [], saved: 0, forecast: 0 }));
  const errors = times(boxes.length + 1, () => 0);
  for (let open = boxes.length; open > 0; open--) {
    for (let first = 0; first < count; first += turns.lanes) {
      const batch = players.slice(first, first + turns.lanes);
      const cards = batch.map(({ card }) => card);
      turns.solve(cards, open, rolls + Math.max(...batch.map(({ saved }) => saved)));
      batch.forEach((player, lane) => {
        errors[open] += (turns.turnWorth(lane, rolls + player.saved) - player.forecast) / count;
        playTurn(player, lane, open);
      });
      yield;
    }
  }
  return { games: players.map(({ game }) => game), errors };
}
