import { expect } from '@open-wc/testing';
import { shareSolutions } from '../../src/match/solutions.js';
import { ruleSets } from '../../src/rules/sets.js';
import { FakeClock, fakeSolver, flush } from './support.js';

describe('shared solutions', () => {
  let clock, solver, watchSolution;
  beforeEach(() => {
    clock = new FakeClock();
    solver = fakeSolver();
    watchSolution = shareSolutions(solver.load, clock).watch;
  });

  function watch(rules = ruleSets.simple) {
    const watcher = {};
    watcher.stop = watchSolution(rules, (solution) => (watcher.solution = solution));
    return watcher;
  }

  it('solves equal rules once, and other rules apart', async () => {
    const watchers = [watch(ruleSets.yacht), watch(), watch(structuredClone(ruleSets.simple))];
    await solver.finish();
    expect(watchers.map(({ solution }) => solution.status)).to.eql(['solving', 'ready', 'ready']);
    expect(solver.downloads).to.have.length(2);
  });

  it('aborts a solve only when its last watcher has gone', async () => {
    const [first, second] = [watch(), watch()];
    await solver.arrive();
    const [{ signal }] = solver.solves;
    first.stop();
    await flush();
    expect(signal.aborted).to.be.false;
    second.stop();
    await flush();
    expect(signal.aborted).to.be.true;
  });

  it('hands a solve under way to the game that takes over', async () => {
    const first = watch();
    await solver.arrive();
    first.stop();
    const second = watch();
    await solver.finish();
    expect([first.solution.status, second.solution.status, solver.solves.length]).to.eql(['solving', 'ready', 1]);
  });

  it('keeps the latest finished solves, but not all of them', async () => {
    for (const rules of Object.values(ruleSets)) {
      const watcher = watch(rules);
      await solver.finish();
      watcher.stop();
      await flush();
    }
    expect(watch(Object.values(ruleSets).at(-1)).solution.status).to.equal('ready');
    expect(watch(Object.values(ruleSets)[0]).solution.status).to.equal('solving');
  });

  it('calls a download stalled after a few seconds, and ready if it still comes', async () => {
    const watcher = watch();
    clock.tick(1000);
    expect(watcher.solution.status).to.equal('solving');
    clock.tick(4000);
    expect(watcher.solution.status).to.equal('stalled');
    await solver.finish();
    expect(watcher.solution.status).to.equal('ready');
  });

  it("counts the wait for the solver's first progress as a download, and no wait after it", async () => {
    const waiting = watch(ruleSets.triple);
    await solver.arrive();
    const working = watch();
    await solver.arrive();
    solver.solves[1].onProgress(0);
    clock.tick(5000);
    expect([waiting.solution.status, working.solution.status]).to.eql(['stalled', 'solving']);
  });

  it('pays no heed to a stalled download once it has been tried again', async () => {
    const watcher = watch();
    clock.tick(5000);
    watcher.solution.retry();
    await solver.finish();
    solver.downloads[0].reject(new Error('timed out'));
    await flush();
    expect([watcher.solution.status, clock.timers.size]).to.eql(['ready', 0]);
  });

  it('passes on why a download failed, and can try again', async () => {
    const watcher = watch();
    const error = new Error('offline');
    solver.downloads[0].reject(error);
    await flush();
    clock.tick(60_000);
    expect(watcher.solution).to.include({ status: 'failed', error });
    watcher.solution.retry();
    await solver.finish();
    expect(watcher.solution.status).to.equal('ready');
  });

  it('runs no solve for a retry that comes after its last watcher has gone', async () => {
    const watcher = watch();
    solver.downloads[0].reject(new Error('offline'));
    await flush();
    watcher.stop();
    await flush();
    watcher.solution.retry();
    await solver.arrive();
    expect(solver.solves.filter(({ signal }) => !signal.aborted)).to.have.length(0);
  });

  it("tells rules that can't be solved from a failure", async () => {
    const watcher = watch();
    await solver.arrive();
    solver.solves[0].reject({ code: 'unsolvable-rules' });
    await flush();
    expect(watcher.solution.status).to.equal('unsolvable');
  });
});
