import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';
import { box, check, finish, game, refuses } from './support.js';

const open = (save) => YahtzeeEngine.fromJSON(save);
const bytes = (text) => new Blob([text]).size;

// These files stand for saves that people already have, so they are never rewritten.
const fixtures = {};
before(async () => {
  for (const name of ['mid-game', 'finished', 'house-rules', 'maxi-yatzy', 'triple', 'columns']) {
    fixtures[name] = await (await fetch(new URL(`../fixtures/save-${name}.json`, import.meta.url))).text();
  }
});

describe('format 1', () => {
  const totals = ({ state }) => state.cards.map(({ name, total }) => `${name} ${total}`);

  it('opens a game of Maxi Yatzy with its saved rolls, and rolls on from the seed', () => {
    const engine = open(fixtures['maxi-yatzy']);
    expect(engine.state).to.deep.include({ round: 4, rollsLeft: 4, savedRolls: [4, 3] });
    engine.roll();
    expect(engine.state.dice).to.eql([4, 6, 1, 2, 2, 3]);
  });

  it('opens a finished game of Triple, and one of house rules with columns', () => {
    expect(open(fixtures.triple).state.cards[0]).to.include({ upperBonus: 105, yahtzeeBonus: 600, total: 2020 });
    expect(open(fixtures.columns).state.cards[0].boxes).to.eql({ 'sixes-x5': 120, 'chance-x1': 15 });
  });

  it('opens a game of three in mid-turn, and rolls on from the seed', () => {
    const engine = open(fixtures['mid-game']);
    expect(totals(engine)).to.eql(['Ann 170', 'Zoë 🎲 16', 'Computer 3 17']);
    expect([engine.rules.id, engine.players[2].computer]).to.eql(['official', 'expert']);
    const held = [true, false, false, true, false];
    expect(engine.state).to.deep.include({ round: 2, player: 1, dice: [1, 3, 3, 5, 5], held, rollsLeft: 1 });
    engine.roll();
    expect(engine.state.dice).to.eql([1, 6, 5, 5, 6]);
    engine.undo();
    expect(totals(engine)[0]).to.equal('Ann 50');
  });

  it('opens a finished game', () => {
    const engine = open(fixtures.finished);
    expect(totals(engine)).to.eql(['Ann 201', 'Bo 209']);
    expect(engine.state).to.deep.include({ status: 'over', round: 13, winners: [1] });
  });

  it('opens house rules', () => {
    const engine = open(fixtures['house-rules']);
    expect(totals(engine)).to.eql(['Ann 74', 'Bo 53']);
    expect(engine.rules).to.include({ id: 'house', extends: 'free-joker', dice: 6, sides: 8, rolls: 2 });
  });

  it('is written back as it was read', () => {
    for (const text of Object.values(fixtures)) expect(open(text).toJSON()).to.eql(JSON.parse(text));
  });
});

