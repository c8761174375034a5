import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { correctEntry, findEntry } from '../../src/engine/correct.js';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { check, faces, finish, game, refuses, SETS, write } from './support.js';

const face = fc.integer({ min: 1, max: 6 });
// Half are five alike, so that jokers and their bonuses come up in most games.
const dice = fc.oneof(
  fc.array(face, { minLength: 5, maxLength: 5 }),
  face.map((value) => Array(5).fill(value)),
);
const turns = fc.array(fc.tuple(dice, fc.nat()), { minLength: 1, maxLength: 26 });

/** Plays real dice, with each number choosing among the boxes on offer. Returns the turns that were written. */
function playPad(engine, choices) {
  return choices.flatMap(([faces, choice]) => {
    if (engine.state.status === 'over') return [];
    engine.enter(faces);
    const { options, player, round } = engine.state;
    const category = Object.keys(options)[choice % Object.keys(options).length];
    engine.score(category);
    return { faces, category, player, round };
  });
}

describe('a correction', () => {
  it('gives the game as if it had been written rightly, with two boxes swapped if need be, or names the first turn that the engine would refuse', () => {
    const outcomes = new Set();
    const setup = fc.record({ rules: fc.constantFrom(...SETS), players: fc.constantFrom(['Ann'], ['Ann', 'Bo']) });
    const property = fc.property(setup, turns, fc.nat(), dice, fc.nat(), (options, choices, which, faces, box) => {
      const engine = new YahtzeeEngine({ ...options, seed: 'pad' });
      const played = playPad(engine, choices);
      const before = engine.toJSON();
      const index = which % played.length;
      const { categories } = engine.rules;
      const category = box % 2 ? played[index].category : categories[(box >> 1) % categories.length].id;

      const outcome = correctEntry(engine, played[index], { faces, category });
      expect(findEntry(engine, played[index]).faces).to.eql(played[index].faces);
      expect(engine.toJSON()).to.eql(before);
      outcomes.add(outcome.reason ?? 'saved');

      const rightly = new YahtzeeEngine({ ...options, seed: 'pad' });
      const own = played[index];
      const swapped = played.map((turn) =>
        turn.player === own.player && turn.category === category ? { ...turn, category: own.category } : turn,
      );
      for (const turn of swapped.with(index, { ...own, faces, category })) {
        rightly.enter(turn.faces);
        try {
          rightly.score(turn.category);
        } catch ({ code }) {
          return void expect(outcome).to.eql({ reason: code, round: turn.round, category: turn.category });
        }
      }
      expect([outcome.toJSON(), outcome.state]).to.eql([rightly.toJSON(), rightly.state]);
    });
    check(property);
    expect([...outcomes]).to.have.members(['saved', 'joker-restricted']);
  });

  it('takes away the bonus of a later Yahtzee, if the first was none', () => {
    const engine = game('official', '4 4 4 4 4 yahtzee', '2 2 2 2 2 twos');
    const corrected = correctEntry(
      engine,
      { player: 0, category: 'yahtzee' },
      { faces: faces('4 4 4 4 1'), category: 'yahtzee' },
    );
    expect([engine, corrected].map(({ state }) => state.cards[0].total)).to.eql([160, 10]);
  });

  it('leaves rolled turns, the turn in hand and an earlier mark of assistance as they are', () => {
    const engine = game('simple', '1 1 1 2 3 ones');
    engine.roll();
    engine.score('chance');
    engine.roll();
    engine.hold(2);
    engine.markAssisted();
    const corrected = correctEntry(
      engine,
      { player: 0, category: 'ones' },
      { faces: faces('1 1 1 2 3'), category: 'twos' },
    );
    expect(corrected.toJSON().moves.slice(2)).to.eql(engine.toJSON().moves.slice(2));
    expect([corrected.toJSON().assisted, corrected.state.held[2]]).to.eql([true, true]);
    expect(['chance', 'sixes'].map((category) => findEntry(engine, { player: 0, category }))).to.eql([
      undefined,
      undefined,
    ]);
  });
});

describe('rename', () => {
  const table = () => new YahtzeeEngine({ players: ['Ann', '', { computer: 'easy' }], seed: 'names' });

  it('gives the game that would have been played under that name', () => {
    const property = fc.property(fc.nat(2), fc.string({ unit: 'binary' }), turns, (seat, name, choices) => {
      const engine = table();
      const named = new YahtzeeEngine({
        players: engine.players.with(seat, { ...engine.players[seat], name }),
        seed: 'names',
      });
      playPad(engine, choices);
      playPad(named, choices);
      engine.rename(seat, name);
      expect([engine.players, engine.state, engine.toJSON()]).to.eql([named.players, named.state, named.toJSON()]);
    });
    check(property, 50);
  });

  it('is no move, changes no dice and outlasts an undo', () => {
    const [engine, other] = [table(), table()].map((each) => write(each, '1 2 3 4 5 chance'));
    let heard = 0;
    engine.subscribe(() => heard++);
    engine.rename(0, ' Anna ');
    expect(heard).to.equal(0);
    expect(finish(engine).toJSON().moves).to.eql(finish(other).toJSON().moves);
    engine.undo();
    expect(engine.state.cards[0].name).to.equal('Anna');
  });

  it('refuses a seat or a name that there cannot be, and changes nothing', () => {
    const engine = table();
    for (const [seat, name] of [
      [-1, 'Bo'],
      [3, 'Bo'],
      [0.5, 'Bo'],
      [0, 7],
      [0, 'x'.repeat(1001)],
    ]) {
      refuses(() => engine.rename(seat, name), 'bad-players');
    }
    expect(engine.toJSON()).to.eql(table().toJSON());
  });
});
