import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Hand, YahtzeeEngine } from '../../src/engine/index.js';
import { box, check, faces, game, SETS } from '../engine/support.js';
import { plainBoxes, plainPoints, UPPER } from './plain-scorer.js';

describe('what dice score', () => {
  const cases = [
    ['1 1 1 3 4', 'ones', 3],
    ['2 2 2 5 6', 'twos', 6],
    ['3 3 3 3 4', 'threes', 12],
    ['4 4 5 5 5', 'fours', 8],
    ['1 1 2 2 5', 'fives', 5],
    ['2 3 6 6 6', 'sixes', 18],
    ['2 3 4 4 4', 'three-of-a-kind', 17],
    ['2 2 5 5 5', 'full-house', 25],
    ['1 3 4 5 6', 'small-straight', 30],
    ['1 2 3 4 5', 'large-straight', 40],
    ['2 2 2 2 2', 'yahtzee', 50],
    ['1 1 3 5 5', 'chance', 15],
    ['1 2 3 3 1', 'threes', 6],
    ['4 5 5 5 5', 'four-of-a-kind', 24],
    // Other Yahtzee programs have got these wrong.
    ['1 2 3 3 4', 'small-straight', 30],
    ['1 2 3 4 6', 'small-straight', 30],
    ['1 3 4 5 6', 'large-straight', 0],
    ['5 5 5 2 1', 'three-of-a-kind', 18],
    ['5 5 5 2 1', 'three-of-a-kind', 15, 'yatzy'],
    ['4 4 4 4 4', 'full-house', 0],
    ['4 4 4 4 4', 'full-house', 0, 'official'],
    ['3 3 1 2 5', 'two-pairs', 0, 'yatzy'],
    ['3 3 3 3 5', 'two-pairs', 0, 'yatzy'],
  ];
  for (const [dice, category, points, rules] of cases) {
    it(`${dice} as ${category} is ${points} in ${rules ?? 'the default rules'}`, () => {
      expect(Hand.of(faces(dice)).score(category, rules)).to.equal(points);
      expect(game(rules, `${dice} ${category}`).state.cards[0].boxes).to.eql({ [category]: points });
    });
  }

  for (const set of SETS) {
    it(`${set} lists its boxes in order, in two sections`, () => {
      const { categories } = new YahtzeeEngine({ rules: set }).rules;
      expect(categories.map(({ id }) => id)).to.eql(plainBoxes(set));
      expect(categories.filter(({ section }) => section === 'upper').map(({ id }) => id)).to.eql(UPPER);
    });

    it(`${set} agrees with the plain scorer on all 7,776 rolls in every box`, () => {
      const wrong = [];
      for (let roll = 0; roll < 6 ** 5; roll++) {
        const dice = [...roll.toString(6).padStart(5, '0')].map((digit) => +digit + 1);
        const hand = Hand.of(dice);
        for (const id of plainBoxes(set)) {
          if (hand.score(id, set) !== plainPoints(set, id, dice)) wrong.push(`${hand} ${id}`);
        }
      }
      expect(wrong.slice(0, 5)).to.eql([]);
    });
  }

  it('labels ones as Aces on the 13-box card only', () => {
    const labels = SETS.map((rules) => new YahtzeeEngine({ rules }).rules.categories[0].label);
    expect(labels).to.eql(['Aces', 'Aces', 'Aces', 'Ones', 'Ones']);
  });
});

describe('patterns, on any number of dice', () => {
  // Two bands of faces: few enough for groups and runs to be common, and 9 to 10 catches sorting as text.
  const hands = fc
    .tuple(
      fc.constantFrom(0, 7),
      fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 10, size: 'max' }),
    )
    .map(([offset, dice]) => dice.map((face) => face + offset));
  const scored = (dice, pattern, score) =>
    Hand.of(dice, 20).score('box', { extends: 'simple', categories: [box('box', { pattern, score })] });

  function expectMatch(dice, pattern, matched) {
    const all = dice.reduce((a, b) => a + b);
    const got = ['matched', 'all', 77].map((score) => scored(dice, pattern, score));
    expect(got).to.eql(matched > 0 ? [matched, all, 77] : [0, 0, 0]);
  }

  it('finds the best groups that a search of every choice finds', () => {
    const search = (dice, [size, ...rest]) => {
      if (!size) return 0;
      const fitting = [...new Set(dice)].filter((face) => dice.filter((die) => die === face).length >= size);
      const without = (face) => dice.filter((die) => die !== face);
      return Math.max(...fitting.map((face) => face * size + search(without(face), rest)));
    };
    const groupSizes = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 });
    check(
      fc.property(hands, groupSizes, (dice, sizes) =>
        expectMatch(dice, { type: 'groups', sizes }, search(dice, sizes)),
      ),
      1000,
    );
  });

  it('finds the highest run, or the one asked for', () => {
    const starts = fc.constantFrom(undefined, undefined, 1, 2, 9);
    check(
      fc.property(hands, fc.integer({ min: 1, max: 5 }), starts, (dice, length, from) => {
        let best = 0;
        for (let low = from ?? 1; low <= (from ?? 20); low++) {
          const inside = new Set(dice.filter((face) => face >= low && face < low + length));
          if (inside.size === length) best = (length * (2 * low + length - 1)) / 2;
        }
        expectMatch(dice, { type: 'run', length, from }, best);
      }),
      1000,
    );
  });

  it('takes a Yahtzee to be all the dice alike, and other patterns as "at least"', () => {
    const six = { extends: 'simple', dice: 6 };
    expect(game(six, '4 4 4 4 4 1').state.options).to.include({ yahtzee: 0, 'four-of-a-kind': 21, 'full-house': 0 });
    expect(game(six, '4 4 4 4 4 4').state.options).to.include({ yahtzee: 50, 'full-house': 0 });
    expect(game(six, '4 4 4 2 2 2').state.options).to.include({ 'full-house': 25 });
    expect(game(six, '1 2 3 4 5 6').state.options).to.include({ 'small-straight': 30, 'large-straight': 40 });
    expect(game({ extends: 'simple', dice: 3 }, '2 2 2').state.options).to.include({
      yahtzee: 50,
      'four-of-a-kind': 0,
    });
  });
});
