import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { box, finish, game, refuses, SETS } from '../engine/support.js';

const resolve = (rules) => new YahtzeeEngine({ rules }).rules;
const house = (changes) => ({ extends: 'simple', ...changes });
const withBox = (changes) => house({ categories: [box('mine', changes)] });
const boxes = (length) => Array.from({ length }, (_, index) => box(`box-${index}`));

describe('house rules', () => {
  it('take what they leave out from the set they extend', () => {
    const rules = resolve({ extends: 'yatzy', rolls: 4, dice: undefined });
    expect(rules).to.eql({ ...resolve('yatzy'), id: 'house', rolls: 4 });
  });

  it('are the built-in set when they change nothing', () => {
    for (const set of SETS) {
      expect(resolve({ extends: set, dice: 5 }).id).to.equal(set);
      expect(resolve(JSON.parse(JSON.stringify(resolve(set)))).id).to.equal(set);
    }
  });

  it('mix ids and new boxes, in the order given', () => {
    const engine = game(house({ categories: ['chance', box('mine', { score: 9 }), 'ones'] }), '1 1 2 3 4');
    expect(Object.entries(engine.state.options).join(' ')).to.equal('chance,11 mine,9 ones,2');
    expect(finish(engine).state.round).to.equal(3);
  });

  it('set or remove the upper bonus', () => {
    const bonus = (upperBonus, dice) => game(house({ upperBonus }), `${dice} sixes`).state.cards[0].upperBonus;
    expect(bonus({ threshold: 18, points: 7 }, '6 6 6 1 1')).to.equal(7);
    expect(bonus({ threshold: 19, points: 7 }, '6 6 6 1 1')).to.equal(0);
    expect(resolve(house({ upperBonus: null })).upperBonus).to.equal(null);
  });

  it("are copied, and the caller's object stays its own", () => {
    const input = withBox({ pattern: { type: 'groups', sizes: [2] } });
    const rules = resolve(input);
    input.categories[0].pattern.sizes.push(3);
    expect(rules.categories[0].pattern.sizes).to.eql([2]);
    expect(resolve(input).categories[0].pattern.sizes).to.eql([2, 3]);
  });

  it('may name a box like a property that every object has', () => {
    const engine = game(house({ categories: ['constructor', 'toString', 'toJSON'].map((id) => box(id)) }));
    expect(engine.state.cards[0].total).to.equal(0);
    const { boxes } = YahtzeeEngine.fromJSON(finish(engine).toJSON()).state.cards[0];
    expect(Object.keys(boxes)).to.eql(['constructor', 'toString', 'toJSON']);
  });

  it('may spell an id in any script, vowel marks included', () => {
    for (const id of ['größe', '役満', 'जोड़ी', 'คู่', 'gro\u0308ße']) {
      expect(game(withBox({ id }), `1 1 1 1 2 ${id}`).state.cards[0].boxes).to.eql({ [id]: 6 });
    }
  });

  for (const [key, min, max] of [
    ['dice', 1, 10],
    ['sides', 2, 20],
    ['rolls', 1, 10],
    ['extraYahtzeeBonus', 0, 10000],
  ]) {
    it(`allow ${key} from ${min} to ${max}, and nothing else`, () => {
      for (const value of [min, max]) {
        const engine = finish(new YahtzeeEngine({ rules: house({ [key]: value }), seed: 1 }));
        expect([engine.rules[key], engine.state.round]).to.eql([value, 13]);
      }
      for (const value of [min - 1, max + 1, min + 0.5, `${min}`, NaN, Infinity, null, true, [min], 3n]) {
        refuses(
          () => resolve(house({ [key]: value })),
          'bad-rules',
          `${key} must be a whole number from ${min} to ${max}`,
        );
      }
    });
  }

  it('allow 1 to 40 boxes', () => {
    for (const length of [1, 40])
      expect(finish(game(house({ categories: boxes(length) }))).state.round).to.equal(length);
    for (const length of [0, 41]) refuses(() => resolve(house({ categories: boxes(length) })), 'bad-rules', '1 to 40');
  });

  const cycle = {};
  cycle.self = cycle;
  const bad = {
    'an unknown set': ['yatzee', 'one of simple, official, free-joker, yatzy, yacht, maxi-yatzy, triple, not "yatzee"'],
    'an inherited name as a set': ['constructor', 'rules must be'],
    null: [null, 'rules must be'],
    'a list': [[], 'rules must be'],
    'no extends': [{ dice: 6 }, 'extends must be'],
    'a misspelt key': [house({ roll: 4 }), 'not "roll"'],
    'a cycle': [house({ dice: cycle }), 'dice must be'],
    'an unknown joker': [house({ joker: true }), 'forced, free, none'],
    'a bare number as the bonus': [house({ upperBonus: 35 }), 'upperBonus must be an object'],
    'half a bonus': [house({ upperBonus: { points: 35 } }), 'upperBonus.threshold'],
    'a negative bonus': [house({ upperBonus: { threshold: 63, points: -1 } }), 'upperBonus.points'],
    'a misspelt bonus key': [house({ upperBonus: { treshold: 63 } }), 'A key of upperBonus'],
    'a box of another set': [house({ categories: ['ones', 'one-pair'] }), 'categories[1]'],
    'a hole among the boxes': [house({ categories: new Array(1) }), 'categories[0]'],
    'a box twice': [house({ categories: ['chance', box('chance')] }), '"chance" twice'],
    'an id with a space': [withBox({ id: 'my box' }), 'categories[0].id'],
    'an id that would sort as a number': [withBox({ id: '7' }), '.id'],
    'the id __proto__': [withBox({ id: '__proto__' }), '.id'],
    'an id of 61 letters': [withBox({ id: 'a'.repeat(61) }), '.id'],
    'a blank label': [withBox({ label: ' ' }), '.label'],
    'a label of 201 letters': [withBox({ label: 'a'.repeat(201) }), '.label'],
    'an unknown section': [withBox({ section: 'middle' }), '.section'],
    'an unknown way to score': [withBox({ score: 'sum' }), '"all" or "matched"'],
    'too many points': [withBox({ score: 10001 }), '0 to 10000'],
    'wild as text': [withBox({ wild: 'false' }), '.wild'],
    'a misspelt box key': [withBox({ points: 5 }), 'not "points"'],
    'no pattern': [withBox({ pattern: null }), '.pattern.type'],
    "another pattern's key": [withBox({ pattern: { type: 'any', face: 1 } }), 'not "face"'],
    'a face of 21': [withBox({ pattern: { type: 'face', face: 21 } }), '.pattern.face'],
    'no groups': [withBox({ pattern: { type: 'groups', sizes: [] } }), '.pattern.sizes'],
    'an empty group': [withBox({ pattern: { type: 'groups', sizes: [0] } }), '.pattern.sizes'],
    'a run without a length': [withBox({ pattern: { type: 'run' } }), '.pattern.length'],
    'a run from 0': [withBox({ pattern: { type: 'run', length: 3, from: 0 } }), '.pattern.from'],
  };
  for (const [name, [rules, text]] of Object.entries(bad)) {
    it(`refuse ${name}, and say where`, () => refuses(() => resolve(rules), 'bad-rules', text));
  }
});
