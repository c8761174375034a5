import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, pass, sleepThrough, slowClick } from './fake-time.js';
import {
  closePanel,
  exportGame,
  highScores,
  importGame,
  inPanel,
  KEY,
  message,
  nameFields,
  openDaily,
  reload,
  resume,
  shared,
  SHORT,
  startFromMenu,
  status,
  stored,
} from './flows.js';
import { click, drawn, focused, mount, part, parts, playTurns, roll, text, until } from './support.js';
import { endAnimations, mountShort, result, save, share, standIns, total } from './table.js';

const TODAY = 'daily-2031-03-14';
const PAGE = { ...KEY, rules: JSON.stringify(SHORT) };
const DAILY_PAGE = { ...PAGE, seed: 'daily' };
const KEYLESS_PAGE = { rules: PAGE.rules, coach: 'off', seed: 'daily' };
const HOUR = 3_600_000;

async function takeHint(game) {
  await slowClick(part(game, 'hint-button'));
  await until(() => game.engine.toJSON().assisted);
}

describe('a page with the daily game', () => {
  fakeTime('2031-03-14T23:00:00');
  const standIn = standIns();
  const TOMORROW = 'daily-2031-03-15';

  async function comeBackTomorrow(game) {
    game.remove();
    await pass(2 * HOUR);
    return mountShort({ seed: 'daily' });
  }

  it('has the same dice for everybody, and no undo', async () => {
    const [one, two] = [await mount({ seed: 'daily' }), await mount({ seed: ' Daily' })];
    for (const game of [one, two]) await playTurns(game, 2);
    await roll(one);
    await roll(two);
    expect(parts(one, 'undo-button')).to.eql([]);
    expect(one.engine.state).to.eql(two.engine.state);
    expect(save(one).seed).to.equal(TODAY);
  });

  it("resumes today's, remembers its result, and knows a replay", async () => {
    let game = await mountShort({ seed: 'daily' });
    await playTurns(game, 2);
    game = await reload(game, KEYLESS_PAGE);
    expect(game.engine.state.round).to.equal(3);
    await playTurns(game);
    game = await reload(game, KEYLESS_PAGE);
    expect(result(game)).to.include('Streak 1');
    game.newGame();
    await playTurns(game);
    expect(status(game)).to.include('Practice');
  });

  it("drops yesterday's finished game for today's", async () => {
    const game = await mountShort({ seed: 'daily' });
    await playTurns(game);
    const next = await comeBackTomorrow(game);
    expect([next.engine.state.status, save(next).seed]).to.eql(['ready', TOMORROW]);
    await roll(next);
    expect(stored()['yahtzee:/#/1']).to.include(TOMORROW);
  });

  it("resumes yesterday's unfinished game, and then starts today's", async () => {
    const game = await mountShort({ seed: 'daily' });
    await playTurns(game, 1);
    const next = await comeBackTomorrow(game);
    expect(save(next)).to.eql(save(game));
    expect(status(next)).to.include('Round 2').and.include('Mar 14, 2031').and.not.include('Practice');
    await playTurns(next);
    await slowClick(part(next, 'roll-button'));
    expect(save(next).seed).to.equal(TOMORROW);
  });

  for (const [what, turns] of Object.entries({ 'drops it unplayed': 0, 'keeps it with a written box': 1 })) {
    it(`finds yesterday's next game, and ${what}`, async () => {
      const game = await mount(DAILY_PAGE);
      await playTurns(game);
      await slowClick(part(game, 'roll-button'));
      await playTurns(game, turns);
      game.remove();
      await pass(2 * HOUR);
      expect(save(await mount(DAILY_PAGE)).seed === TOMORROW).to.equal(!turns);
    });
  }

  it("rolls the new day's dice after a night in which no timer ran", async () => {
    const game = await mount({ seed: 'daily' });
    sleepThrough(2 * HOUR);
    await roll(game);
    expect(save(game).seed).to.equal(TOMORROW);
  });

  it("doesn't start it again from the menu while it is under way", async () => {
    const game = await mount({ seed: 'daily' });
    await playTurns(game, 2);
    await openDaily(game);
    expect([game.engine.state.round, parts(game, 'panel')]).to.eql([3, []]);
  });

  it('copies a short result', async () => {
    const game = await mount({ seed: 'daily', 'player-name': 'Ann' });
    await playTurns(game);
    await until(() => result(game).includes('Expert’s score'));
    const lines = (await share(game)).split('\n');
    expect(lines.slice(0, 2)).to.eql(['Yahtzee daily game, 2031-03-14 (Simple rules)', `Final score: ${total(game)}`]);
    expect(lines[2]).to.match(/^[🟩🟨🔻]{13}$/u);
    await until(() => message(game).includes('Result copied.'));
  });

  it('shows the result to copy where the clipboard is refused', async () => {
    standIn(navigator, 'clipboard', { writeText: () => Promise.reject(new Error('denied')) });
    const game = await mountShort({ seed: 'daily', 'player-name': 'Ann' });
    await playTurns(game);
    endAnimations(game);
    await click(part(game, 'share-button'));
    await until(() => focused().value?.includes('Final score'));
  });
});

describe('the first try at the daily game', () => {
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
    await openMenu(game, 'Settings');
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
