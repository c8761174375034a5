import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';
import { check, faces, finish, game, refusesMove, SETS } from './support.js';

/** Gathers what the engine's listeners hear, as pairs of a state and a move. */
function listen(engine) {
  const heard = [];
  engine.subscribe((state, move) => heard.push([state, move]));
  return heard;
}

function applied(rules, ...moves) {
  const engine = new YahtzeeEngine({ rules });
  for (const move of moves) engine.apply(move);
  return engine;
}

const roll = (dice, more = {}) => ({ type: 'roll', faces: faces(dice), ...more });
const hold = (...held) => ({ type: 'hold', held });
const score = (category) => ({ type: 'score', category });

describe('apply', () => {
  it("rolls the move's own faces, and never asks the roller", () => {
    const engine = new YahtzeeEngine({ roller: () => expect.fail('The roller was asked.') });
    const heard = listen(engine);
    engine.apply(roll('6 5 4 3 2'));
    expect(engine.state).to.deep.include({ status: 'playing', dice: [6, 5, 4, 3, 2], rollsLeft: 2 });
    expect(heard).to.eql([[engine.state, roll('6 5 4 3 2')]]);
  });

  it('holds exactly the listed dice, and keeps them through a roll only with keepHolds', () => {
    const engine = applied('simple', roll('1 2 3 4 5'), hold(0, 1), hold(1, 4));
    expect(engine.state.held).to.eql([false, true, false, false, true]);
    engine.apply(roll('6 2 6 6 5', { keepHolds: true }));
    expect(engine.state.held).to.eql([false, true, false, false, true]);
    engine.apply(roll('1 2 1 1 5'));
    expect(engine.state.held).to.eql(Array(5).fill(false));
  });

  it('enters dice and writes a box, which can be undone', () => {
    const engine = applied('simple', { type: 'enter', faces: faces('2 2 3 3 3') });
    const before = engine.state;
    expect(before.rollsLeft).to.equal(0);
    engine.apply(score('full-house'));
    expect(engine.state.cards[0].boxes).to.eql({ 'full-house': 25 });
    expect(engine.toJSON()).not.to.have.property('assisted');
    engine.undo();
    expect(engine.state).to.eql(before);
  });

  it('takes a hold that changes nothing for no move', () => {
    const engine = applied('simple', roll('1 2 3 4 5'), hold(1, 3));
    const [state, save, heard] = [engine.state, engine.toJSON(), listen(engine)];
    engine.apply(hold(3, 1, 3));
    expect(engine.state).to.equal(state);
    expect(engine.toJSON()).to.eql(save);
    expect(heard).to.eql([]);
  });

  it("logs a tidy copy of the move, and leaves the caller's object alone", () => {
    const moves = [roll('1 2 3 4 5', { keepHolds: false, sender: 'Ann' }), hold(4, 0, 4)];
    const engine = applied('simple', ...moves);
    expect(moves[1]).to.eql(hold(4, 0, 4));
    moves[0].faces.fill(6);
    moves[1].held.length = 0;
    expect(engine.state.dice).to.eql([1, 2, 3, 4, 5]);
    expect(engine.toJSON().moves).to.eql([roll('1 2 3 4 5'), hold(0, 4)]);
  });

  const first = roll('1 2 3 4 5');
  const yahtzee = roll('4 4 4 4 4');
  for (const [name, before, move, code] of [
    ['a hold before the roll', [], hold(0), 'not-rolled'],
    ['a box before the roll', [], score('chance'), 'not-rolled'],
    ['too few faces', [], roll('1 2 3 4'), 'bad-die'],
    ['a face that no die has', [], roll('1 2 3 4 7'), 'bad-die'],
    ['a roll without faces', [], { type: 'roll' }, 'bad-die'],
    ['entered faces that are text', [], { type: 'enter', faces: '12345' }, 'bad-die'],
    ['a hold of a sixth die', [first], hold(5), 'bad-die'],
    ['a hold without a list', [first], { type: 'hold', held: 0 }, 'bad-die'],
    ['a roll that changes a held die', [first, hold(0)], roll('2 2 3 4 5'), 'bad-die'],
    ['a roll with every die held', [first, hold(0, 1, 2, 3, 4)], first, 'all-held'],
    ['a fourth roll', [first, first, first], first, 'no-rolls-left'],
    ['a hold after the last roll', [first, first, first], hold(0), 'no-rolls-left'],
    ['an unknown box', [first], score('poker'), 'unknown-category'],
    ['a written box', [first, score('chance'), first], score('chance'), 'category-taken'],
    ['a box that a joker may not take', [yahtzee, score('yahtzee'), yahtzee], score('chance'), 'joker-restricted'],
    ['an undo, which no log holds', [first, score('chance')], { type: 'undo' }, 'bad-save'],
    ['text', [], 'roll', 'bad-save'],
    ['nothing', [], undefined, 'bad-save'],
  ]) {
    it(`refuses ${name}, and changes nothing`, () => {
      const engine = applied('official', ...before);
      refusesMove(engine, () => engine.apply(move), code);
    });
  }

  it('refuses every move once the game is over', () => {
    const engine = finish(game('simple'));
    for (const move of [first, hold(0), { ...first, type: 'enter' }, score('chance')]) {
      refusesMove(engine, () => engine.apply(move), 'game-over');
    }
  });

  it('makes any object into a move that a save can hold, or refuses it and changes nothing', () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.array(fc.integer({ min: -1, max: 7 }), { maxLength: 6 }));
    const anyMove = fc.record({
      type: fc.constantFrom('roll', 'hold', 'enter', 'score', 'undo', 'constructor'),
      faces: fc.oneof(value, fc.constant([1, 2, 3, 4, 5])),
      held: value,
      keepHolds: value,
      category: fc.oneof(value, fc.constantFrom('chance', 'ones', '__proto__')),
    });
    const seen = { made: 0, refused: 0 };
    const property = fc.property(fc.array(anyMove, { minLength: 8 }), (moves) => {
      const engine = applied('official', first);
      const heard = listen(engine);
      for (const move of moves) {
        const before = [engine.state, engine.toJSON(), heard.length];
        try {
          engine.apply(move);
          seen.made++;
        } catch (error) {
          expect(error).to.be.instanceOf(YahtzeeError);
          expect([engine.state, engine.toJSON(), heard.length]).to.eql(before);
          seen.refused++;
        }
      }
      expect(YahtzeeEngine.fromJSON(JSON.stringify(engine)).state).to.eql(engine.state);
    });
    check(property, 60);
    expect(Math.min(seen.made, seen.refused)).to.be.above(50);
  });

  it("gives an engine that follows another's moves the same states, notifications and log", () => {
    const choices = fc.infiniteStream(fc.noBias(fc.nat(9999)));
    const types = new Set();
    const property = fc.property(
      fc.constantFrom(...SETS),
      fc.nat(1),
      fc.nat(),
      choices,
      (rules, more, seed, stream) => {
        const below = (limit) => stream.next().value % limit;
        const players = ['Ann', 'Bo'].slice(0, 1 + more);
        const leader = new YahtzeeEngine({ rules, players, seed });
        const follower = new YahtzeeEngine({ rules, players, seed: 'other dice' });
        const [sent, received] = [listen(leader), listen(follower)];
        leader.subscribe((_, move) => follower.apply(JSON.parse(JSON.stringify(move))));

        while (leader.state.status !== 'over') {
          const { dice, held, rollsLeft, options } = leader.state;
          const boxes = Object.keys(options);
          const calls = [
            () => leader.enter(dice.map(() => below(6) + 1)),
            boxes.length && (() => leader.score(boxes[below(boxes.length)])),
            rollsLeft && held.includes(false) && (() => leader.roll({ keepHolds: !below(2) })),
            ...Array(3).fill(rollsLeft && dice[0] && (() => leader.hold(below(5), below(3) > 0))),
          ].filter(Boolean);
          calls[below(calls.length)]();
        }
        expect(received).to.eql(sent);
        expect(follower.toJSON().moves).to.eql(leader.toJSON().moves);
        for (const [, { type }] of sent) types.add(type);
      },
    );
    check(property, 20);
    expect([...types]).to.have.members(['roll', 'hold', 'enter', 'score']);
  });
});
