import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeError } from '../../src/engine/index.js';
import { PadEntry } from '../../src/match/pad-entry.js';
import { check } from '../engine/support.js';
import { HAL, startMatch } from './support.js';

const BOXES = ['sixes', 'full-house', 'yahtzee', 'chance'];
const RULES = { extends: 'official', categories: BOXES };
const SWITCHES = ['keepHolds', 'manualRoll', 'scorePad', 'paused'];

const setFace = (match, index, face) => match.setPad(new PadEntry(match.view.pad.faces.with(index, face)));

const PRESSES = {
  roll: ({ match }) => match.roll(),
  hold: ({ match }, n) => match.toggleHold(n % 5),
  score: ({ match }, n) => match.score(BOXES[n % 4]),
  undo: ({ match }) => match.undo(),
  hurry: ({ match }) => match.hurry(),
  showCard: ({ match, engine }, n) => match.showCard(n % engine.players.length),
  pickDie: ({ match }, n) => match.view.pad && match.setPad(new PadEntry(match.view.pad.faces, n % 5)),
  enterFace: ({ match }, n) => match.view.refusals.enter || setFace(match, match.view.pad.cursor, (n % 6) + 1),
  eraseFace: ({ match }) => match.view.pad?.erasable === undefined || setFace(match, match.view.pad.erasable, null),
  tick: ({ clock }, n) => clock.tick(n),
  longTick: ({ clock }, n) => clock.tick(700 + n),
  configure: ({ match, options }, n) => {
    options[SWITCHES[n % 4]] = n % 3 === 0;
    match.configure({ ...options });
  },
};

const SCRIPT_MOVES = [
  (engine) => engine.roll(),
  (engine, n) => engine.hold(n % 5),
  (engine, n) => engine.score(BOXES[n % 4]),
  (engine) => engine.enter([6, 6, 6, 6, 6]),
  (engine) => engine.undo(),
];

/** A script may ask for what the rules forbid, and the engine's refusal is then its own affair. */
function scriptMove(engine, n) {
  try {
    SCRIPT_MOVES[n % 5](engine, Math.floor(n / 5));
  } catch (error) {
    if (!(error instanceof YahtzeeError)) throw error;
  }
}

const ACTIONS = {
  ...PRESSES,
  script: ({ engine }, n) => scriptMove(engine, n),
  scriptInNextEvent: ({ inEvents }, n) => inEvents.push(n),
};

const setups = fc.record({
  players: fc.array(fc.constantFrom('Ann', HAL), { minLength: 1, maxLength: 3 }),
  rollDuration: fc.constantFrom(700, 700, 0),
  manualRoll: fc.boolean(),
});
const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(999)), {
  maxLength: 120,
  size: 'max',
});

describe('random presses, ticks and script moves', () => {
  // The engine logs what a listener throws, and a match is a listener.
  const { error } = console;
  const logged = [];
  beforeEach(() => (console.error = (thrown) => logged.push(`${thrown?.stack ?? thrown}`)));
  afterEach(() => (console.error = error));

  /** Plays random matches, with one check after each step and one at the end. */
  function play({ afterStep = () => {}, atEnd = () => {} }) {
    const property = fc.property(setups, steps, (setup, actions) => {
      logged.length = 0;
      const inEvents = [];
      // A page hears of every event but `keeping`.
      const onEvent = ({ type }) => type !== 'keeping' && inEvents.length && scriptMove(table.engine, inEvents.pop());
      const table = { ...startMatch({ ...setup, rules: RULES, onEvent }), inEvents };
      for (const [name, n] of actions) {
        ACTIONS[name](table, n);
        afterStep(table);
      }
      atEnd(table);
    });
    check(property, 150);
  }

  it('never throw, and show the state of the engine whenever the dice are at rest', () => {
    play({
      afterStep({ match, engine }) {
        expect(logged).to.eql([]);
        if (!match.view.rolling) expect(match.view.state).to.equal(engine.state);
      },
    });
  });

  it('never give a roll away early', () => {
    let rolls = 0;
    play({
      afterStep({ match: { view }, engine, events }) {
        const { type, animated } = events.findLast((event) => event.type.startsWith('roll-')) ?? {};
        expect(view.rolling).to.equal(type === 'roll-started' && animated);
        if (!view.rolling) return;
        rolls++;
        expect(view.state.options).to.eql({});
        // False faces may match the result by chance, but they are never the very same list.
        expect(view.state.dice).to.not.equal(engine.state.dice);
        expect(view.pad?.faces, "the score pad's faces").to.not.equal(engine.state.dice);
      },
    });
    expect(rolls).to.be.above(100);
  });

  it('never leave a computer stuck in its turn', () => {
    play({
      atEnd({ match, clock, options }) {
        match.configure({ ...options, paused: false });
        clock.tick(600_000);
        expect(match.view).to.include({ waitingForOthers: false, rolling: false });
      },
    });
  });

  it('leave no timer after a stop', () => {
    play({
      atEnd({ match, clock }) {
        match.stop();
        expect(clock.timers.size).to.equal(0);
      },
    });
  });
});
