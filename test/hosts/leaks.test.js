import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useSite } from './site.js';

/** Runs before the page: keeps the timers and Workers that are alive. */
function track() {
  const alive = (window.alive = { timers: new Set(), workers: new Set(), workersMade: 0 });
  const { setTimeout, setInterval, clearTimeout } = window;
  window.setTimeout = (run, delay) => {
    const id = setTimeout(() => (alive.timers.delete(id), run()), delay);
    alive.timers.add(id);
    return id;
  };
  window.setInterval = (run, delay) => {
    const id = setInterval(run, delay);
    alive.timers.add(id);
    return id;
  };
  window.clearTimeout = window.clearInterval = (id) => (alive.timers.delete(id), clearTimeout(id));
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      alive.workers.add(this);
      alive.workersMade++;
    }
    // Never given its work, so that only the game can have ended it.
    postMessage() {}
    terminate() {
      alive.workers.delete(this);
      super.terminate();
    }
  };
}

/** Runs in the page: makes 50 games, and removes each while it is busy in one of five ways. */
async function makeAndRemove() {
  const when = async (ready) => {
    while (!ready()) await new Promise(requestAnimationFrame);
  };
  const has = (element, selector) =>
    [...(element.shadowRoot?.querySelectorAll('*') ?? [])].some(
      (inner) => inner.matches(selector) || has(inner, selector),
    );
  const shows = (game, selector) => when(() => has(game, selector));
  const kinds = [
    [{ rollDuration: 60000 }, (game) => shows(game, '[rolling]')],
    [{ coach: 'always' }, () => when(() => window.alive.workers.size)],
    [{ players: 'computer', rules: { extends: 'simple', dice: 4 } }, (game) => shows(game, '[part=hurry-button]')],
    [{ scorePad: true, sound: true, lang: 'de' }, (game) => shows(game, '[part=pad-key]')],
    [{}, (game) => (game.shadowRoot.querySelector('[part=menu-button]').click(), shows(game, '[part=panel]'))],
  ];
  // The page keeps the engines, which must not keep their elements.
  Object.assign(window, { engines: [], games: [] });
  for (let count = 0; count < 50; count++) {
    const [properties, busy] = kinds[count % kinds.length];
    const game = document.createElement('yahtzee-game');
    document.body.append(Object.assign(game, { rollDuration: 0, storageKey: `game-${count}` }, properties));
    game.engine.roll();
    await game.updateComplete;
    await busy(game);
    game.remove();
    await game.updateComplete;
    window.engines.push(game.engine);
    window.games.push(new WeakRef(game));
  }
}

describe('50 games made and removed', () => {
  const site = useSite();

  it('leave no timer, listener, Worker or element', async () => {
    const { page, context, errors } = await site.open('<body>', { init: track });
    const devtools = await context.newCDPSession(page);
    async function listeners(expression) {
      const { result } = await devtools.send('Runtime.evaluate', { expression });
      return (await devtools.send('DOMDebugger.getEventListeners', result)).listeners.map(({ type }) => type);
    }
    const all = () => Promise.all(['window', 'document', 'document.body'].map(listeners));
    const before = await all();

    await page.evaluate(makeAndRemove);
    const alive = await page.evaluate(() => [
      window.alive.timers.size,
      window.alive.workers.size,
      window.alive.workersMade,
    ]);
    assert.deepEqual(alive, [0, 0, 10]);
    assert.deepEqual(await all(), before);

    // Layout holds on to what it last drew, until the next frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await page.requestGC();
    const kept = await page.evaluate(() => window.games.flatMap((game, index) => (game.deref() ? [index] : [])));
    assert.deepEqual(kept, []);
    assert.deepEqual(errors, []);
  });
});
