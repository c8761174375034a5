import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import {
  chooseFile,
  closePanel,
  exportGame,
  highScores,
  importGame,
  inPanel,
  KEY,
  openFiles,
  reload,
  SHORT,
  stored,
} from './flows.js';
import {
  catchConsole,
  click,
  deep,
  drawn,
  focused,
  heard,
  mount,
  part,
  playTurns,
  roll,
  text,
  until,
} from './support.js';

const PAGE = { ...KEY, rules: JSON.stringify(SHORT), coach: 'off' };

describe('what is stored', () => {
  fakeTime();
  catchConsole();

  for (const event of ['change', 'game-over']) {
    it(`has a result before yahtzee-${event} tells of it, so a new game at once loses nothing`, async () => {
      const game = await mount(PAGE);
      let total, snapshot;
      game.addEventListener(`yahtzee-${event}`, ({ detail: { state } }) => {
        if (state.status !== 'over') return;
        [total, snapshot] = [state.cards[0].total, stored()];
        game.newGame();
      });
      await playTurns(game);
      expect(await highScores(game)).to.eql([total]);
      game.remove();
      localStorage.clear();
      Object.assign(localStorage, snapshot);
      localStorage.removeItem('game');
      expect(await highScores(await mount(PAGE))).to.eql([total]);
    });
  }

  for (const [how, tell] of Object.entries({
    'is told': () => dispatchEvent(new StorageEvent('storage', { key: null })),
    'has missed it': () => {},
  })) {
    it(`stays cleared, when this tab ${how}`, async () => {
      const game = await mount({ ...PAGE, players: 'Ann', seed: 'daily' });
      await playTurns(game);
      await openMenu(game, 'Settings');
      await click(deep(game, '[name=runningTotals]')[0]);
      expect(localStorage['game:history']).to.include('daily-2031');
      localStorage.clear();
      tell();
      await slowClick(deep(game, '[name=manualRoll]')[0]);
      await closePanel(game);
      await slowClick(part(game, 'roll-button'));
      await playTurns(game);
      const { changedAt, ...settings } = JSON.parse(localStorage['game:settings']);
      expect([settings, Object.keys(changedAt)]).to.eql([{ format: 1, manualRoll: true }, ['manualRoll']]);
      expect(localStorage['game:history'] ?? '').to.not.include('daily-2031');
      expect(await highScores(game)).to.eql([game.engine.state.cards[0].total]);
    });
  }

  it('leaves the game playable if a setting has the wrong type', async () => {
    localStorage['game:settings'] = '{"format":1,"lang":{"toString":1}}';
    const game = await mount(PAGE);
    await roll(game);
    expect([game.engine.state.status, heard(game, 'error')[0].code]).to.eql(['playing', 'bad-save']);
  });

  it('shows no average of no cards', async () => {
    const tally = { rules: 'simple', games: 1, cards: 0, points: 200, bonuses: 0, yahtzees: 0, high: [], recent: [] };
    localStorage['game:statistics'] = JSON.stringify({ format: 1, tallies: [tally], counted: [], unreviewed: [] });
    const game = await mount(KEY);
    await openMenu(game, 'Statistics');
    expect(text(part(game, 'panel')))
      .to.include('Statistics')
      .and.not.match(/∞|NaN/);
  });

  it("doesn't pass to the next key when the page clears the key just before it sets that one", async () => {
    const game = await mount({ 'storage-key': 'ann' });
    await roll(game);
    game.storageKey = undefined;
    game.storageKey = 'bo';
    await drawn(game);
    expect([game.engine.state.status, localStorage.getItem('bo')]).to.eql(['ready', null]);
  });

  it('can be read back when the page gives a huge seed, which is reported', async () => {
    const attributes = { ...PAGE, seed: 'é'.repeat(500_000) };
    const game = await mount(attributes);
    await roll(game);
    expect(heard(game, 'error').map(({ code }) => code)).to.eql(['bad-attribute']);
    expect((await reload(game, attributes)).engine.state).to.eql(game.engine.state);
  });

  it('still opens with a long seed from before the limit, and leads on to a new game', async () => {
    const seed = 'x'.repeat(50_000);
    const moves = [{ type: 'roll', faces: [1, 2, 3, 4, 5] }];
    localStorage.game = JSON.stringify({ ...new YahtzeeEngine({ rules: SHORT }).toJSON(), seed, moves });
    const game = await mount(PAGE);
    expect(game.engine.state.dice).to.eql([1, 2, 3, 4, 5]);
    await playTurns(game);
    await roll(game);
    expect([game.engine.state.status, heard(game, 'error')]).to.eql(['playing', []]);
  });
});

describe('files', () => {
  fakeTime();
  catchConsole();

  const save = new YahtzeeEngine().toJSON();
  for (const [what, content] of Object.entries({
    'no JSON': '<html>',
    'other JSON': '[1]',
    newer: JSON.stringify({ ...save, format: 2 }),
    damaged: JSON.stringify({ ...save, moves: [{ type: 'score', category: 'ones' }] }),
  })) {
    it(`tell the player in their language, and the page the cause, of one that is ${what}`, async () => {
      const sentencesIn = async (lang) => {
        const game = await mount({ lang });
        await until(() => deep(game, `[lang=${lang}]`).length);
        await openFiles(game);
        await chooseFile(game, content);
        const shown = text(focused());
        const [{ code, message }] = heard(game, 'error');
        expect(code).to.equal('bad-save');
        expect(message).to.have.length.above(10);
        expect(shown).to.not.include(message);
        game.remove();
        return shown.split(/(?<=\.) /);
      };
      const [english, german] = [await sentencesIn('en'), await sentencesIn('de')];
      expect(english[0]).to.include('can’t be opened');
      expect(german.filter((sentence) => english.includes(sentence))).to.eql([]);
    });
  }

  it('can be copied by hand where a download is blocked, and opened elsewhere', async () => {
    const game = await mount();
    await playTurns(game, 2);
    const file = await exportGame(game);
    const { value } = deep(part(game, 'panel'), 'textarea')[0];
    expect(value).to.equal(file);
    await click(inPanel(game, 'Close'));
    const other = await reload(game, {});
    await importGame(other, value);
    await drawn(other);
    expect(other.engine.state).to.eql(game.engine.state);
  });
});
