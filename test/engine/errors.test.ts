import { expect } from '@open-wc/testing';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';
import { finish, game, refuses, refusesMove } from './support.js';

function rolled(rolls, ...held) {
  const engine = new YahtzeeEngine({ seed: 1 });
  for (let roll = 0; roll < rolls; roll++) engine.roll();
  for (const index of held) engine.hold(index);
  return engine;
}

describe('a call that cannot be taken changes nothing, and throws the first code that applies', () => {
  const over = () => finish(rolled(0));
  const joker = () => game('official', '6 6 6 6 6 yahtzee', '4 4 4 4 4');
  const cases = [
    ['a roll when over', over, (e) => e.roll(), 'game-over', 'Start a new one'],
    ['a hold of no die when over', over, (e) => e.hold(9), 'game-over'],
    ['an unknown box when over', over, (e) => e.score('nothing'), 'game-over'],
    ['bad faces when over', over, (e) => e.enter([9]), 'game-over'],
    ['a hold of no die before a roll', () => rolled(0), (e) => e.hold(9), 'not-rolled', 'Roll first'],
    ['a release before a roll', () => rolled(0), (e) => e.hold(0, false), 'not-rolled'],
    ['an unknown box before a roll', () => rolled(0), (e) => e.score('nothing'), 'not-rolled'],
    ['a written box between turns', () => game('simple', '1 1 1 1 1 ones'), (e) => e.score('ones'), 'not-rolled'],
    ['a fourth roll', () => rolled(3), (e) => e.roll(), 'no-rolls-left', 'Score the dice'],
    ['a hold of no die after the third roll', () => rolled(3), (e) => e.hold(9), 'no-rolls-left'],
    ['a release after the third roll', () => rolled(3), (e) => e.hold(0, false), 'no-rolls-left'],
    ['a roll of entered dice', joker, (e) => e.roll(), 'no-rolls-left'],
    ['a hold of entered dice', joker, (e) => e.hold(0), 'no-rolls-left'],
    ['a roll with all dice held', () => rolled(1, 0, 1, 2, 3, 4), (e) => e.roll(), 'all-held', 'Let one go'],
    ['an unknown box for a joker', joker, (e) => e.score('Fours'), 'unknown-category', 'fours, fives'],
    ['a written box for a joker', joker, (e) => e.score('yahtzee'), 'category-taken', 'Choose an open box'],
    ['a locked box for a joker', joker, (e) => e.score('ones'), 'joker-restricted', 'Choose fours'],
    ['an undo before the game', () => rolled(0), (e) => e.undo(), 'nothing-to-undo', 'Score one first'],
    ['an undo of a roll', () => rolled(2, 0), (e) => e.undo(), 'nothing-to-undo'],
  ];
  for (const [name, setUp, call, code, text] of cases) {
    it(`${name}: ${code}`, () => {
      const engine = setUp();
      refusesMove(engine, () => call(engine), code, text);
    });
  }

  it('an index that is no die: bad-die', () => {
    const engine = rolled(1);
    for (const index of [-1, 5, 1.5, '1', NaN, null, undefined, 'length']) {
      for (const held of [true, false]) refusesMove(engine, () => engine.hold(index, held), 'bad-die', '0 to 4');
    }
  });

  it('faces that are not these dice: bad-die', () => {
    const engine = game('simple', '1 2 3 4 5');
    const lists = [[1, 2, 3, 4], [1, 2, 3, 4, 5, 6], new Array(5), '12345', undefined];
    for (const faces of [...lists, ...[0, 7, 2.5, '5', null].map((face) => [1, 2, 3, 4, face])]) {
      refusesMove(engine, () => engine.enter(faces), 'bad-die');
    }
  });

  it('a box that is only a property of objects, or no text: unknown-category', () => {
    const engine = rolled(1);
    for (const id of ['constructor', '__proto__', 'one-pair', '', 0, ['ones'], undefined, Symbol()]) {
      refusesMove(engine, () => engine.score(id), 'unknown-category');
    }
  });

  it('a roller that gives no face: bad-die', () => {
    for (const face of [0, 7, 0.5, '3', undefined]) {
      const engine = new YahtzeeEngine({ roller: ({ index }) => (index < 4 ? 1 : face) });
      refusesMove(engine, () => engine.roll(), 'bad-die', '1 to 6');
    }
  });

  it('bad rules with bad players: bad-rules', () => {
    refuses(() => new YahtzeeEngine({ rules: 'poker', players: [] }), 'bad-rules');
  });
});

describe('errors', () => {
  it("pass through from a roller, and the roll isn't spent", () => {
    const engine = new YahtzeeEngine({ roller: () => JSON.parse('') });
    expect(() => engine.roll()).to.throw(SyntaxError);
    expect(engine.toJSON().moves).to.eql([]);
  });

  it('are Errors with a name', () => {
    const error = new YahtzeeError('bad-die', 'No.');
    expect(error).to.be.instanceOf(Error);
    expect(String(error)).to.equal('YahtzeeError: No.');
  });

  it('quote only the start of a long value', () => {
    expect(() => new YahtzeeEngine({ rules: 'x'.repeat(9999) })).to.throw(/not "x{59}…\.$/);
  });
});
