import { inColumns } from './columns.js';
import { freeze } from './data.js';
import type { Category, Pattern, Rules, RuleSetId } from './types.js';

const idOf = (label: string): string => label.toLowerCase().replaceAll(' ', '-');

const upper = (first: string): Category[] =>
  ['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'].map((label, index) => ({
    id: idOf(label),
    label: index ? label : first,
    section: 'upper',
    pattern: { type: 'face', face: index + 1 },
    score: 'matched',
  }));

const lower = (label: string, pattern: Pattern, score: Category['score'], wild = false): Category => ({
  id: idOf(label),
  label,
  section: 'lower',
  pattern,
  score,
  wild,
});

const groups = (...sizes: number[]): Pattern => ({ type: 'groups', sizes });
const fullHouse = (score: Category['score']): Category => lower('Full House', groups(3, 2), score, true);
const fixedStraights = (small: number, large: number): Category[] => [
  lower('Small Straight', { type: 'run', length: 5, from: 1 }, small, true),
  lower('Large Straight', { type: 'run', length: 5, from: 2 }, large, true),
];
const yahtzee = (label: string, score = 50): Category => ({
  ...lower(label, { type: 'all-alike' }, score),
  id: 'yahtzee',
});
const chance = lower('Chance', { type: 'any' }, 'all');
const pairs = [lower('One Pair', groups(2), 'matched'), lower('Two Pairs', groups(2, 2), 'matched')];
const threeMatched = lower('Three of a Kind', groups(3), 'matched');
const fourMatched = lower('Four of a Kind', groups(4), 'matched');

const thirteenBoxes = [
  ...upper('Aces'),
  lower('Three of a Kind', groups(3), 'all'),
  lower('Four of a Kind', groups(4), 'all'),
  fullHouse(25),
  lower('Small Straight', { type: 'run', length: 4 }, 30, true),
  lower('Large Straight', { type: 'run', length: 5 }, 40, true),
  yahtzee('Yahtzee'),
  chance,
];

const ruleSet = (id: RuleSetId, changes?: Partial<Rules>): Rules => ({
  id,
  extends: id,
  dice: 5,
  sides: 6,
  rolls: 3,
  upperBonus: { threshold: 63, points: 35 },
  extraYahtzeeBonus: 0,
  joker: 'none',
  categories: thirteenBoxes,
  ...changes,
});

/** The built-in rule sets. Saves name them by id, so what they score can never change. */
export const ruleSets: Readonly<Record<RuleSetId, Rules>> = freeze({
  simple: ruleSet('simple'),
  official: ruleSet('official', { extraYahtzeeBonus: 100, joker: 'forced' }),
  'free-joker': ruleSet('free-joker', { extraYahtzeeBonus: 100, joker: 'free' }),
  yatzy: ruleSet('yatzy', {
    upperBonus: { threshold: 63, points: 50 },
    categories: [
      ...upper('Ones'),
      ...pairs,
      threeMatched,
      fourMatched,
      ...fixedStraights(15, 20),
      fullHouse('all'),
      chance,
      yahtzee('Yatzy'),
    ],
  }),
  yacht: ruleSet('yacht', {
    upperBonus: null,
    categories: [...upper('Ones'), fourMatched, fullHouse('all'), ...fixedStraights(30, 30), yahtzee('Yacht'), chance],
  }),
  'maxi-yatzy': ruleSet('maxi-yatzy', {
    dice: 6,
    upperBonus: { threshold: 84, points: 100 },
    categories: [
      ...upper('Ones'),
      ...pairs,
      lower('Three Pairs', groups(2, 2, 2), 'matched'),
      threeMatched,
      fourMatched,
      lower('Five of a Kind', groups(5), 'matched'),
      ...fixedStraights(15, 20),
      lower('Full Straight', { type: 'run', length: 6, from: 1 }, 21, true),
      fullHouse('matched'),
      lower('Castle', groups(3, 3), 'all'),
      lower('Tower', groups(4, 2), 'all'),
      chance,
      yahtzee('Maxi Yatzy', 100),
    ],
    saveRolls: true,
  }),
  triple: ruleSet('triple', {
    extraYahtzeeBonus: 100,
    joker: 'free',
    categories: inColumns(thirteenBoxes, [1, 2, 3]),
    columns: [1, 2, 3],
  }),
});

export const ruleSetIds = Object.keys(ruleSets) as RuleSetId[];
