import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { verify, YahtzeeEngine } from '../../src/engine/index.js';
import { check, game, refuses, refusesMove } from './support.js';

const rules = 'maxi-yatzy';

function turn(engine, rolls) {
  for (let roll = 0; roll < rolls; roll++) engine.roll();
  engine.score(Object.keys(engine.state.options)[0]);
}

describe('saved rolls', () => {
  it("are each player's own, and are used after the turn's three", () => {
    const engine = new YahtzeeEngine({ rules, players: ['Ann', 'Bo'] });
    turn(engine, 1);
    expect(engine.state).to.deep.include({ rollsLeft: 3, savedRolls: [2, 0] });
    turn(engine, 2);
    expect(engine.state).to.deep.include({ rollsLeft: 5, savedRolls: [2, 1] });
    for (const saved of [2, 2, 2, 1, 0]) {
      engine.roll();
      expect(engine.state.savedRolls).to.eql([saved, 1]);
    }
    refusesMove(engine, () => engine.roll(), 'no-rolls-left');
  });

  it('come back with an undo', () => {
    const engine = game(rules);
    turn(engine, 1);
    turn(engine, 1);
    engine.undo();
    expect(engine.state).to.deep.include({ rollsLeft: 4, savedRolls: [2] });
  });

  it('are not counted for real dice', () => {
    expect(game(rules, '1 2 3 4 5 6 chance').state).to.deep.include({ rollsLeft: 3, savedRolls: [0] });
  });

  it('are no part of the state under other rules', () => {
    expect(game('triple').state).not.to.have.property('savedRolls');
  });

  it("add up as a plain count does, and number each turn's rolls from 1", () => {
    const property = fc.property(fc.integer({ min: 1, max: 3 }), fc.infiniteStream(fc.nat(999)), (count, stream) => {
      let numbers;
      const roller = ({ roll, index }) => (index ? 1 : (numbers.push(roll), 1));
      const engine = new YahtzeeEngine({ rules, players: Array(count).fill(''), roller });
      const stores = Array(count).fill(0);
      for (let played = 0; played < 20 * count; played++) {
        const seat = played % count;
        if (played < 19 * count) expect(engine.state.savedRolls).to.eql(stores);
        stores[seat] += 3;
        expect(engine.state.rollsLeft).to.equal(stores[seat]);
        const choice = stream.next().value;
        const rolls = choice % 3 ? 1 : 1 + (choice % stores[seat]);
        numbers = [];
        turn(engine, rolls);
        expect(numbers).to.eql(Array.from({ length: rolls }, (_, index) => index + 1));
        stores[seat] -= rolls;
      }
      expect(engine.state).to.deep.include({ status: 'over', rollsLeft: 0, savedRolls: Array(count).fill(0) });
    });
    check(property, 15);
  });

  it('pass verify, unless there is one more than was saved', () => {
    const engine = new YahtzeeEngine({ rules, seed: 7 });
    for (let round = 1; round < 20; round++) turn(engine, 1);
    turn(engine, 41);
    const save = engine.toJSON();
    expect(verify(save, { rules, seed: 7 })).to.eql(engine.state);
    save.moves.splice(-1, 0, save.moves.at(-2));
    refuses(() => verify(save, { rules, seed: 7 }), 'bad-save', 'No rolls are left');
  });
});
