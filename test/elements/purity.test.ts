import { expect, fixture } from '@open-wc/testing';
import { addMessages } from '../../src/index.js';
import { fakeTime, openMenu, pass, passUntil } from './fake-time.js';
import { KEY, SHORT, status } from './flows.js';
import { click, deep, drawn, heard, loaded, mount, part, playTurns, roll, text, until } from './support.js';

const PAGE = { ...KEY, rules: JSON.stringify(SHORT) };

/** The storage writes, workers and downloads of the game's own code that an action causes. */
async function effectsOf(action) {
  const effects = [];
  const { setItem, removeItem } = Storage.prototype;
  const { Worker } = window;
  Storage.prototype.setItem = (key) => effects.push(`write ${key}`);
  Storage.prototype.removeItem = (key) => effects.push(`remove ${key}`);
  window.Worker = new Proxy(Worker, {
    construct(target, args) {
      effects.push('worker');
      return new target(...args);
    },
  });
  performance.clearResourceTimings();
  try {
    await action();
    // A download that the action has started gets a head start on this one.
    await (await fetch('/package.json', { cache: 'no-store' })).text();
  } finally {
    Object.assign(Storage.prototype, { setItem, removeItem });
    window.Worker = Worker;
  }
  const downloads = performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname);
  return [...effects, ...downloads.filter((path) => /^\/(src|dist|built)\//.test(path))];
}

async function redrawAll(game) {
  for (const element of [game, ...deep(game, '*')]) element.requestUpdate?.();
  await drawn(game);
  game.lang = 'tlh';
  await until(() => text(game).includes('Cubes'));
  void game.engine;
}

describe('drawing the game', () => {
  before(() => addMessages('tlh', { game: 'Cubes' }));
  const isThinking = (game) => deep(game, 'progress[aria-label]').length > 0;

  const situations = {
    'before the first roll, with a computer and a constant coach': () =>
      mount({ ...PAGE, players: 'computer, Ann', coach: 'always' }),
    'in mid-game': async () => {
      const game = await mount({ ...PAGE, players: 'Ann, computer' });
      await roll(game);
      return game;
    },
    'at the end': async () => {
      const game = await mount({ ...PAGE, seed: 'daily' });
      await playTurns(game);
      await until(() => text(part(game, 'result')).includes('Expert'));
      return game;
    },
    "in a computer's turn under the menu": async () => {
      const game = await mount({ ...PAGE, players: 'computer, Ann' });
      await openMenu(game);
      game.engine.roll();
      return game;
    },
    'with the statistics open': async () => {
      const game = await mount(PAGE);
      await playTurns(game);
      await openMenu(game);
      await click(deep(game, 'button').find((button) => text(button) === 'Statistics'));
      await until(() => !isThinking(game));
      return game;
    },
  };

  for (const [when, prepare] of Object.entries(situations)) {
    it(`writes, downloads, solves and replaces nothing ${when}`, async () => {
      const game = await prepare();
      const { engine } = game;
      const { length } = game.heard;
      expect(await effectsOf(() => redrawAll(game))).to.eql([]);
      expect([game.engine === engine, game.heard.length, isThinking(game)]).to.eql([true, length, false]);
    });
  }

  it('is checked by a watch that does see a move and a download', async () => {
    const game = await mount(PAGE);
    const effects = await effectsOf(async () => {
      game.engine.roll();
      game.lang = 'sv';
      await until(() => text(part(game, 'roll-button')) !== 'Roll');
    });
    expect(effects.join()).to.match(/write game.*\/sv\b/);
  });

  it("isn't what makes an adopted engine's moves fire events", async () => {
    const frame = await fixture('<div></div>');
    const game = Object.assign(document.createElement('yahtzee-game'), { rollDuration: 0 });
    const types = [];
    for (const type of ['yahtzee-change', 'yahtzee-roll']) frame.addEventListener(type, () => types.push(type));
    const engine = loaded(['12345']);
    frame.append(game);
    game.engine = engine;
    engine.roll();
    await drawn(game);
    expect(types).to.eql(['yahtzee-change', 'yahtzee-roll']);
  });

  describe('on a fake clock', () => {
    fakeTime();

    it('takes up no game that has appeared in storage unannounced', async () => {
      const other = await mount(PAGE);
      await playTurns(other, 1);
      const save = localStorage.game;
      other.remove();
      localStorage.clear();
      const game = await mount(PAGE);
      const { engine } = game;
      localStorage.game = save;
      await redrawAll(game);
      expect(game.engine === engine).to.be.true;
    });

    it("isn't what makes a computer play", async () => {
      const game = await mount({ ...PAGE, players: 'computer' });
      game.shouldUpdate = () => false;
      game.engine.roll();
      await passUntil(() => heard(game, 'game-over').length, 100);
      expect(status(game)).to.include('Round 1');
    });

    for (const [cause, act] of Object.entries({
      'a click': roll,
      'a new game': (game) => game.newGame(),
      'another attribute': (game) => game.setAttribute('players', 'Ann, Bo'),
    })) {
      it(`shows an attribute that a yahtzee-change listener sets, after ${cause}`, async () => {
        const game = await mount(PAGE);
        game.addEventListener('yahtzee-change', () => game.setAttribute('heading', 'Changed'));
        await act(game);
        await pass(0);
        expect(text(part(game, 'heading'))).to.equal('Changed');
      });
    }
  });
});
