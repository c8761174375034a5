import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { Hand, YahtzeeEngine } from '../../src/engine/index.js';
import { box, check, faces, finish, game, refuses, refusesMove, SETS, VARIANTS } from '../engine/support.js';
import { maxiPoints, plainVariants } from './plain-variants.js';

const resolve = (rules) => new YahtzeeEngine({ rules }).rules;
const copy = (value) => JSON.parse(JSON.stringify(value));
const everyColumn = (dice, row) => [1, 2, 3].map((times) => `${dice} ${row}-x${times}`);
const card = (...args) => game(...args).state.cards[0];
const boxes = (length) => Array.from({ length }, (_, index) => box(`box-${index}`));
const SIXES = '6 6 6 6 6';

describe('whole games of the variants', () => {
  for (const rules of VARIANTS) {
    it(`${rules} offers, writes and totals what the plain scorer does`, () => {
      const plain = plainVariants[rules];
      const seen = { upperBonus: 0, yahtzeeBonus: 0 };
      const property = fc.property(fc.infiniteStream(fc.noBias(fc.nat(9999))), (stream) => {
        const pick = (items) => items[stream.next().value % items.length];
        const face = () => pick([1, 2, 3, 4, 5, 6]);
        const engine = new YahtzeeEngine({ rules });
        const turns = [];
        while (turns.length < plain.rounds) {
          // Fair dice and blind choices would hardly ever reach the bonuses and jokers.
          const dice = Array.from({ length: plain.dice }, face);
          if (pick([true, false])) dice.fill(face());
          engine.enter(dice);
          const options = plain.options(engine.state.cards[0].boxes, dice);
          expect(Object.entries(engine.state.options).join()).to.equal(Object.entries(options).join());
          const open = Object.keys(options);
          const wanted = open.filter((id) => options[id] && /^(yahtzee|ones|twos|threes|fours|fives|sixes)/.test(id));
          const id = pick(wanted.length && new Set(dice).size === 1 && pick([0, 1, 1, 1]) ? wanted : open);
          engine.score(id);
          turns.push([id, dice]);
        }
        const { name, ...totals } = engine.state.cards[0];
        expect(totals, name).to.eql(plain.card(turns));
        expect(engine.state.status).to.equal('over');
        for (const key of Object.keys(seen)) seen[key] += totals[key] > 0;
      });
      check(property, 60);
      expect(seen.upperBonus).to.be.above(0);
      expect(seen.yahtzeeBonus > 0).to.equal(rules === 'triple');
    });
  }
});

describe('maxi-yatzy', () => {
  it('scores all 462 rolls as the plain scorer does', () => {
    const rolls = (length, from) =>
      length
        ? [1, 2, 3, 4, 5, 6].slice(from - 1).flatMap((face) => rolls(length - 1, face).map((rest) => [...rest, face]))
        : [[]];
    expect(rolls(6, 1)).to.have.length(462);
    for (const dice of rolls(6, 1)) expect(game('maxi-yatzy', dice.join(' ')).state.options).to.eql(maxiPoints(dice));
  });

  it('takes the highest dice that fit, from different faces', () => {
    const options = (dice) => game('maxi-yatzy', dice).state.options;
    expect(options('2 2 2 5 5 5')).to.include({ 'full-house': 19, castle: 21, 'two-pairs': 14 });
    expect(options('3 3 3 3 6 6')).to.include({ 'three-pairs': 0, tower: 24 });
  });

  it('pays 100 from 84', () => {
    const turns = ['6 6 6 6 6 6 sixes', '5 5 5 5 5 5 fives', '4 4 4 4 1 1 fours'];
    expect(card('maxi-yatzy', ...turns, '1 2 2 2 2 2 ones').upperBonus).to.equal(0);
    expect(card('maxi-yatzy', ...turns, '1 1 2 2 2 2 ones').upperBonus).to.equal(100);
  });
});

describe('triple', () => {
  const YAHTZEES = everyColumn(SIXES, 'yahtzee');
  const OWN = everyColumn('1 2 3 4 6', 'sixes');

  it('pays each column its own bonus, from 63 before multiplying', () => {
    const turns = [`${SIXES} sixes-x3`, '5 5 5 5 5 fives-x3', '4 1 1 1 2 fours-x3', '4 4 4 4 4 fours-x1'];
    expect(card('triple', ...turns, '1 1 1 2 2 ones-x3')).to.include({ upperSubtotal: 206, upperBonus: 0 });
    expect(card('triple', ...turns, '1 1 1 1 2 ones-x3')).to.include({ upperSubtotal: 209, upperBonus: 105 });
  });

  it('has a joker only when every yahtzee box and every own box is written', () => {
    const straight = (...turns) => game('triple', ...turns, SIXES).state.options['large-straight-x3'];
    expect(straight(...YAHTZEES.slice(1), ...OWN)).to.equal(0);
    expect(straight(...YAHTZEES, ...OWN.slice(1))).to.equal(0);
    expect(straight(...YAHTZEES, ...OWN)).to.equal(120);
  });

  it('multiplies the bonus for a further Yahtzee, and pays none for a zero or after one', () => {
    const bonus = (...turns) => card('triple', ...turns).yahtzeeBonus;
    expect(bonus(...YAHTZEES, ...OWN, `${SIXES} large-straight-x3`)).to.equal(300);
    expect(bonus(...YAHTZEES, `${SIXES} chance-x2`)).to.equal(200);
    expect(bonus(...YAHTZEES, `${SIXES} ones-x2`)).to.equal(0);
    expect(bonus(...YAHTZEES.slice(1), `${SIXES} chance-x2`)).to.equal(0);
    expect(bonus(...YAHTZEES.slice(1), '1 2 3 4 6 yahtzee-x1', `${SIXES} chance-x2`)).to.equal(0);
  });

  it('names the column in a hand', () => {
    const hand = Hand.of(faces('4 4 1 2 3'));
    expect(hand.score('fours-x2', 'triple')).to.equal(16);
    expect(hand.report('triple')).to.match(/^Fours ×3 +24$/m);
  });

  it('lets a forced joker choose among its own boxes', () => {
    const engine = game({ extends: 'triple', joker: 'forced' }, ...YAHTZEES, OWN[1], SIXES);
    expect(engine.state.options).to.eql({ 'sixes-x1': 30, 'sixes-x3': 90 });
    refusesMove(engine, () => engine.score('chance-x1'), 'joker-restricted');
  });
});

