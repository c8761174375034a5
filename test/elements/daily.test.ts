import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, pass, slowClick, until } from './fake-time.js';
import {
  closePanel,
  exportGame,
  highScores,
  importGame,
  inPanel,
  KEY,
  nameFields,
  openDaily,
  reload,
  resume,
  shared,
  SHORT,
  startFromMenu,
  status,
} from './flows.js';
import { click, drawn, emptyStorage, mount, part, parts, playTurns, roll, text } from './support.js';

const TODAY = 'daily-2031-03-14';
const PAGE = { ...KEY, rules: JSON.stringify(SHORT) };
const DAILY_PAGE = { ...PAGE, seed: 'daily' };
const HOUR = 3_600_000;
const total = (game) => game.engine.state.cards[0].total;

async function takeHint(game) {
  await slowClick(part(game, 'hint-button'));
  await until(() => game.engine.toJSON().assisted);
}

describe('the first try at the daily game', () => {
  emptyStorage();
  fakeTime('2031-03-14T23:00:00');

  it("isn't dropped unasked where nothing would bring it back", async () => {
    const game = await mount({ ...DAILY_PAGE, hide: 'daily' });
    await playTurns(game, 1);
    await openMenu(game, 'New game');
    await slowClick(inPanel(game, 'Start'));
    expect([game.engine.toJSON().seed, !!inPanel(game, 'Drop it and go on')]).to.eql([TODAY, true]);
  });

  for (const [what, attributes, prepare] of [
    ['was chosen and never rolled', PAGE, openDaily],
    ['was the one game of a contest', { ...DAILY_PAGE, 'one-game': '' }, (game) => playTurns(game)],
  ]) {
    it(`gives way to the next day's at midnight if it ${what}`, async () => {
      const game = await mount(attributes);
      await prepare(game);
      await pass(HOUR + 1000);
      expect([game.engine.toJSON().seed, game.engine.state.status]).to.eql(['daily-2031-03-15', 'ready']);
    });
  }

  for (const [what, turns] of Object.entries({ resumes: 2, 'shows its result': Infinity })) {
    it(`${what} after another game and a reload`, async () => {
      let game = await mount(PAGE);
      await openDaily(game);
      await playTurns(game, turns);
      const first = game.engine.toJSON();
      await startFromMenu(game);
      await playTurns(game, 1);
      game = await reload(game, PAGE);
      await openDaily(game);
      expect(game.engine.toJSON()).to.eql(first);
      expect(first.seed).to.equal(TODAY);
      expect(status(game)).to.not.include('Practice');
    });
  }

  it('resumes with no-storage too, for the visit', async () => {
    const game = await mount({ 'no-storage': '' });
    await openDaily(game);
    await roll(game);
    const first = game.engine.toJSON();
    await startFromMenu(game);
    await openDaily(game);
    expect(game.engine.toJSON()).to.eql(first);
  });

  for (const [what, turns] of Object.entries({ finished: Infinity, dropped: 2 })) {
    it(`makes practice of a try that follows it, once ${what}`, async () => {
      let game = await mount(DAILY_PAGE);
      await playTurns(game, turns);
      const first = game.engine.toJSON();
      const high = await highScores(game);
      game.newGame();
      await playTurns(game, 1);
      game = await reload(game, DAILY_PAGE);
      expect(status(game)).to.include('Practice');
      await playTurns(game);
      expect(await shared(game)).to.include('Practice');
      expect(await highScores(game)).to.eql(high);
      await openDaily(game);
      // The practice has shown the dice that an unfinished first try has yet to roll.
      expect(game.engine.toJSON()).to.eql(turns === Infinity ? first : { ...first, assisted: true });
    });
  }

  describe('after an import of its own earlier export', () => {
    /** Exports after a roll, writes a box, and imports the file. */
    async function openCopy() {
      const game = await mount(PAGE);
      await openDaily(game);
      await roll(game);
      const file = await exportGame(game);
      await closePanel(game);
      await playTurns(game, 1);
      const backup = await game.exportData();
      await importGame(game, file);
      return { game, backup };
    }

    it('is assisted once the copy has been played ahead, whatever is restored later', async () => {
      const { game, backup } = await openCopy();
      await playTurns(game);
      await game.importData(backup);
      await openDaily(game);
      expect(status(game)).to.include('Round 2').and.include('Assisted');
      await playTurns(game);
      expect(await shared(game)).to.include('Assisted');
      expect(await highScores(game)).to.eql([]);
    });

    it('is unmarked if the copy has shown nothing new', async () => {
      const { game } = await openCopy();
      game.engine.roll();
      await openDaily(game);
      expect(status(game))
        .to.include('Round 2')
        .and.not.match(/Assisted|Practice/);
    });
  });

  it('like any game that waits, is assisted once a copy has been played ahead', async () => {
    const game = await mount(PAGE);
    await roll(game);
    const file = await exportGame(game);
    await closePanel(game);
    await playTurns(game, 1);
    await openDaily(game);
    await importGame(game, file);
    await playTurns(game);
    await resume(game, /Solo/);
    expect(status(game)).to.include('Round 2').and.include('Assisted');
  });

  for (const [what, isCopy] of Object.entries({ 'an earlier first try': false, 'its earlier ending': true })) {
    it(`is practice as soon as a backup brings ${what}`, async () => {
      const [phone, laptop] = [await mount({ ...DAILY_PAGE, 'storage-key': 'phone' }), await mount(DAILY_PAGE)];
      await playTurns(phone, 1);
      if (isCopy) await laptop.importData(await phone.exportData());
      await playTurns(phone);
      await pass(1000);
      laptop.engine.roll();
      await playTurns(laptop, 1);
      laptop.engine.roll();
      laptop.engine.roll();
      await playTurns(laptop);
      expect(await shared(laptop)).to.not.include('Practice');
      await laptop.importData(await phone.exportData());
      await pass(1000);
      expect(await shared(laptop)).to.include('Practice');
    });
  }

  it('is shared unmarked, and is on the high scores', async () => {
    const game = await mount(DAILY_PAGE);
    await playTurns(game);
    expect(await shared(game)).to.not.match(/Practice|Assisted/);
    expect(await highScores(game)).to.eql([total(game)]);
  });

  it("can't be typed on the score pad", async () => {
    const game = await mount({ ...DAILY_PAGE, 'score-pad': '' });
    for (const box of SHORT.categories) {
      game.engine.enter([6, 6, 6, 6, 6]);
      game.engine.score(box);
    }
    await drawn(game);
    expect(status(game)).to.include('Practice');
    expect(await shared(game)).to.include('Practice');
    expect(await highScores(game)).to.eql([]);
  });

  for (const [which, attributes] of Object.entries({ daily: DAILY_PAGE, ordinary: PAGE })) {
    it(`like any ${which} game, can't shed a hint by an import of an earlier export`, async () => {
      const game = await mount(attributes);
      await roll(game);
      const file = await exportGame(game);
      await closePanel(game);
      await takeHint(game);
      await importGame(game, file);
      await playTurns(game);
      expect(status(game)).to.match(/Practice|Assisted/);
      expect(await highScores(game)).to.eql([]);
    });
  }

  for (const [what, turns] of Object.entries({ 'under way': 1, finished: Infinity })) {
    it(`is still the first when its own latest export is imported, ${what}`, async () => {
      const game = await mount(DAILY_PAGE);
      await playTurns(game, turns);
      const file = await exportGame(game);
      await closePanel(game);
      await importGame(game, file);
      expect(status(game)).to.not.include('Practice');
    });
  }

  it("can still be opened after a look at a friend's finished game", async () => {
    const friends = new YahtzeeEngine({ rules: SHORT, seed: TODAY, players: ['Bo'] });
    for (const box of SHORT.categories) {
      friends.roll();
      friends.score(box);
    }
    const game = await mount(PAGE);
    await importGame(game, JSON.stringify(friends));
    await openDaily(game);
    expect(game.engine.state.status).to.equal('ready');
  });

  for (const [where, attributes] of Object.entries({ 'the menu': PAGE, 'the page': DAILY_PAGE })) {
    it(`from ${where} can be finished after midnight and a reload, under its own date`, async () => {
      let game = await mount(attributes);
      if (!attributes.seed) await openDaily(game);
      expect(status(game)).to.include('Mar 14, 2031');
      await playTurns(game, 1);
      await pass(2 * HOUR);
      game = await reload(game, attributes);
      expect([game.engine.toJSON().seed, game.engine.state.round]).to.eql([TODAY, 2]);
      await playTurns(game);
      expect(status(game)).to.include('Mar 14, 2031').and.not.include('Practice');
      expect(await highScores(game)).to.eql([total(game)]);
    });
  }

  it('keeps its result on screen at midnight', async () => {
    const game = await mount(DAILY_PAGE);
    await playTurns(game);
    await pass(2 * HOUR);
    expect(await shared(game)).to.include('2031-03-14');
  });

  it('leaves the score pad on for the games after it', async () => {
    let game = await mount(PAGE);
    await openMenu(game);
    await click([...part(game, 'panel').querySelectorAll('label')].find((label) => /Score pad/.test(text(label))));
    await closePanel(game);
    await openDaily(game);
    expect(parts(game, 'pad-key')).to.have.length(0);
    await playTurns(game);
    game = await reload(game, PAGE);
    await startFromMenu(game);
    expect(parts(game, 'pad-key')).to.have.length(6);
  });

  it("leaves the family's names in the New game form", async () => {
    let game = await mount(PAGE);
    game.engine = new YahtzeeEngine({ players: ['Ann', 'Bo', 'Cy'] });
    await openDaily(game);
    await playTurns(game);
    game = await reload(game, PAGE);
    await openMenu(game, 'New game');
    expect(nameFields(game).map(({ value }) => value)).to.eql(['Ann', 'Bo', 'Cy']);
  });
});
