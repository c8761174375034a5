import { expect } from '@open-wc/testing';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';
import * as solver from '../../src/solver/index.js';
import { box } from '../engine/support.js';
import { rejection } from './support.js';

const { solve } = solver;
const YACHT = 166.9551;

const undos = [];
function replace(owner, key, value) {
  const real = owner[key];
  undos.push(() => (owner[key] = real));
  owner[key] = value;
}

/** Notes the Workers and object URLs that are made and ended. `onStart` may sabotage a Worker. */
function watchWorkers(onStart?) {
  const seen = { started: 0, ended: 0, urls: new Set() };
  const { createObjectURL, revokeObjectURL } = URL;
  replace(URL, 'createObjectURL', (blob) => [...seen.urls.add(createObjectURL(blob))].at(-1));
  replace(URL, 'revokeObjectURL', (url) => seen.urls.delete(url) && revokeObjectURL(url));
  replace(
    window,
    'Worker',
    class extends Worker {
      constructor(url) {
        super(url);
        seen.started++;
        onStart?.(this);
      }
      terminate() {
        seen.ended++;
        super.terminate();
      }
    },
  );
  return seen;
}

function blockWorkers() {
  replace(window, 'Worker', function () {
    throw new TypeError('This document requires a TrustedScriptURL.');
  });
}

function expectRising(progress) {
  expect([progress[0], progress.at(-1)]).to.eql([0, 1]);
  expect(progress.length).to.be.above(2);
  progress.slice(1).forEach((value, index) => expect(value).to.be.above(progress[index]));
}

describe('solve', () => {
  afterEach(() => {
    while (undos.length) undos.pop()();
  });

  it('is all that the entry exports, with chooseMove', () => {
    expect(Object.keys(solver)).to.have.members(['chooseMove', 'solve']);
  });

  it('takes house rules, and rules as an engine resolved them', async () => {
    const rules = { extends: 'simple', categories: ['chance'] };
    // Each die is kept on a 5 or 6, then on a 4 or more, which makes it worth 14/3.
    expect((await solve(rules)).expectedScore).to.be.closeTo(70 / 3, 0.0001);
    expect((await solve(new YahtzeeEngine({ rules }).rules)).expectedScore).to.be.closeTo(70 / 3, 0.0001);
  });

  it('rejects rules that it cannot solve, before any work', async () => {
    const categories = Array.from({ length: 16 }, (_, index) => box(`box${index}`));
    const progress = [];
    for (const change of [{ dice: 4 }, { dice: 6 }, { sides: 8 }, { categories }]) {
      const error = await rejection(solve({ extends: 'simple', ...change }, { onProgress: (p) => progress.push(p) }));
      expect(error).to.be.instanceOf(YahtzeeError).and.include({ code: 'unsolvable-rules' });
    }
    expect(progress).to.eql([]);
    expect((await rejection(solve('poker'))).code).to.equal('bad-rules');
  });

  it('works in a Worker, and leaves nothing behind', async () => {
    const seen = watchWorkers();
    let compiledHere = 0;
    replace(WebAssembly, 'instantiate', () => compiledHere++);
    expect((await solve('yacht')).expectedScore).to.be.closeTo(YACHT, 0.001);
    expect([seen.started, seen.ended, seen.urls.size, compiledHere]).to.eql([1, 1, 0, 0]);
  });

  it('starts again on this thread when the Worker dies, and progress never falls', async () => {
    const seen = watchWorkers((worker) =>
      worker.addEventListener('message', ({ data }) => data > 0.5 && worker.dispatchEvent(new Event('error'))),
    );
    const progress = [];
    const strategy = await solve('simple', { onProgress: (value) => progress.push(value) });
    expect(strategy.expectedScore).to.be.closeTo(245.8708, 0.001);
    expect([seen.ended, seen.urls.size]).to.eql([1, 0]);
    expectRising(progress);
  });

  it('lets other tasks run between slices, and uses no timer, where a Worker throws', async () => {
    blockWorkers();
    replace(window, 'setTimeout', () => expect.fail('A background tab throttles timers.'));
    const { port1, port2 } = new MessageChannel();
    let tasks = 0;
    port1.onmessage = () => port2.postMessage(tasks++);
    port2.postMessage(0);
    const tasksSeen = new Set();
    await solve('simple', { onProgress: () => tasksSeen.add(tasks) }).finally(() => port1.close());
    expect(tasksSeen.size).to.be.above(3);
  });

  for (const [name, block] of Object.entries({
    'is missing': () => replace(window, 'WebAssembly', undefined),
    'has no SIMD': () => replace(WebAssembly, 'instantiate', () => Promise.reject(new WebAssembly.CompileError())),
  })) {
    it(`uses plain JavaScript where WebAssembly ${name}`, async () => {
      blockWorkers();
      block();
      expect((await solve('yacht')).expectedScore).to.be.closeTo(YACHT, 0.001);
    });
  }

  for (const [policy, inWorker] of [
    ["default-src 'self'", false],
    ["default-src 'self'; worker-src blob:", true],
  ]) {
    it(`works under ${policy}`, async () => {
      const frame = document.createElement('iframe');
      // In Firefox, 'self' matches nothing in a frame with no URL of its own.
      frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy.replace("'self'", location.origin)}">
        <script type="module" src="${new URL('./frame.ts', import.meta.url)}"></script>`;
      undos.push(() => frame.remove());
      const { data } = await new Promise((resolve) => {
        addEventListener('message', resolve, { once: true });
        document.body.append(frame);
      });
      expect(data.expectedScore).to.be.closeTo(YACHT, 0.001);
      expect(data.inWorker).to.equal(inWorker);
    });
  }

  it('rejects with the reason of a signal that is already aborted', async () => {
    const seen = watchWorkers();
    expect(await rejection(solve('yacht', { signal: AbortSignal.abort('early') }))).to.equal('early');
    expect(seen.started).to.equal(0);
  });

  it('can be aborted while its Worker starts', async () => {
    const controller = new AbortController();
    const seen = watchWorkers(() => queueMicrotask(() => controller.abort('bored')));
    expect(await rejection(solve('yatzy', { signal: controller.signal }))).to.equal('bored');
    expect([seen.ended, seen.urls.size]).to.eql([1, 0]);
  });

  for (const inWorker of [true, false]) {
    describe(inWorker ? 'in a Worker' : 'on this thread', () => {
      let seen;
      beforeEach(() => {
        seen = watchWorkers();
        if (!inWorker) blockWorkers();
      });
      const expectTidy = () => expect([seen.ended, seen.urls.size]).to.eql([Number(inWorker), 0]);

      it('reports progress rising from 0 to 1', async () => {
        const progress = [];
        await solve('simple', { onProgress: (value) => progress.push(value) });
        expectRising(progress);
        expectTidy();
      });

      it("stops midway with the signal's reason", async () => {
        const controller = new AbortController();
        const reason = new Error('Nobody is waiting.');
        const progress = [];
        const onProgress = (value) => progress.push(value) > 1 && controller.abort(reason);
        expect(await rejection(solve('yatzy', { signal: controller.signal, onProgress }))).to.equal(reason);
        expect(progress).to.have.length(2);
        expectTidy();
      });

      it('rejects with what onProgress throws', async () => {
        const onProgress = (value) => value && JSON.parse('{');
        expect(await rejection(solve('yatzy', { onProgress }))).to.be.instanceOf(SyntaxError);
        expectTidy();
      });
    });
  }
});
