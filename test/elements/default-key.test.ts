import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { closePanel, highScores, inPanel, openDaily, openWaiting, resume, SHORT, stored } from './flows.js';
import { deep, drawn, mount, part, playTurns, roll, text } from './support.js';
import { hearOfOtherTab, mountShort, result, save, share, standIns } from './table.js';

function reload(game, attributes) {
  game.remove();
  return mountShort(attributes);
}

describe('a tag without storage-key', () => {
  fakeTime();

  it('keeps its game through a reload, and its results', async () => {
    let game = await mountShort();
    await playTurns(game, 1);
    const begun = save(game);
    game = await reload(game);
    expect(save(game)).to.eql(begun);
    await playTurns(game);
    game = await reload(game);
    game.newGame();
    await playTurns(game);
    expect(await highScores(game)).to.have.length(2);
    expect(result(game)).to.not.include('first score');
  });

  it('writes nothing before the first roll or choice, whatever a script sets up', async () => {
    const game = await mountShort({ 'player-name': 'Ann' });
    game.newGame();
    const engine = new YahtzeeEngine();
    engine.roll();
    game.engine = engine;
    game.newGame();
    game.players = 2;
    await openMenu(game, 'Statistics');
    await closePanel(game);
    expect(stored()).to.eql({});
    await roll(game);
    expect(Object.keys(stored())).to.eql(['yahtzee:/#/1']);
  });

  for (const [how, ids, later] of [
    ['by their places', [null, null], [0, 1]],
    ['by their ids, in any order', ['a', 'a:settings'], [1, 0]],
    ['even with one id', ['a', 'a'], [0, 1]],
  ]) {
    it(`keeps two games apart ${how}`, async () => {
      const games = [await mountShort({ id: ids[0] }), await mountShort({ id: ids[1] })];
      await playTurns(games[0], 1);
      await playTurns(games[1], 2);
      await hearOfOtherTab(...games);
      expect(games.map(({ engine }) => engine.state.round)).to.eql([2, 3]);
      for (const game of games) game.remove();
      for (const index of later) expect(save(await mountShort({ id: ids[index] }))).to.eql(save(games[index]));
    });
  }

  it('keeps its game when it is moved, and when the page changes its address', async () => {
    const home = location.href;
    const game = await mountShort();
    await playTurns(game, 1);
    history.replaceState(null, '', '/elsewhere');
    game.parentElement.append(game);
    game.keepHolds = true;
    history.replaceState(null, '', home);
    await playTurns(game, 1);
    expect((await reload(game)).engine.state.round).to.equal(3);
  });

  it('plays an engine that a script gave it before it joined the page', async () => {
    const before = await mount();
    await playTurns(before, 1);
    const frame = before.parentElement;
    before.remove();
    const game = document.createElement('yahtzee-game');
    const engine = new YahtzeeEngine({ rules: game.engine.rules });
    game.engine = engine;
    frame.append(game);
    await drawn(game);
    expect(game.engine).to.equal(engine);
  });

  for (const other of [{ rules: 'yacht' }, { players: 'Ann, Bo' }, { seed: 'other' }]) {
    it(`lets its game wait while the page has ${JSON.stringify(other)}, and brings each page its own`, async () => {
      let game = await mountShort();
      await playTurns(game, 1);
      const first = save(game);
      game = await reload(game, other);
      expect(game.engine.state.status).to.equal('ready');
      expect(await openWaiting(game)).to.have.length(1);
      await playTurns(game, 1);
      const second = save(game);
      game = await reload(game);
      expect(save(game)).to.eql(first);
      game = await reload(game, other);
      expect(save(game)).to.eql(second);
      await resume(game, /Solo.*House/);
      expect(save(game)).to.eql(first);
      expect((await game.exportData()).waiting.map(({ seed }) => seed)).to.eql([second.seed]);
    });
  }

  it("doesn't bring back a game of other rules that was discarded", async () => {
    let game = await mountShort();
    await playTurns(game, 1);
    game = await reload(game, { rules: 'yacht' });
    await openWaiting(game);
    await slowClick(deep(game, '[aria-label^=Discard]')[0]);
    await slowClick(inPanel(game, 'Discard'));
    expect((await reload(game)).engine.state.status).to.equal('ready');
  });

  it('follows attributes that a script sets after the first update', async () => {
    const before = await mountShort();
    await playTurns(before, 1);
    const game = await reload(before, { rules: null });
    game.rules = SHORT;
    expect(save(game)).to.eql(save(before));
    game.rules = 'yacht';
    expect([game.engine.rules.id, game.engine.state.status]).to.eql(['yacht', 'ready']);
  });

  it("leaves an earlier visit's game behind when the page gives a key late", async () => {
    const before = await mountShort();
    await playTurns(before, 1);
    const game = await reload(before);
    game.storageKey = 'member';
    expect(game.engine.state.status).to.equal('ready');
    game.storageKey = undefined;
    expect(save(game)).to.eql(save(before));
  });
});

describe('a game that will be forgotten', () => {
  fakeTime();
  const standIn = standIns();

  function blockStorage() {
    for (const method of ['getItem', 'setItem']) {
      standIn(Storage.prototype, method, () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      });
    }
  }

  for (const [why, attributes, prepare] of [
    ['no-storage', { 'no-storage': '' }],
    ['no-storage and a key', { 'no-storage': '', 'storage-key': 'game' }],
    ['blocked storage', {}, blockStorage],
  ]) {
    it(`stores nothing, and claims no first try, streak or best, with ${why}`, async () => {
      prepare?.();
      const game = await mountShort({ ...attributes, 'player-name': 'Ann' });
      if (prepare) await slowClick(part(game, 'notice-button'));
      await playTurns(game);
      expect(result(game)).to.not.match(/first|best|No\./);
      await openDaily(game);
      await playTurns(game);
      expect(result(game)).to.not.match(/first|best|Streak/);
      expect(text(part(game, 'mode-button', 'daily'))).to.equal('Daily');
      expect(await share(game)).to.include('Practice');
      expect(localStorage.length).to.equal(0);
    });
  }

  it('is stored from the moment that no-storage is removed', async () => {
    const game = await mountShort({ 'no-storage': '' });
    await playTurns(game, 1);
    game.noStorage = false;
    expect(save(await reload(game))).to.eql(save(game));
  });
});
