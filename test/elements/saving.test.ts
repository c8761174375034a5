import { expect } from '@open-wc/testing';
import {
  catchConsole,
  click,
  drawn,
  faces,
  heard,
  mount,
  openMenu,
  part,
  parts,
  playTurns,
  roll,
  text,
  until,
} from './support.js';

const KEY = { 'storage-key': 'game' };
const fixtureText = async (name) => (await fetch(`/test/fixtures/${name}.json`)).text();

/** Takes the game away and brings a new element, as a reload does. */
async function reload(game, attributes = {}) {
  game.remove();
  return mount({ ...KEY, ...attributes });
}

describe('saving', () => {
  catchConsole();

  it('gives no free roll for a reload during one', async () => {
    const game = await mount({ ...KEY, 'roll-duration': 60000 });
    await roll(game);
    const again = await mount(KEY);
    expect([faces(again), again.engine.state.rollsLeft]).to.eql([game.engine.state.dice, 2]);
  });

  it('lets a started save win over new attributes, which wait for the next game', async () => {
    const game = await mount({ ...KEY, rules: 'yacht' });
    await roll(game);
    const again = await reload(game, { rules: 'yatzy' });
    expect(again.engine.rules.id).to.equal('yacht');
    await playTurns(again);
    await roll(again);
    expect(again.engine.rules.id).to.equal('yatzy');
  });

  it('lets new attributes win over a save that is not started', async () => {
    const game = await mount({ ...KEY, rules: 'yacht' });
    game.newGame();
    expect((await reload(game, { rules: 'yatzy' })).engine.rules.id).to.equal('yatzy');
  });

  it('restores a finished game without ending it again', async () => {
    const game = await mount(KEY);
    await playTurns(game);
    const again = await reload(game);
    await until(() => part(again, 'result'));
    expect(heard(again, 'game-over')).to.be.empty;
  });

  for (const [what, act] of [
    ['move', (game) => game.engine.roll()],
    ['new game', (game) => game.newGame()],
  ]) {
    it(`drops a stale tab's ${what} for the newer play`, async () => {
      const [one, stale] = [await mount(KEY), await mount(KEY)];
      await playTurns(one, 2);
      const stored = localStorage.getItem('game');
      act(stale);
      expect(localStorage.getItem('game')).to.equal(stored);
      expect(stale.engine.state).to.eql(one.engine.state);
      expect(heard(stale, 'roll')).to.be.empty;
    });
  }

  it('keeps each key its own game when the key changes', async () => {
    const game = await mount(KEY);
    await playTurns(game, 2);
    game.storageKey = 'other';
    expect(game.engine.state.status).to.equal('ready');
    await playTurns(game, 5);
    game.storageKey = 'game';
    expect(game.engine.state.round).to.equal(3);
  });

  it('puts an engine that is set right after a new key under that key', async () => {
    const game = await mount(KEY);
    await playTurns(game, 2);
    const other = await mount();
    await playTurns(other, 5);
    Object.assign(game, { storageKey: 'other', engine: other.engine });
    expect(game.engine.state.round).to.equal(6);
    expect((await reload(game)).engine.state.round).to.equal(3);
  });

  it('sets a damaged save aside for a game that is not in the page yet', async () => {
    localStorage.setItem('game', 'damaged');
    const game = Object.assign(document.createElement('yahtzee-game'), { storageKey: 'game' });
    expect(game.engine.state.status).to.equal('ready');
    await until(() => localStorage.getItem('game:unreadable-1') === 'damaged');
  });

  it('leaves stored switches aside where there is no menu to change them', async () => {
    localStorage.setItem('game:settings', '{"format":1,"scorePad":true}');
    expect(parts(await mount(KEY), 'pad-key')).to.have.length(6);
    expect(parts(await mount({ ...KEY, 'no-menu': '' }), 'pad-key')).to.be.empty;
  });

  it('starts to store a game in hand when it gets a key', async () => {
    const game = await mount();
    await playTurns(game, 2);
    game.storageKey = 'game';
    await drawn(game);
    expect((await reload(game)).engine.state.round).to.equal(3);
  });

  for (const [what, damaged, cause] of [
    ['an unreadable save', '{"format":1,"ru', 'not JSON'],
    ['a newer save', '{"format":2}', 'newer'],
  ]) {
    it(`sets ${what} aside, beside any earlier one, and saves the new game`, async () => {
      localStorage.setItem('game', damaged);
      localStorage.setItem('game:unreadable-1', 'earlier');
      const game = await mount(KEY);
      game.engine.roll();
      await until(() => heard(game, 'error').length && part(game, 'notice'));
      expect(heard(game, 'error').map(({ code }) => code)).to.eql(['bad-save']);
      expect(heard(game, 'error')[0].message).to.include(cause);
      expect([1, 2].map((copy) => localStorage.getItem(`game:unreadable-${copy}`))).to.eql(['earlier', damaged]);
      expect((await reload(game)).engine.state).to.eql(game.engine.state);
    });
  }

  it('sets damaged settings and statistics aside too', async () => {
    localStorage.setItem('game:settings', '[');
    localStorage.setItem('game:statistics', '{"format":1,"tallies":[{}]}');
    const game = await mount(KEY);
    await playTurns(game);
    await until(() => heard(game, 'error').length === 2);
    expect(localStorage.getItem('game:settings:unreadable-1')).to.equal('[');
    expect(localStorage.getItem('game:statistics:unreadable-1')).to.include('tallies');
    await until(() => localStorage.getItem('game:statistics')?.includes('"number":1'));
  });

  describe('with storage full', () => {
    const { setItem } = Storage.prototype;
    const fill = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      };
    };
    afterEach(() => (Storage.prototype.setItem = setItem));

    it("never overwrites an unreadable save that it couldn't copy", async () => {
      localStorage.setItem('game', 'precious');
      fill();
      const game = await mount(KEY);
      await until(() => heard(game, 'error').length);
      Storage.prototype.setItem = setItem;
      await playTurns(game, 2);
      expect(Object.values(localStorage)).to.include('precious');
    });
  });

  it('opens a game, settings and statistics of format 1', async () => {
    localStorage.setItem('game', await fixtureText('stored-game'));
    localStorage.setItem('game:settings', await fixtureText('stored-settings'));
    localStorage.setItem('game:statistics', await fixtureText('stored-statistics'));
    const game = await mount(KEY);
    await until(() => text(part(game, 'roll-button')) !== 'Roll');
    expect(parts(game, 'player').map(text)).to.eql(['Ann 5', 'Bo 1']);
    expect(text(part(game, 'grand-total')), 'running totals').to.equal('5');
    await openMenu(game);
    await click(parts(game, 'panel-button')[2]);
    await until(() => text(part(game, 'panel')).includes('Ann'));
    expect([...part(game, 'panel').querySelectorAll('dd')].slice(0, 3).map(text)).to.eql(['2', '170,3', '192']);
    expect(heard(game, 'error')).to.be.empty;
  });
});