describe('writing a save', () => {
  it('gives the set-up of a game not yet started', () => {
    const save = new YahtzeeEngine({ seed: 42 }).toJSON();
    expect(save).to.eql({ format: 1, rules: 'simple', players: [{ name: 'Player 1' }], seed: '42', moves: [] });
    expect(open(save).state.status).to.equal('ready');
  });

  it('keeps only the last of consecutive holds, or entries', () => {
    const engine = new YahtzeeEngine({ roller: () => 1 });
    engine.roll();
    for (const index of [4, 0, 2]) engine.hold(index);
    engine.hold(0, false);
    engine.enter([2, 2, 2, 2, 2]);
    engine.enter([3, 3, 3, 3, 3]);
    expect(engine.toJSON().moves).to.eql([
      { type: 'roll', faces: [1, 1, 1, 1, 1] },
      { type: 'hold', held: [2, 4] },
      { type: 'enter', faces: [3, 3, 3, 3, 3] },
    ]);
  });

  it('shares nothing with an engine, going out or coming in', () => {
    const engine = game('simple', '1 2 3 4 5');
    const save = engine.toJSON();
    const copy = open(save);
    save.moves[0].faces[0] = 6;
    for (const each of [engine, copy]) expect(each.toJSON().moves[0].faces).to.eql([1, 2, 3, 4, 5]);
  });

  // JSON spends six bytes on a control character, and UTF-8 four on these letters.
  const text = (length) => '\u0001'.repeat(length);
  const id = (index) => String.fromCodePoint(0x20000 + index).repeat(60);
  const pattern = { type: 'groups', sizes: Array(10).fill(10) };
  const changes = { label: text(200), pattern, score: 'matched', wild: false };
  const categories = Array.from({ length: 40 }, (_, index) => box(id(index), changes));

  it('fits the longest legal game in 1 MB', () => {
    const engine = new YahtzeeEngine({
      rules: { extends: 'free-joker', dice: 10, sides: 20, rolls: 10, categories },
      players: Array(8).fill({ name: text(1000), computer: 'expert' }),
      roller: () => 20,
    });
    while (engine.state.status !== 'over') {
      engine.roll({ keepHolds: true });
      while (engine.state.rollsLeft) {
        for (let index = 0; index < 9; index++) engine.hold(index);
        engine.hold(0, false);
        engine.hold(0);
        engine.roll({ keepHolds: true });
      }
      engine.enter(Array(10).fill(20));
      engine.score(id(engine.state.round - 1));
    }
    const save = JSON.stringify(engine);
    expect(engine.toJSON().moves).to.have.length(8 * 40 * 21);
    expect(bytes(save)).to.be.below(600_000);
    expect(open(save).state).to.eql(engine.state);
  });

  it('fits the longest legal game with columns and saved rolls in 1 MB', () => {
    const rules = { extends: 'maxi-yatzy', dice: 10, sides: 20, rolls: 2, columns: [97, 98, 99, 100], categories };
    const engine = new YahtzeeEngine({ rules, players: Array(8).fill({ name: text(1000) }), seed: text(10_000) });
    const faces = Array(10).fill(20);
    const roll = [
      { type: 'roll', faces, keepHolds: true },
      { type: 'hold', held: [0, 1, 2, 3, 4, 5, 6, 7, 8] },
    ];
    // Written out, since playing 1,280 turns would take seconds. No log has more than one hold for each roll.
    const turn = (category) => [...roll, ...roll, { type: 'enter', faces }, { type: 'score', category }];
    const moves = engine.rules.categories.flatMap(({ id }) => Array(8).fill(turn(id)).flat());
    expect(moves).to.have.length(8 * 160 * 6);
    expect(bytes(JSON.stringify({ ...engine.toJSON(), moves }))).to.be.below(950_000);
  });
});

describe('reading a save', () => {
  const changed = (changes) => ({ ...JSON.parse(fixtures['mid-game']), ...changes });

  it('lets stored faces stand, and takes later rolls from the seed', () => {
    const loaded = new YahtzeeEngine({ seed: 42, roller: () => 1 });
    const seeded = new YahtzeeEngine({ seed: 42 });
    for (const engine of [loaded, seeded]) engine.roll();
    const copy = open(loaded.toJSON());
    expect(copy.state.dice).to.eql([1, 1, 1, 1, 1]);
    for (const engine of [copy, seeded]) engine.roll();
    expect(copy.state).to.eql(seeded.state);
  });

  it('ignores unknown keys at the top, and the order of keys', () => {
    const reversed = Object.fromEntries(Object.entries(changed({ table: { sound: true } })).reverse());
    expect(open(reversed).toJSON()).to.eql(changed({}));
  });

  it('is not changed by a byte-order mark, line ends or indenting', () => {
    const property = fc.property(
      fc.constantFrom(...Object.values(fixtures)),
      fc.constantFrom('', '\ufeff'),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom(0, 2, 4, '\t'),
      (text, mark, lineEnd, indent) => {
        const save = JSON.parse(text);
        const retyped = mark + `${JSON.stringify(save, null, indent)}\n`.replaceAll('\n', lineEnd);
        expect(open(retyped).toJSON()).to.eql(save);
      },
    );
    check(property);
  });

  it('takes 1 MB and refuses a byte more, as text or as an object', () => {
    const text = fixtures['mid-game'];
    const full = text + ' '.repeat(1_000_000 - bytes(text));
    expect(open(full).state.round).to.equal(2);
    const large = [`${full} `, changed({ note: 'é'.repeat(500_000) }), '['.repeat(5_000_000)];
    for (const save of large) refuses(() => open(save), 'bad-save', 'over 1 MB');
  });

  it('refuses what is no save, with the cause', () => {
    const cycle = {};
    cycle.self = cycle;
    const cases = [
      ...['', '<html>', fixtures.finished.slice(0, 500), undefined, cycle].map((save) => [save, 'not JSON']),
      ...['null', '[]', 7, null, '['.repeat(9999) + ']'.repeat(9999)].map((save) => [save, 'must be an object']),
      ...[{}, changed({ format: '1' }), changed({ format: 0 })].map((save) => [save, 'format must be 1']),
      [changed({ format: 2 }), 'needs a newer release'],
      ...['rules', 'players', 'seed', 'moves'].map((key) => [changed({ [key]: undefined }), 'lacks']),
      [changed({ rules: 'poker' }), 'in its set-up. rules must be'],
      [changed({ players: [] }), 'in its set-up. players must be'],
    ];
    for (const [save, cause] of cases) refuses(() => open(save), 'bad-save', cause);
  });

  const roll = (...faces) => ({ type: 'roll', faces });
  const hold = (...held) => ({ type: 'hold', held });
  const score = (category) => ({ type: 'score', category });
  const ones = roll(1, 1, 1, 1, 1);
  const illegal = {
    'a box before a roll': [[score('ones')], 'not rolled'],
    'a fourth roll': [[ones, ones, ones, ones], 'No rolls are left'],
    'a roll of held dice only': [[ones, hold(0, 1, 2, 3, 4), ones], 'All the dice are held'],
    'a held die that changes': [[ones, hold(0), roll(2, 1, 1, 1, 1)], 'A held die has changed'],
    'a hold of no die': [[ones, hold(5)], "A die's index"],
    'a face of 7': [[roll(1, 1, 1, 1, 7)], 'not 7'],
    'four dice': [[roll(1, 1, 1, 1)], 'a list of 5'],
    'a box twice': [[ones, score('ones'), ones, score('ones')], 'already written'],
    'a misplaced joker': [[ones, score('yahtzee'), ones, score('chance')], 'joker'],
    'an unknown move': [[ones, { type: 'undo' }], 'not "undo"'],
    'null as a move': [[null], 'Its type'],
  };
  for (const [name, [moves, cause]] of Object.entries(illegal)) {
    it(`refuses ${name}, and names the move and the cause`, () => {
      const save = changed({ players: ['Ann'], moves });
      for (const text of [`at move ${moves.length}.`, cause]) refuses(() => open(save), 'bad-save', text);
    });
  }

  it('counts a die that a hold names five times as one die', () => {
    const engine = open(changed({ moves: [ones, hold(2, 2, 2, 2, 2), ones] }));
    expect(engine.toJSON().moves[1].held).to.eql([2]);
  });

  it('refuses a move after the end', () => {
    const save = JSON.parse(fixtures.finished);
    save.moves.push(ones);
    refuses(() => open(save), 'bad-save', 'The game is over');
  });
});

