import { expect } from '@open-wc/testing';
import { PadEntry } from '../../src/match/pad-entry.js';
import { ROLL_MS, startMatch, written } from './support.js';

describe('a match', () => {
  it('tumbles for as long as it is told, and refuses every move meanwhile', () => {
    const { match, engine, clock, types } = startMatch();
    match.roll();
    const { state } = engine;
    clock.tick(ROLL_MS - 1);
    match.roll();
    match.toggleHold(0);
    match.score('chance');
    expect(engine.state).to.equal(state);
    expect([match.view.rolling, types()]).to.eql([true, ['roll-started']]);
    clock.tick(1);
    expect([match.view.rolling, match.view.state, types()]).to.eql([false, state, ['roll-started', 'roll-settled']]);
  });

  for (const [when, options] of Object.entries({
    'with reduced motion': { reducedMotion: true },
    'with no roll duration': { rollDuration: 0 },
  })) {
    it(`settles at once ${when}`, () => {
      const { match, clock, views, types } = startMatch(options);
      match.roll();
      expect([types(), clock.timers.size]).to.eql([['roll-started', 'roll-settled'], 0]);
      expect(views.some(({ rolling }) => rolling)).to.be.false;
    });
  }

  for (const scorePad of [false, true]) {
    it(`shows the same during a roll whatever its result${scorePad ? ', on the score pad too' : ''}`, () => {
      const { random } = Math;
      const shown = (dice) => {
        const { engine, clock, views } = startMatch({ dice, scorePad });
        engine.roll();
        clock.tick(ROLL_MS - 1);
        return views.map(({ state, pad, refusals }) => JSON.stringify([state, pad, refusals]));
      };
      Math.random = () => 0.3;
      try {
        expect(shown('66666')).to.eql(shown('12346'));
      } finally {
        Math.random = random;
      }
    });
  }

  it('keeps held dice still, and showing as held, until the others settle', () => {
    const { match, clock, views, rollAndSettle } = startMatch({ dice: '61234' });
    rollAndSettle();
    match.toggleHold(0);
    views.length = 0;
    match.roll();
    clock.tick(ROLL_MS - 1);
    expect(new Set(views.map(({ state }) => `${state.dice[0]} ${state.held[0]}`))).to.eql(new Set(['6 true']));
    clock.tick(1);
    expect(match.view.state.held).to.not.include(true);
  });

  it('says why each move is refused', () => {
    const { match, engine } = startMatch({ rollDuration: 0 });
    expect(match.view.refusals).to.include({ hold: 'not-rolled', score: 'not-rolled', undo: 'nothing-to-undo' });
    match.roll();
    match.holdOnly([true, true, true, true, true]);
    expect(match.view.refusals).to.include({ roll: 'all-held', score: undefined });
    match.toggleHold(0);
    match.roll();
    match.roll();
    expect(match.view.refusals).to.include({ roll: 'no-rolls-left', hold: 'no-rolls-left' });
    for (const box of ['sixes', 'yahtzee', 'chance']) match.score(box);
    expect(engine.state.status).to.equal('over');
    expect(match.view.refusals).to.include({ roll: 'game-over', hold: 'game-over', score: 'game-over' });
  });

  it("settles a roll before it shows a script's next move", () => {
    const { match, engine, clock, types } = startMatch();
    match.roll();
    engine.score('chance');
    expect([types(), clock.timers.size]).to.eql([['roll-started', 'roll-settled', 'scored'], 0]);
  });

  it('hears nothing once it is stopped, and knows when it has missed a move', () => {
    const { match, engine, clock, events } = startMatch();
    match.roll();
    match.stop();
    expect([clock.timers.size, match.isOutdated]).to.eql([0, false]);
    engine.score('chance');
    expect([events.length, match.isOutdated]).to.eql([1, true]);
  });

  describe('on Undo during a roll', () => {
    function afterTwoBoxes() {
      const setup = startMatch();
      setup.rollAndSettle();
      setup.match.score('sixes');
      setup.clock.tick(ROLL_MS);
      setup.match.score('chance');
      return setup;
    }

    it('takes one box back when the dice settle, however often it was pressed', () => {
      const { match, engine, clock } = afterTwoBoxes();
      match.undo();
      match.undo();
      expect([match.view.undoPending, written(engine)]).to.eql([true, [['sixes', 'chance']]]);
      clock.tick(ROLL_MS);
      expect([match.view.undoPending, written(engine)]).to.eql([false, [['sixes']]]);
    });

    it('takes no other box back if a script has written one since', () => {
      const { match, engine, clock } = afterTwoBoxes();
      match.undo();
      engine.score('yahtzee');
      clock.tick(ROLL_MS);
      expect(written(engine)).to.eql([['sixes', 'chance', 'yahtzee']]);
    });
  });

  it('hands a full row on the score pad to the engine, once, and refuses a sixth face', () => {
    const { match, engine } = startMatch({ scorePad: true });
    match.setPad(new PadEntry([1, 2, 3, 4, 5]));
    expect([match.view.pad.faces, engine.state.dice]).to.eql(Array(2).fill([1, 2, 3, 4, 5]));
    expect(match.view.refusals.enter).to.equal('faces-complete');
    const { state } = engine;
    match.setPad(new PadEntry(match.view.pad.faces, 2));
    expect([engine.state === state, match.view.pad.cursor]).to.eql([true, 2]);
  });

  it('writes no box on the score pad while a face is blank', () => {
    const { match, engine } = startMatch({ scorePad: true });
    match.setPad(new PadEntry([1, 2, 3, 4, 5]));
    match.setPad(new PadEntry([1, 2, 3, 4, null]));
    match.score('chance');
    expect(written(engine)).to.eql([[]]);
    match.setPad(new PadEntry([1, 2, 3, 4, 6]));
    match.score('chance');
    expect(engine.state.cards[0].boxes).to.eql({ chance: 16 });
  });
});
