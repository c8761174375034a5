import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { localSeat } from '../../src/match/seat.js';
import { shareSolutions } from '../../src/match/solutions.js';
import { FakeClock, fakeSolver, flush, HAL, ROLL_MS, SHORT, startMatch, written } from './support.js';

const MINUTE = 60_000;

describe('a computer seat', () => {
  it('starts no game by itself, and finishes one that is started', () => {
    const { match, engine, clock } = startMatch({ players: [HAL, HAL] });
    clock.tick(MINUTE);
    expect(engine.state.status).to.equal('ready');
    match.roll();
    clock.tick(2 * MINUTE);
    expect([engine.state.status, clock.timers.size]).to.eql(['over', 0]);
  });

  it('leaves time to read each move, even where rolls take none', () => {
    const times = [];
    const { match, clock } = startMatch({
      players: [HAL, 'Ann'],
      dice: '66612',
      rollDuration: 0,
      onEvent: ({ type }) => /keeping|roll-started|scored/.test(type) && times.push(clock.now),
    });
    match.roll();
    clock.tick(MINUTE);
    // The last is Ann's roll, which follows the box at once.
    const gaps = times.slice(1, -1).map((time, index) => time - times[index]);
    expect(gaps).to.have.length(5);
    expect(Math.min(...gaps)).to.be.at.least(300);
  });

  it('waits while the match is paused', () => {
    const { match, engine, clock, options, rollAndSettle } = startMatch({ players: [HAL, 'Ann'] });
    rollAndSettle();
    const { state } = engine;
    match.configure({ ...options, paused: true });
    clock.tick(MINUTE);
    expect(engine.state).to.equal(state);
    match.configure(options);
    clock.tick(MINUTE);
    expect(engine.state.player).to.equal(1);
  });

  it("makes the same moves when hurried, in no time, and only until a person's turn", () => {
    const [slow, quick] = [0, 1].map(() => startMatch({ players: [HAL, HAL, 'Ann'] }));
    slow.match.roll();
    slow.clock.tick(MINUTE);
    quick.match.roll();
    quick.match.hurry();
    quick.clock.tick(0);
    expect(quick.engine.toJSON()).to.eql(slow.engine.toJSON());
    expect(quick.match.view.rolling).to.be.true;
    quick.clock.tick(ROLL_MS);
    quick.match.score('chance');
    quick.clock.tick(ROLL_MS);
    expect(quick.engine.state).to.include({ player: 0, rollsLeft: 2 });
  });

  it("is undone past, back to the person's box, when Undo is pressed during its roll", () => {
    const { match, engine, clock, rollAndSettle } = startMatch({ players: ['Ann', HAL, HAL] });
    rollAndSettle();
    const { state } = engine;
    match.score('chance');
    while (engine.state.player < 2) clock.tick(50);
    expect(match.view.rolling).to.be.true;
    match.undo();
    clock.tick(MINUTE);
    expect(engine.state).to.eql(state);
  });

  it('leaves the next move to the tab that made the last, but takes over if that tab has gone', () => {
    const engine = new YahtzeeEngine({ rules: SHORT, players: [HAL, 'Ann'], seed: 1 });
    engine.roll();
    const { state } = engine;
    const { clock } = startMatch({ engine, fromOtherTab: true });
    clock.tick(2 * ROLL_MS + 500);
    expect(engine.state).to.equal(state);
    clock.tick(MINUTE);
    expect(engine.state.player).to.equal(1);
  });

  describe('and the solver', () => {
    function withSolver(players = [HAL, 'Ann']) {
      const clock = new FakeClock();
      const solver = fakeSolver();
      const watchSolution = shareSolutions(solver.load, clock).watch;
      return { solver, ...startMatch({ players, dice: '66612', clock, watchSolution }) };
    }

    it('downloads nothing before its first turn, and once for all computers', async () => {
      const { solver, match, engine, clock, rollAndSettle } = withSolver(['Ann', HAL, HAL]);
      rollAndSettle();
      expect(solver.downloads).to.be.empty;
      match.score('sixes');
      await solver.finish();
      clock.tick(MINUTE);
      expect(written(engine)).to.eql([['sixes'], ['chance'], ['chance']]);
      expect([solver.downloads.length, solver.solves.length]).to.eql([1, 1]);
    });

    it('waits for a solve however long it takes, and shows its progress', async () => {
      const { solver, match, engine, clock, rollAndSettle } = withSolver();
      rollAndSettle();
      await solver.arrive();
      solver.solves[0].onProgress(0.5);
      clock.tick(MINUTE);
      expect([match.view.thinking, engine.toJSON().moves.length]).to.eql([0.5, 1]);
      await solver.finish();
      expect(match.view.thinking).to.be.undefined;
    });

    it('plays on after a few seconds if the download hangs, and uses the solver if it comes after all', async () => {
      const { solver, match, engine, clock, rollAndSettle } = withSolver();
      rollAndSettle();
      clock.tick(6000);
      expect(engine.toJSON().moves.length).to.be.above(1);
      clock.tick(MINUTE);
      expect(written(engine)[0]).to.eql(['sixes']);
      await solver.finish();
      match.score('chance');
      clock.tick(MINUTE);
      expect(
        engine
          .toJSON()
          .moves.slice(-3, -1)
          .map(({ type }) => type),
      ).to.eql(['roll', 'score']);
      expect(engine.toJSON().moves.at(-4)).to.eql({ type: 'score', category: 'chance' });
    });

    it('plays on if the download fails, without trying it again on each turn', async () => {
      const { solver, engine, clock, rollAndSettle } = withSolver([HAL]);
      rollAndSettle();
      solver.downloads[0].reject(new Error('offline'));
      await flush();
      clock.tick(MINUTE);
      expect([engine.state.status, solver.downloads.length]).to.eql(['over', 1]);
    });

    it('ends the solve when the match stops', async () => {
      const { solver, match, clock, rollAndSettle } = withSolver();
      rollAndSettle();
      await solver.arrive();
      match.stop();
      await flush();
      expect([solver.solves[0].signal.aborted, clock.timers.size]).to.eql([true, 0]);
    });
  });
});

