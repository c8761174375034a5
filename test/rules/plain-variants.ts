// Maxi Yatzy and Triple spelt out case by case. Like plain-scorer.ts, it shares no code or data with src/.
import { plainBoxes, plainPoints, UPPER } from './plain-scorer.js';

const add = (numbers) => numbers.reduce((a, b) => a + b, 0);
const FACES = [1, 2, 3, 4, 5, 6];

function totals(boxes, upperSubtotal, upperBonus, yahtzeeBonus) {
  const upperTotal = upperSubtotal + upperBonus;
  const lowerTotal = add(Object.values(boxes)) - upperSubtotal + yahtzeeBonus;
  return { boxes, upperSubtotal, upperBonus, upperTotal, yahtzeeBonus, lowerTotal, total: upperTotal + lowerTotal };
}

/** Every box of Maxi Yatzy for these dice, in the card's order. It tries every way to pick the groups. */
export function maxiPoints(dice) {
  const count = (face) => dice.filter((die) => die === face).length;
  const best = ([size, ...rest], used = []) =>
    size
      ? Math.max(
          ...FACES.map((face) =>
            count(face) < size || used.includes(face) ? -Infinity : size * face + best(rest, [...used, face]),
          ),
        )
      : 0;
  const groups = (...sizes) => Math.max(0, best(sizes));
  const straight = (faces, points) => (faces.every(count) ? points : 0);
  return {
    ...Object.fromEntries(UPPER.map((box, index) => [box, (index + 1) * count(index + 1)])),
    'one-pair': groups(2),
    'two-pairs': groups(2, 2),
    'three-pairs': groups(2, 2, 2),
    'three-of-a-kind': groups(3),
    'four-of-a-kind': groups(4),
    'five-of-a-kind': groups(5),
    'small-straight': straight([1, 2, 3, 4, 5], 15),
    'large-straight': straight([2, 3, 4, 5, 6], 20),
    'full-straight': straight(FACES, 21),
    'full-house': groups(3, 2),
    castle: groups(3, 3),
    tower: groups(4, 2),
    chance: add(dice),
    yahtzee: groups(6) ? 100 : 0,
  };
}

const maxi = {
  dice: 6,
  rounds: 20,
  options: (written, dice) => Object.fromEntries(Object.entries(maxiPoints(dice)).filter(([box]) => !(box in written))),
  card(turns) {
    const boxes = Object.fromEntries(turns.map(([box, dice]) => [box, maxiPoints(dice)[box]]));
    const upper = add(UPPER.map((box) => boxes[box] ?? 0));
    return totals(boxes, upper, upper >= 84 ? 100 : 0, 0);
  },
};

const COLUMNS = [1, 2, 3];
const copies = (box) => COLUMNS.map((times) => `${box}-x${times}`);
const fiveAlike = (dice) => new Set(dice).size === 1;

const triple = {
  dice: 5,
  rounds: 39,
  options(written, dice) {
    const joker = fiveAlike(dice) && [...copies('yahtzee'), ...copies(UPPER[dice[0] - 1])].every((id) => id in written);
    const fixed = joker ? { 'full-house': 25, 'small-straight': 30, 'large-straight': 40 } : {};
    const all = COLUMNS.flatMap((times) =>
      plainBoxes('simple').map((box) => [`${box}-x${times}`, times * (fixed[box] ?? plainPoints('simple', box, dice))]),
    );
    return Object.fromEntries(all.filter(([id]) => !(id in written)));
  },
  card(turns) {
    const boxes = {};
    let yahtzeeBonus = 0;
    for (const [id, dice] of turns) {
      const points = triple.options(boxes, dice)[id];
      if (points && fiveAlike(dice) && copies('yahtzee').every((box) => boxes[box])) yahtzeeBonus += 100 * id.at(-1);
      boxes[id] = points;
    }
    const uppers = COLUMNS.map((times) => add(UPPER.map((box) => boxes[`${box}-x${times}`] ?? 0)));
    const bonuses = COLUMNS.map((times) => (uppers[times - 1] / times >= 63 ? 35 * times : 0));
    return totals(boxes, add(uppers), add(bonuses), yahtzeeBonus);
  },
};

/** For each variant: `options(written, dice)`, and the `card` after some `[box, dice]` turns. */
export const plainVariants = { 'maxi-yatzy': maxi, triple };