describe('the house rules saveRolls and columns', () => {
  const ids = (rules) => resolve(rules).categories.map(({ id }) => id);

  it('copy whatever card the rules have', () => {
    expect(ids({ extends: 'yacht', columns: [5, 1], categories: ['ones', box('mine')] }).join(' ')).to.equal(
      'ones-x5 mine-x5 ones-x1 mine-x1',
    );
    expect(ids({ extends: 'triple', categories: ['chance'] })).to.eql(['chance-x1', 'chance-x2', 'chance-x3']);
    expect(ids({ ...resolve('triple'), columns: [2] })).to.eql(ids('simple').map((id) => `${id}-x2`));
    expect(finish(game({ extends: 'maxi-yatzy', columns: [1, 2, 3, 4] })).state.round).to.equal(80);
  });

  it('can be taken away from the variants', () => {
    expect(ids({ extends: 'triple', columns: null })).to.eql(ids('simple'));
    const engine = game({ extends: 'maxi-yatzy', saveRolls: false });
    engine.roll();
    engine.score('chance');
    expect(YahtzeeEngine.fromJSON(engine.toJSON()).state.rollsLeft).to.equal(3);
  });

  it('leave the text of rules that use neither as it was', () => {
    for (const set of SETS) {
      expect(resolve({ extends: set, saveRolls: false, columns: null })).to.equal(resolve(set));
      expect(Object.keys(resolve({ extends: set, rolls: 4, saveRolls: false, columns: null })).join(' ')).to.equal(
        'id extends dice sides rolls upperBonus extraYahtzeeBonus joker categories',
      );
    }
  });

  it('resolve to themselves again, whole or from a save', () => {
    for (const set of VARIANTS) expect(resolve(copy(resolve(set)))).to.equal(resolve(set));
    const houseRules = fc.record(
      {
        extends: fc.constantFrom(...SETS, ...VARIANTS),
        rolls: fc.integer({ min: 1, max: 5 }),
        saveRolls: fc.boolean(),
        columns: fc.option(fc.shuffledSubarray([1, 2, 3, 100], { minLength: 1 })),
        categories: fc.shuffledSubarray(['ones', 'yahtzee', box('a'.repeat(60)), box('ones-x1')], { minLength: 1 }),
      },
      { requiredKeys: ['extends'] },
    );
    const property = fc.property(houseRules, (rules) => {
      const engine = new YahtzeeEngine({ rules });
      const text = JSON.stringify(engine.rules);
      expect(JSON.stringify(resolve(copy(engine.rules)))).to.equal(text);
      expect(JSON.stringify(YahtzeeEngine.fromJSON(engine.toJSON()).rules)).to.equal(text);
    });
    check(property);
  });

  const changed = resolve('triple').categories.map((each) => (each.id === 'chance-x2' ? { ...each, score: 9 } : each));
  const bad = {
    'saveRolls as text': [{ saveRolls: 'true' }, 'saveRolls must be one of true, false'],
    'no columns': [{ columns: [] }, 'columns must be a list of 1 to 4'],
    'five columns': [{ columns: [1, 2, 3, 4, 5] }, 'columns must be a list of 1 to 4'],
    'a count of columns': [{ columns: 3 }, 'columns must be a list'],
    'a multiplier of 0': [{ columns: [1, 0] }, 'columns[1] must be a whole number from 1 to 100'],
    'a multiplier twice': [{ columns: [2, 2] }, 'columns has 2 twice'],
    "one column's box": [{ categories: ['ones-x2'] }, 'categories[0] must be one of ones, twos'],
    'a box that differs between columns': [{ categories: changed }, '"chance" twice'],
    'a multiplier on one box': [{ categories: [box('mine', { multiplier: 2 })] }, 'not "multiplier"'],
    '41 boxes in a column': [{ categories: boxes(41) }, '1 to 40'],
    'a game too long to save': [{ categories: boxes(40), columns: [1, 2, 3, 4] }, '160 boxes of 3 rolls'],
  };
  for (const [name, [changes, text]] of Object.entries(bad)) {
    it(`refuse ${name}`, () => refuses(() => resolve({ extends: 'triple', ...changes }), 'bad-rules', text));
  }
});
