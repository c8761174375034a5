import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { verify, YahtzeeEngine } from '../../src/engine/index.js';
import { check, finish, refuses, SETS } from './support.js';

const HOUSE = { extends: 'official', dice: 6, sides: 8, rolls: 4, categories: ['ones', 'yahtzee', 'chance'] };

/** Plays to the end, taking each decision from the next of these numbers. */
function play(options, choices) {
  const engine = new YahtzeeEngine(options);
  let used = 0;
  const choose = (count) => choices[used++ % choices.length] % count;
  while (engine.state.status !== 'over') {
    engine.roll();
    while (engine.state.rollsLeft && choose(3)) {
      // The last die stays free, so that there is always one to roll.
      for (let die = 0; die < engine.rules.dice - 1; die++) engine.hold(die, !choose(2));
      engine.roll({ keepHolds: !choose(2) });
    }
    const boxes = Object.keys(engine.state.options);
    engine.score(boxes[choose(boxes.length)]);
  }
  return engine;
}

const games = fc
  .record({
    seed: fc.oneof(fc.string({ unit: 'grapheme' }), fc.integer()),
    rules: fc.constantFrom(...SETS, HOUSE),
    players: fc.constantFrom(['Ann'], ['Ann', { computer: 'easy' }]),
    choices: fc.array(fc.nat(1000), { minLength: 20, maxLength: 60 }),
  })
  .map(({ seed, rules, players, choices }) => {
    const engine = play({ seed, rules, players }, choices);
    return { engine, save: engine.toJSON(), options: { seed, rules } };
  });

const OPTIONS = { seed: 'week-1', rules: 'official' };
const refusesSave = (save, options, text = '') => refuses(() => verify(save, options), 'bad-save', text);

describe('verify', () => {
  it('gives the final state of any game played on the seed, from its save or its text', () => {
    const property = fc.property(games, ({ engine, save, options }) => {
      expect(verify(save, options)).to.eql(engine.state);
      expect(verify(JSON.stringify(save), { seed: String(options.seed), rules: engine.rules })).to.eql(engine.state);
    });
    check(property, 40);
  });

  it('refuses any one changed face', () => {
    const property = fc.property(games, fc.nat(), fc.nat(), fc.nat(), ({ engine, save, options }, roll, die, step) => {
      const { dice, sides } = engine.rules;
      const rolls = save.moves.filter(({ type }) => type === 'roll');
      const { faces } = rolls[roll % rolls.length];
      faces[die % dice] = ((faces[die % dice] + (step % (sides - 1))) % sides) + 1;
      refusesSave(save, options, 'at move');
    });
    check(property, 100);
  });

  it('refuses every other face of every die of one game, held dice too', () => {
    const options = { seed: 3, rules: HOUSE };
    const save = play(options, [1, 0, 0, 1, 0, 1, 0, 2, 1]).toJSON();
    expect(save.moves.some(({ keepHolds }) => keepHolds)).to.equal(true);
    for (const { faces = [] } of save.moves) {
      for (const [die, honest] of [...faces.entries()]) {
        for (let face = 1; face <= HOUSE.sides; face++) {
          faces[die] = face;
          if (face !== honest) refusesSave(save, options, 'at move');
        }
        faces[die] = honest;
      }
    }
    expect(verify(save, options).status).to.equal('over');
  });

  it('refuses a legal game of thirteen Yahtzees', () => {
    const engine = new YahtzeeEngine({ ...OPTIONS, roller: () => 6 });
    engine.roll();
    engine.score('yahtzee');
    const save = finish(engine).toJSON();
    expect(YahtzeeEngine.fromJSON(save).state.cards[0].total).to.be.above(1000);
    refusesSave(save, OPTIONS, 'The dice at move 1 did not come from the seed.');
  });

  it('refuses another seed: in the save, in the options, or behind the dice', () => {
    const property = fc.property(games, fc.string({ minLength: 1 }), ({ save, options }, ending) => {
      const seed = save.seed + ending;
      refusesSave({ ...save, seed }, options, 'another seed');
      refusesSave(save, { ...options, seed }, 'another seed');
      refusesSave({ ...save, seed }, { ...options, seed }, 'did not come from the seed');
    });
    check(property, 40);
  });

  it('refuses other rules, in the save or in the options', () => {
    const changes = fc.constantFrom(
      { dice: 4 },
      { sides: 9 },
      { rolls: 5 },
      { extraYahtzeeBonus: 7 },
      { upperBonus: { threshold: 1, points: 35 } },
      { categories: ['ones'] },
    );
    const property = fc.property(games, changes, fc.constantFrom(...SETS), ({ engine, save, options }, change, set) => {
      for (const rules of [{ ...engine.rules, ...change }, set].filter((other) => other !== options.rules)) {
        refusesSave({ ...save, rules }, options);
        refusesSave(save, { ...options, rules }, 'The game was played by');
      }
    });
    check(property, 60);
  });

  it('refuses a game that is cut short or goes on', () => {
    const property = fc.property(games, fc.nat(), ({ save, options }, number) => {
      const { moves } = save;
      const index = number % moves.length;
      refusesSave({ ...save, moves: moves.slice(0, index) }, options, 'not finished');
      refusesSave({ ...save, moves: [...moves, moves[index]] }, options, 'The game is over');
    });
    check(property, 60);
  });

  it('refuses entered dice, even the ones that the seed gives', () => {
    const property = fc.property(games, fc.nat(), ({ save, options }, number) => {
      const lastRolls = [...save.moves.keys()].filter((index) => save.moves[index + 1]?.type === 'score');
      const index = lastRolls[number % lastRolls.length];
      save.moves[index].type = 'enter';
      refusesSave(save, options, `The dice at move ${index + 1} were entered`);
    });
    check(property, 40);
  });

  it('takes an assisted game, since anybody can remove that mark', () => {
    const engine = finish(new YahtzeeEngine(OPTIONS));
    engine.undo();
    const save = finish(engine).toJSON();
    expect(save.assisted).to.equal(true);
    expect(verify(save, OPTIONS)).to.eql(engine.state);
  });

  it('refuses anything that is no save', () => {
    check(fc.property(fc.anything(), (save) => refusesSave(save, OPTIONS)));
  });

  it('names an option that is missing, bad or unknown, and never blames the save for it', () => {
    const save = finish(new YahtzeeEngine(OPTIONS)).toJSON();
    const cases = [
      [undefined, 'bad-rules', "verify's options"],
      ['week-1', 'bad-rules', "verify's options"],
      [{ ...OPTIONS, players: 1 }, 'bad-rules', 'players'],
      [{ seed: 'week-1' }, 'bad-rules', "verify's rules"],
      [{ ...OPTIONS, rules: 'poker' }, 'bad-rules', 'poker'],
      [{ ...OPTIONS, rules: null }, 'bad-rules', 'null'],
      [{ rules: 'official' }, 'bad-seed', "verify's seed"],
      ...[null, NaN, {}].map((seed) => [{ ...OPTIONS, seed }, 'bad-seed', "verify's seed"]),
      [{ ...OPTIONS, seed: 'x'.repeat(10_001) }, 'bad-seed', '10000'],
    ];
    for (const [options, code, text] of cases) refuses(() => verify(save, options), code, text);
  });
});
