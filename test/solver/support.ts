import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { chooseMove, solve } from '../../src/solver/index.js';

const strategies = new Map();

/** Solves a built-in rule set once for each test file. */
export function solved(id) {
  if (!strategies.has(id)) strategies.set(id, solve(id));
  return strategies.get(id);
}

export const nameOf = (move) => (move.type === 'keep' ? `keep ${move.faces.join('')}` : `score ${move.category}`);

/** What a promise rejects with. */
export const rejection = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It should have been rejected.')),
    (reason) => reason,
  );

/** A game whose rolls all show the faces last given to `rollAs`. */
export function loadedGame(rules, players?) {
  let next;
  const engine = new YahtzeeEngine({ rules, players, roller: ({ index }) => next[index] });
  const rollAs = (faces, options?) => {
    next = faces;
    engine.roll(options);
    return engine.state;
  };
  return { engine, rollAs };
}

export function makeMove(engine, move) {
  if (move.type === 'score') return engine.score(move.category);
  const wanted = [...move.faces];
  engine.state.dice.forEach((face, index) => {
    const found = wanted.indexOf(face);
    if (found >= 0) wanted.splice(found, 1);
    engine.hold(index, found >= 0);
  });
  if (wanted.length) throw new Error(`The dice don't show ${move.faces}.`);
  engine.roll();
}

/** Plays to the end, each seat at its level. */
export function playOut(engine, strategy, ...levels) {
  while (engine.state.status !== 'over') {
    if (!engine.state.dice[0]) engine.roll();
    makeMove(engine, chooseMove(engine.state, levels[engine.state.player], strategy));
  }
  return engine;
}

const face = fc.integer({ min: 1, max: 6 });

/** Five alike is common here, since jokers and their bonus are where solvers go wrong. */
export const anyDice = fc.oneof(
  fc.array(face, { minLength: 5, maxLength: 5 }),
  face.map((value) => Array(5).fill(value)),
);

const pattern = fc.oneof(
  fc.constantFrom(
    { type: 'any' },
    { type: 'all-alike' },
    { type: 'run', length: 3 },
    { type: 'groups', sizes: [2, 2] },
  ),
  fc.constantFrom(1, 5, 6, 6, 7).map((value) => ({ type: 'face', face: value })),
);

const houseBox = (id) =>
  fc.record({
    id: fc.constant(id),
    label: fc.constant(id),
    section: fc.constantFrom('upper', 'lower'),
    pattern,
    score: fc.constantFrom('all', 'matched', 'matched', 0, 7, 40, 9973),
    wild: fc.boolean(),
  });

/** Short cards that mix built-in boxes with odd ones, under every kind of bonus and joker. */
export const anyHouseRules = fc.record({
  extends: fc.constant('official'),
  rolls: fc.constantFrom(1, 2, 3, 3, 4, 10),
  upperBonus: fc.option(
    fc.record({
      threshold: fc.oneof(fc.integer({ min: 0, max: 70 }), fc.constantFrom(0, 9990, 10000)),
      points: fc.constantFrom(35, 35, 0, 200, 10000),
    }),
  ),
  extraYahtzeeBonus: fc.constantFrom(0, 100, 100, 10000),
  joker: fc.constantFrom('forced', 'free', 'none'),
  categories: fc
    .tuple(
      fc.oneof(fc.constant(['yahtzee']), fc.tuple(houseBox('yahtzee')), fc.tuple(houseBox('first'))),
      fc.shuffledSubarray(['ones', 'fives', 'sixes', 'full-house', 'large-straight', 'chance'], { maxLength: 4 }),
      fc.tuple(houseBox('constructor'), houseBox('other')).chain((boxes) => fc.subarray(boxes)),
    )
    .map((lists) => lists.flat()),
});
