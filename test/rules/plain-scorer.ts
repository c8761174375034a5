// The five rule sets spelt out case by case. It shares no code or data with src/, so the two can check each other.

export const UPPER = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

const THIRTEEN = 'three-of-a-kind four-of-a-kind full-house small-straight large-straight yahtzee chance';
const LOWER = {
  yatzy: 'one-pair two-pairs three-of-a-kind four-of-a-kind small-straight large-straight full-house chance yahtzee',
  yacht: 'four-of-a-kind full-house small-straight large-straight yahtzee chance',
};

const add = (numbers) => numbers.reduce((a, b) => a + b, 0);
const hasJokers = (set) => set === 'official' || set === 'free-joker';

export const plainBoxes = (set) => [...UPPER, ...(LOWER[set] ?? THIRTEEN).split(' ')];

export function plainPoints(set, box, dice) {
  const sorted = [...dice].sort().join('');
  const distinct = [...new Set(sorted)].join('');
  const total = add(dice);
  const alike = (count) => [6, 5, 4, 3, 2, 1].filter((face) => sorted.includes(`${face}`.repeat(count)));
  const thirteen = !LOWER[set];
  const ofAKind = (count) => (alike(count).length ? (thirteen ? total : alike(count)[0] * count) : 0);
  switch (box) {
    case 'one-pair':
      return ofAKind(2);
    case 'two-pairs':
      return alike(2).length === 2 ? 2 * add(alike(2)) : 0;
    case 'three-of-a-kind':
      return ofAKind(3);
    case 'four-of-a-kind':
      return ofAKind(4);
    case 'full-house':
      return distinct.length === 2 && alike(2).length === 2 ? (thirteen ? 25 : total) : 0;
    case 'small-straight':
      if (thirteen) return /1234|2345|3456/.test(distinct) ? 30 : 0;
      return sorted === '12345' ? (set === 'yatzy' ? 15 : 30) : 0;
    case 'large-straight':
      if (thirteen) return /12345|23456/.test(distinct) ? 40 : 0;
      return sorted === '23456' ? (set === 'yatzy' ? 20 : 30) : 0;
    case 'yahtzee':
      return distinct.length === 1 ? 50 : 0;
    case 'chance':
      return total;
    default:
      return add(dice.filter((face) => UPPER[face - 1] === box));
  }
}

export function plainOptions(set, written, dice) {
  let open = plainBoxes(set).filter((box) => !(box in written));
  let fixed = {};
  if (hasJokers(set) && 'yahtzee' in written && new Set(dice).size === 1) {
    const own = UPPER[dice[0] - 1];
    const lower = open.filter((box) => !UPPER.includes(box));
    if (own in written) fixed = { 'full-house': 25, 'small-straight': 30, 'large-straight': 40 };
    if (set === 'official' && !(own in written)) open = [own];
    else if (set === 'official' && lower.length) open = lower;
  }
  return Object.fromEntries(open.map((box) => [box, fixed[box] ?? plainPoints(set, box, dice)]));
}

/** The card after these `[box, dice]` turns. */
export function plainCard(set, turns) {
  const boxes = {};
  let yahtzeeBonus = 0;
  for (const [box, dice] of turns) {
    if (hasJokers(set) && boxes.yahtzee === 50 && new Set(dice).size === 1) yahtzeeBonus += 100;
    boxes[box] = plainOptions(set, boxes, dice)[box];
  }
  const upperSubtotal = add(UPPER.map((box) => boxes[box] ?? 0));
  const upperBonus = upperSubtotal < 63 || set === 'yacht' ? 0 : set === 'yatzy' ? 50 : 35;
  const upperTotal = upperSubtotal + upperBonus;
  const lowerTotal = add(Object.values(boxes)) - upperSubtotal + yahtzeeBonus;
  return { boxes, upperSubtotal, upperBonus, upperTotal, yahtzeeBonus, lowerTotal, total: upperTotal + lowerTotal };
}