describe('a damaged save is refused in our own words, or opens as a game that can be finished and saved', () => {
  function survives(damages) {
    const seen = new Set();
    const property = fc.property(fc.constantFrom(...Object.values(fixtures)), damages, (text, damage) => {
      const save = damage(text);
      let engine;
      try {
        engine = open(save);
      } catch (error) {
        expect(error).to.be.instanceOf(YahtzeeError).and.include({ code: 'bad-save' });
        // Replay wraps whatever is thrown, so a missing check would show only in the words.
        expect(error.message).not.to.match(/Cannot (read|convert|destructure)|is not (a function|iterable)/);
        seen.add('refused');
        return;
      }
      expect(open(finish(engine).toJSON()).state).to.eql(engine.state);
      expect(engine.state.cards.every(({ total }) => Number.isInteger(total))).to.equal(true);
      seen.add('opened');
    });
    check(property, 400);
    expect([...seen]).to.have.members(['refused', 'opened']);
  }
  const place = fc.noBias(fc.nat());

  it('with characters cut out or put in', () => {
    const splice =
      ([at, cut, put]) =>
      (text) =>
        text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
    survives(fc.tuple(place, fc.nat(3), fc.string({ maxLength: 2 })).map(splice));
  });

  it('with any value replaced or removed', () => {
    const slots = (parent) =>
      Object.entries(parent).flatMap(([key, value]) => [
        [parent, key],
        ...(Object(value) === value ? slots(value) : []),
      ]);
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(9),
      fc.constantFrom(undefined, 'roll', 'hold', 'ones'),
    );
    const replace =
      ([at, value]) =>
      (text) => {
        const save = JSON.parse(text);
        const all = slots(save);
        const [parent, key] = all[at % all.length];
        parent[key] = value;
        return save;
      };
    survives(fc.tuple(place, values).map(replace));
  });

  it('with a move lost, repeated or moved', () => {
    const shuffle =
      ([from, to, cut, copies]) =>
      (text) => {
        const save = JSON.parse(text);
        const { length } = save.moves;
        const move = save.moves[from % length];
        save.moves.splice(from % length, cut);
        save.moves.splice(to % length, 0, ...Array(copies).fill(move));
        return save;
      };
    survives(fc.tuple(place, place, fc.nat(1), fc.nat(1)).map(shuffle));
  });
});