describe('a seat that applies moves from elsewhere', () => {
  const LOG = [
    { type: 'roll', faces: [6, 1, 6, 2, 3] },
    { type: 'hold', held: [0, 2] },
    { type: 'roll', faces: [6, 6, 6, 5, 5] },
    { type: 'score', category: 'sixes' },
  ];

  function afterAnnsTurn() {
    const clock = new FakeClock();
    const moves = [...LOG];
    const remote = {
      isLocal: false,
      left: 0,
      takeTurn: (turn) => clock.after(turn.pause, () => turn.apply(moves.shift())),
      leave: () => remote.left++,
    };
    const setup = startMatch({ players: ['Ann', 'Bo'], seats: [localSeat, remote], clock, manualRoll: true });
    setup.rollAndSettle();
    setup.match.score('chance');
    setup.events.length = 0;
    return { ...setup, remote };
  }

  it('has them animated and announced like any others', () => {
    const { engine, clock, events, types } = afterAnnsTurn();
    clock.tick(MINUTE);
    expect(types()).to.eql(['roll-started', 'roll-settled', 'held', 'roll-started', 'roll-settled', 'scored']);
    expect(events[0]).to.include({ animated: true });
    expect(events.some(({ local }) => local)).to.be.false;
    expect(engine.toJSON().moves.slice(2)).to.eql(LOG);
  });

  it('takes no move from this screen', () => {
    const { match, engine, clock } = afterAnnsTurn();
    match.roll();
    expect(engine.state.dice[0]).to.be.null;
    clock.tick(2 * ROLL_MS);
    const { state } = engine;
    match.toggleHold(4);
    match.score('chance');
    expect(engine.state).to.equal(state);
    expect(match.view.refusals).to.include({ score: 'not-your-turn', roll: 'not-your-turn' });
  });

  it('is told to leave when the match stops', () => {
    const { match, clock, remote } = afterAnnsTurn();
    match.stop();
    expect([remote.left, clock.timers.size]).to.eql([1, 0]);
  });
});
