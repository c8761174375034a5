import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';

export const SETS = ['simple', 'official', 'free-joker', 'yatzy', 'yacht'];
export const VARIANTS = ['maxi-yatzy', 'triple'];

/** `'1 2 3'` as `[1, 2, 3]`. */
export const faces = (text) => text.split(' ').map(Number);

/** Runs a property on a fixed seed, so that a failure repeats. */
export const check = (property, numRuns = 200) => fc.assert(property, { seed: 1956, numRuns });

/** Expects the call to throw a `YahtzeeError` with this code, and a message that includes this text. */
export function refuses(call, code, text = '') {
  let thrown;
  try {
    call();
  } catch (error) {
    thrown = error;
  }
  expect(thrown, `a ${code} error`).to.be.instanceOf(YahtzeeError);
  expect(thrown.code, thrown.message).to.equal(code);
  expect(thrown.message).to.include(text);
}

/** As `refuses`, and expects the engine's state, log and listeners to have noticed nothing. */
export function refusesMove(engine, call, code, text = '') {
  const [state, save] = [engine.state, engine.toJSON()];
  let heard = 0;
  const stop = engine.subscribe(() => heard++);
  refuses(call, code, text);
  stop();
  expect(engine.state === state, 'the same state').to.equal(true);
  expect(engine.toJSON()).to.eql(save);
  expect(heard).to.equal(0);
}

/** Plays turns written as `'4 4 4 4 4 yahtzee'`. Without a box, the dice stay on the table. */
export function write(engine, ...turns) {
  for (const turn of turns) {
    const [, dice, box] = /^([\d ]*\d) ?(.*)$/.exec(turn);
    engine.enter(faces(dice));
    if (box) engine.score(box);
  }
  return engine;
}

export const game = (rules, ...turns) => write(new YahtzeeEngine({ rules }), ...turns);

/** Rolls once a turn and takes the first box on offer, to the end of the game. */
export function finish(engine) {
  while (engine.state.status !== 'over') {
    if (engine.state.dice[0] === null) engine.roll();
    engine.score(Object.keys(engine.state.options)[0]);
  }
  return engine;
}

/** A house box that takes any dice, unless changed. */
export const box = (id, changes = {}) => ({
  id,
  label: id,
  section: 'lower',
  pattern: { type: 'any' },
  score: 'all',
  ...changes,
});
