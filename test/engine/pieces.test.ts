import { expect } from '@open-wc/testing';
import * as entry from '../../src/engine/index.js';
import { faces, refuses } from './support.js';

const { Die, Hand, Scorecard } = entry;
const hand = (text) => Hand.of(faces(text));

function withRandom(value, call) {
  const { random } = Math;
  Math.random = () => value;
  try {
    return call();
  } finally {
    Math.random = random;
  }
}

describe('the engine entry', () => {
  it('exports five classes, verify and nothing else', () => {
    expect(Object.keys(entry)).to.have.members(['Die', 'Hand', 'Scorecard', 'YahtzeeEngine', 'YahtzeeError', 'verify']);
  });
});

describe('Die', () => {
  it('is blank until rolled, and rolling makes a new one', () => {
    const die = new Die();
    expect({ ...withRandom(0.5, () => die.roll()) }).to.eql({ sides: 6, value: 4 });
    expect({ ...die }).to.eql({ sides: 6, value: null });
    expect(Object.isFrozen(die)).to.equal(true);
  });

  it('shows its lowest and highest face at the two ends of the random source, never one more', () => {
    for (let sides = 2; sides <= 20; sides++) {
      const ends = [0, 1 - 2 ** -53].map((value) => withRandom(value, () => new Die(sides).roll().value));
      expect(ends).to.eql([1, sides]);
    }
  });

  it('has 2 to 20 sides', () => {
    for (const sides of [1, 21, 2.5, '6', null]) refuses(() => new Die(sides), 'bad-rules', '2 to 20');
  });
});

describe('Hand', () => {
  it('starts as five blank dice, or as many as asked', () => {
    expect(String(new Hand())).to.equal('- - - - -');
    expect({ ...new Hand(2, 8) }).to.eql({ sides: 8, faces: [null, null] });
  });

  it('rolls all the dice, or those asked for, into a new hand', () => {
    const before = hand('1 2 3 3 1');
    const rolled = (indexes) => String(withRandom(0.99, () => before.roll(indexes)));
    expect([rolled(), rolled([0, 3]), rolled([])]).to.eql(['6 6 6 6 6', '6 2 3 6 1', '1 2 3 3 1']);
    expect(before.faces).to.eql([1, 2, 3, 3, 1]);
    expect(withRandom(0.99, () => new Hand(2, 20).roll().roll()).faces).to.eql([20, 20]);
  });

  it('is frozen, and keeps its own copy of the faces', () => {
    const given = [1, 2];
    const made = Hand.of(given);
    given[0] = 6;
    expect(made.faces).to.eql([1, 2]);
    expect([made, made.faces].map(Object.isFrozen)).to.eql([true, true]);
  });

  it('counts and sums', () => {
    const dice = hand('1 2 3 3 1');
    expect([dice.count(3), dice.count(6), dice.sum(), dice.sum(3), dice.sum(6)]).to.eql([2, 0, 10, 6, 0]);
  });

  it('scores with no joker', () => {
    expect(hand('4 4 4 4 4').score('large-straight', 'official')).to.equal(0);
  });

  it('reports each face and each box as an aligned table', () => {
    const rules = { extends: 'simple', categories: ['ones', 'three-of-a-kind', 'yahtzee'] };
    expect(Hand.of([1, 3, 3, 3, 1], 3).report(rules).split('\n')).to.eql([
      'Face              Count',
      '1                     2',
      '2                     0',
      '3                     3',
      '',
      'Category         Points',
      'Aces                  2',
      'Three of a Kind      11',
      'Yahtzee               0',
    ]);
    expect(hand('1 2 3 3 1').report().split('\n')).to.have.length(1 + 6 + 1 + 1 + 13);
  });

  it('refuses what it cannot be or do', () => {
    for (const bad of [[0], [7], [1.5], ['1'], [null], [], new Array(2), Array(11).fill(1), '123', undefined]) {
      refuses(() => Hand.of(bad), 'bad-die');
    }
    for (const indexes of [[5], [-1], ['0'], 0]) refuses(() => new Hand().roll(indexes), 'bad-die');
    for (const dice of [0, 11]) refuses(() => new Hand(dice), 'bad-rules', '1 to 10');
    refuses(() => new Hand(5, 21), 'bad-rules', '2 to 20');
    refuses(() => new Hand().score('nothing'), 'not-rolled');
    refuses(() => new Hand().roll([0]).report(), 'not-rolled');
    refuses(() => hand('1 1 2 3 4').score('one-pair'), 'unknown-category', 'not "one-pair"');
    refuses(() => hand('1 1 2 3 4').score('ones', 'poker'), 'bad-rules');
  });
});

describe('Scorecard', () => {
  const totals = { upperSubtotal: 0, upperBonus: 0, upperTotal: 0, yahtzeeBonus: 0, lowerTotal: 0, total: 0 };

  it("has a card's fields but the name, and scoring makes a new one", () => {
    const empty = new Scorecard();
    const card = empty.score('chance', hand('1 1 3 5 5'));
    expect({ ...card }).to.eql({ ...totals, boxes: { chance: 15 }, lowerTotal: 15, total: 15 });
    expect({ ...empty }).to.eql({ ...totals, boxes: {} });
    expect({ ...new Scorecard() }).to.eql({ ...empty });
    expect([card, card.boxes].map(Object.isFrozen)).to.eql([true, true]);
  });

  for (const [rules, bonus] of Object.entries({ simple: 35, official: 35, 'free-joker': 35, yatzy: 50, yacht: 0 })) {
    it(`adds ${bonus} in ${rules} as soon as the upper boxes reach 63, and nothing at 62`, () => {
      const sixty = new Scorecard(rules)
        .score('sixes', hand('6 6 6 6 1'))
        .score('fives', hand('5 5 5 5 1'))
        .score('fours', hand('4 4 4 4 1'));
      expect(sixty.score('ones', hand('1 1 2 2 2'))).to.include({ upperSubtotal: 62, upperBonus: 0, total: 62 });
      expect(sixty.score('ones', hand('1 1 1 2 2'))).to.include({ upperBonus: bonus, total: 63 + bonus });
    });
  }

  it('applies jokers and their bonus', () => {
    const card = new Scorecard('official').score('yahtzee', hand('4 4 4 4 4'));
    refuses(() => card.score('chance', hand('4 4 4 4 4')), 'joker-restricted');
    expect(card.score('fours', hand('4 4 4 4 4'))).to.include({ yahtzeeBonus: 100, total: 170 });
  });

  it('refuses what it cannot write', () => {
    const card = new Scorecard().score('ones', hand('2 2 3 3 4'));
    refuses(() => card.score('ones', hand('1 1 1 1 1')), 'category-taken');
    refuses(() => card.score('sevens', hand('1 1 1 1 1')), 'unknown-category');
    refuses(() => card.score('twos', new Hand()), 'not-rolled');
    refuses(() => card.score('twos', hand('1 1 1')), 'bad-die');
    refuses(() => card.score('twos', Hand.of([1, 1, 1, 1, 8], 8)), 'bad-die');
    refuses(() => card.score('twos'), 'bad-die');
    refuses(() => new Scorecard('poker'), 'bad-rules');
  });
});
