import { expect } from '@open-wc/testing';
import { box, game, refusesMove } from '../engine/support.js';

const FIFTY = '6 6 6 6 6 yahtzee';
const ZERO = '1 2 3 4 6 yahtzee';
const FOURS = '1 2 3 4 6 fours';
const JOKER = '4 4 4 4 4';
const AS_JOKER = {
  'three-of-a-kind': 20,
  'four-of-a-kind': 20,
  'full-house': 25,
  'small-straight': 30,
  'large-straight': 40,
  chance: 20,
};
const OTHER_UPPER = { ones: 0, twos: 0, threes: 0, fives: 0, sixes: 0 };
const card = (...args) => game(...args).state.cards[0];

describe('a forced joker', () => {
  it('must go in its own box while that is open, for 20 and the 100', () => {
    const engine = game('official', FIFTY, JOKER);
    expect(engine.state.options).to.eql({ fours: 20 });
    refusesMove(engine, () => engine.score('chance'), 'joker-restricted', 'Choose fours');
    engine.score('fours');
    expect(engine.state.cards[0]).to.include({ upperTotal: 20, yahtzeeBonus: 100, lowerTotal: 150, total: 170 });
  });

  it('must go in a lower box next, where it fits the full house and the straights', () => {
    const engine = game('official', FIFTY, FOURS, JOKER);
    expect(engine.state.options).to.eql(AS_JOKER);
    refusesMove(engine, () => engine.score('ones'), 'joker-restricted');
  });

  it('goes in an upper box last, for zero and the 100', () => {
    const lower = Object.keys(AS_JOKER).map((id) => `1 1 2 2 6 ${id}`);
    const engine = game('official', FIFTY, FOURS, ...lower, JOKER);
    expect(engine.state.options).to.eql(OTHER_UPPER);
    engine.score('ones');
    expect(engine.state.cards[0].yahtzeeBonus).to.equal(100);
  });

  it('is one with 0 in the yahtzee box too, but earns no bonus', () => {
    expect(game('official', ZERO, JOKER).state.options).to.eql({ fours: 20 });
    const { boxes, yahtzeeBonus } = card('official', ZERO, FOURS, `${JOKER} large-straight`);
    expect([boxes['large-straight'], yahtzeeBonus]).to.eql([40, 0]);
  });

  it('is none while the yahtzee box is open', () => {
    const { options } = game('official', FOURS, JOKER).state;
    expect(options).to.include({ ones: 0, 'full-house': 0, 'large-straight': 0, yahtzee: 50 });
    expect(card('official', FIFTY).yahtzeeBonus).to.equal(0);
  });
});

describe('a free joker', () => {
  it('may go anywhere, but fits nothing more until its own box is written', () => {
    const plain = { 'full-house': 0, 'small-straight': 0, 'large-straight': 0 };
    expect(game('free-joker', FIFTY, JOKER).state.options).to.eql({ ...OTHER_UPPER, fours: 20, ...AS_JOKER, ...plain });
    expect(game('free-joker', FIFTY, FOURS, JOKER).state.options).to.eql({ ...OTHER_UPPER, ...AS_JOKER });
  });

  it('earns 100 each time, even in a box that scores nothing', () => {
    const turns = [FIFTY, `${JOKER} ones`, `${JOKER} full-house`];
    expect(card('free-joker', ...turns)).to.include({ yahtzeeBonus: 200, total: 250 });
  });
});

describe('rules without jokers', () => {
  for (const rules of ['simple', 'yatzy', 'yacht']) {
    it(`${rules} gives a further Yahtzee nothing extra`, () => {
      expect(card(rules, FIFTY, FOURS, `${JOKER} large-straight`)).to.include({ yahtzeeBonus: 0, total: 54 });
    });
  }
});

describe('jokers under house rules', () => {
  it('counts a missing own box as written', () => {
    const { options } = game({ extends: 'official', sides: 8 }, FIFTY, '8 8 8 8 8').state;
    expect(options).to.eql({ ...AS_JOKER, 'three-of-a-kind': 40, 'four-of-a-kind': 40, chance: 40 });
  });

  it('finds the own box by its face, whatever its id', () => {
    const eights = box('eights', { section: 'upper', pattern: { type: 'face', face: 8 }, score: 'matched' });
    const rules = { extends: 'official', sides: 8, categories: [eights, 'yahtzee', 'chance'] };
    expect(game(rules, FIFTY, '8 8 8 8 8').state.options).to.eql({ eights: 40 });
  });

  it('takes no lower box for the own box', () => {
    const low = box('low-fours', { pattern: { type: 'face', face: 4 } });
    const rules = { extends: 'official', categories: [low, 'yahtzee', 'full-house'] };
    expect(game(rules, FIFTY, JOKER).state.options).to.eql({ 'low-fours': 20, 'full-house': 25 });
  });

  it('pays a wild box its own score', () => {
    const { options } = game({ extends: 'yatzy', joker: 'free' }, FIFTY, FOURS, JOKER).state;
    expect(options).to.include({ 'small-straight': 15, 'large-straight': 20, 'full-house': 20, 'two-pairs': 0 });
    const pairs = box('pairs', { pattern: { type: 'groups', sizes: [2, 2] }, score: 'matched', wild: true });
    const rules = { extends: 'official', categories: ['yahtzee', pairs] };
    expect(game(rules, FIFTY, JOKER).state.options).to.eql({ pairs: 20 });
  });

  it('keeps the bonus and the joker apart', () => {
    const turns = [FIFTY, FOURS, `${JOKER} large-straight`];
    expect(card({ extends: 'simple', extraYahtzeeBonus: 7 }, ...turns).lowerTotal).to.equal(50 + 7);
    expect(card({ extends: 'simple', joker: 'forced' }, ...turns).lowerTotal).to.equal(50 + 40);
  });

  it('has neither without a yahtzee box', () => {
    const rules = { extends: 'official', categories: ['fours', 'full-house'] };
    expect(card(rules, `${JOKER} fours`, `${JOKER} full-house`).total).to.equal(20);
  });
});
