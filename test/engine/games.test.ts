import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { plainBoxes, plainCard, plainOptions } from '../rules/plain-scorer.js';
import { check, finish, refusesMove, SETS } from './support.js';

const integer = (min, max) => fc.integer({ min, max });
const choices = fc.infiniteStream(fc.noBias(fc.nat(9999)));
const seats = (count) => Array(count).fill('');

describe('whole games', () => {
  for (const rules of SETS) {
    it(`of ${rules} offer, write and total what the plain scorer does`, () => {
      let furtherYahtzees = 0;
      const property = fc.property(integer(1, 3), choices, (count, stream) => {
        const pick = (items) => items[stream.next().value % items.length];
        const face = () => pick([1, 2, 3, 4, 5, 6]);
        const engine = new YahtzeeEngine({ rules, players: seats(count) });
        const turns = seats(count).map(() => []);
        for (let turn = 0; turn < count * plainBoxes(rules).length; turn++) {
          const mine = turns[turn % count];
          const { boxes } = plainCard(rules, mine);
          // Fair dice would hardly ever reach the joker rules.
          const dice = pick([true, false]) ? Array(5).fill(face()) : Array.from({ length: 5 }, face);
          if ('yahtzee' in boxes && new Set(dice).size === 1) furtherYahtzees++;
          engine.enter(dice);
          const options = plainOptions(rules, boxes, dice);
          expect(engine.state.options).to.eql(options);
          const id = pick(Object.keys(options));
          engine.score(id);
          mine.push([id, dice]);
          const { name, ...card } = engine.state.cards[turn % count];
          expect(card, name).to.eql(plainCard(rules, mine));
        }
        const totals = turns.map((mine) => plainCard(rules, mine).total);
        expect(engine.state.winners).to.eql([...totals.keys()].filter((seat) => totals[seat] === Math.max(...totals)));
      });
      check(property, 30);
      expect(furtherYahtzees).to.be.above(100);
    });
  }

  const houseRules = fc.record({
    extends: fc.constantFrom(...SETS),
    dice: integer(1, 10),
    sides: fc.oneof(fc.constant(2), integer(2, 20)),
    rolls: integer(1, 10),
    joker: fc.constantFrom('forced', 'free', 'none'),
    extraYahtzeeBonus: fc.constantFrom(0, 100),
    categories: fc.shuffledSubarray(['ones', 'twos', 'full-house', 'yahtzee', 'chance'], { minLength: 1 }),
  });

  it('under any rules take just the calls that the state allows, restore exactly, and can be finished', () => {
    const property = fc.property(houseRules, integer(1, 8), fc.string(), choices, (rules, count, seed, stream) => {
      const below = (limit) => stream.next().value % limit;
      const engine = new YahtzeeEngine({ rules, players: seats(count), seed });
      const beforeScores = [];
      for (let step = 0; step < 60; step++) {
        const { state } = engine;
        const over = state.status === 'over' && 'game-over';
        const blank = state.dice[0] === null && 'not-rolled';
        const spent = !state.rollsLeft && 'no-rolls-left';
        const id = rules.categories[below(rules.categories.length)];
        const taken = id in state.cards[state.player].boxes && 'category-taken';
        const roll = () => {
          engine.roll({ keepHolds: !below(2) });
          expect(engine.state.rollsLeft).to.equal(state.rollsLeft - 1);
          const kept = ({ dice }) => dice.filter((_, index) => state.held[index]);
          expect(kept(engine.state)).to.eql(kept(state));
        };
        const score = () => {
          engine.score(id);
          beforeScores.push(state);
          expect(engine.state.cards[state.player].boxes[id]).to.equal(state.options[id]);
        };
        const undo = () => {
          engine.undo();
          expect(engine.state).to.eql(beforeScores.pop());
        };
        const calls = [
          [roll, over || spent || (state.held.every(Boolean) && 'all-held')],
          [() => engine.hold(below(rules.dice), below(4) > 0), over || blank || spent],
          [score, over || blank || taken || (!(id in state.options) && 'joker-restricted')],
          [() => engine.enter(state.dice.map(() => below(rules.sides) + 1)), over],
          [undo, !beforeScores.length && 'nothing-to-undo'],
        ];
        const [call, code] = calls[[0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 4][below(12)]];
        if (code) refusesMove(engine, call, code);
        else call();
        expect(engine.state.canUndo).to.equal(beforeScores.length > 0);
        if (step % 10 === 0) expect(YahtzeeEngine.fromJSON(engine.toJSON()).state).to.eql(engine.state);
      }
      const copy = YahtzeeEngine.fromJSON(JSON.stringify(engine));
      expect(finish(copy).toJSON()).to.eql(finish(engine).toJSON());
      expect(engine.state.round).to.equal(rules.categories.length);
    });
    check(property, 50);
  });
});
