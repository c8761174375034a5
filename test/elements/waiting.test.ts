import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, pass, slowClick } from './fake-time.js';
import { closePanel, inPanel, KEY, openDaily, openWaiting, resume, SHORT, startFromMenu, status } from './flows.js';
import { deep, part, playTurns, text } from './support.js';
import { chooseMode, fixtureJSON, mountShort, save } from './table.js';

const DAY = 86_400_000;
const PAGE = { ...KEY, 'player-name': 'Ann' };
const plain = (words) => words.replace(/[\u2066-\u2069]/g, '');

async function listed(game) {
  const entries = (await openWaiting(game)).map((button) => plain(text(button)));
  await closePanel(game);
  return entries;
}

async function discardFirst(game, answer = 'Discard') {
  await openWaiting(game);
  await slowClick(deep(game, '[aria-label^=Discard]')[0]);
  await slowClick(inPanel(game, answer));
  await closePanel(game);
}

async function reload(game) {
  game.remove();
  return mountShort(PAGE);
}

/** Leaves today's daily game after one box, and lets the day pass. */
async function leaveDaily(game) {
  await openDaily(game);
  await playTurns(game, 1);
  await startFromMenu(game);
  await pass(DAY);
}

async function calendarDay(game, date) {
  await openMenu(game, 'Daily game');
  return deep(game, `[data-date="${date}"]`)[0];
}

describe('the games that wait', () => {
  fakeTime();

  it('say their kind, their players and their day, the latest first', async () => {
    const game = await mountShort(PAGE);
    for (const players of [['Ann'], ['Ann', 'Bo'], ['Ann', { computer: 'easy' }]]) {
      game.engine = new YahtzeeEngine({ rules: SHORT, players });
      game.engine.roll();
      await openDaily(game);
      await pass(DAY);
    }
    expect(await listed(await reload(game))).to.eql([
      'Computer · Ann and Easy bot · Mar 16, 2031 Resume: Round 1 of 3 (House rules)',
      'Local · Ann and Bo · Mar 15, 2031 Resume: Round 1 of 3 (House rules)',
      'Solo · Ann · Mar 14, 2031 Resume: Round 1 of 3 (House rules)',
    ]);
  });

  it('are discarded only after a question, and for good', async () => {
    const game = await mountShort(PAGE);
    await playTurns(game, 1);
    await openDaily(game);
    await discardFirst(game, 'Cancel');
    expect(await listed(game)).to.have.length(1);
    await discardFirst(game);
    expect(await listed(await reload(game))).to.eql([]);
  });

  it('are all kept, however many there are, and go into a backup', async () => {
    const games = Array.from({ length: 100 }, (_, seed) => {
      const engine = new YahtzeeEngine({ rules: SHORT, seed });
      engine.roll();
      return engine.toJSON();
    });
    localStorage.setItem('game:waiting', JSON.stringify({ format: 1, games }));
    const game = await mountShort(PAGE);
    await playTurns(game, 1);
    await openDaily(game);
    const other = await mountShort();
    await other.importData(await game.exportData());
    expect((await other.exportData()).waiting).to.have.length(101);
  });

  it('open with their dates from storage, as does a daily game that was begun late', async () => {
    const { waiting, history } = await fixtureJSON('stored-waiting-dated');
    localStorage.setItem('game:waiting', JSON.stringify(waiting));
    localStorage.setItem('game:history', JSON.stringify(history));
    const game = await mountShort(PAGE);
    expect(await listed(game)).to.eql([
      'Daily · Mar 13, 2031 Resume: Round 1 of 13 (Simple rules)',
      'Challenge from Bo · Ann · Mar 10, 2031 Resume: Round 1 of 13 (Simple rules)',
    ]);
    expect((await calendarDay(game, '2031-03-13')).ariaLabel).to.not.include('still counts');
  });

  describe("yesterday's unfinished daily game", () => {
    for (const [where, open] of Object.entries({
      'the menu': (game) => resume(game, /^Daily · .?Ann.? · Mar 14, 2031/),
      'the calendar': async (game) => {
        const day = await calendarDay(game, '2031-03-14');
        expect(day.ariaLabel).to.equal('March 14, 2031: unfinished. Finish it, and it still counts.');
        expect(text(part(game, 'panel'))).to.include('Mar 14, 2031: unfinished.');
        await slowClick(day);
      },
    })) {
      it(`is offered in ${where}, and still counts`, async () => {
        let game = await mountShort(PAGE);
        await leaveDaily(game);
        game = await reload(game);
        await open(game);
        expect(status(game)).to.include('Round 2').and.not.include('Practice');
        expect(await listed(game)).to.eql([]);
        await playTurns(game);
        expect(part(game, 'mode-button', 'daily').ariaLabel).to.equal('Daily, a streak of 1 day');
      });
    }

    it('can be discarded, which leaves that day to practice', async () => {
      const game = await mountShort(PAGE);
      await leaveDaily(game);
      await discardFirst(game);
      expect(await listed(game)).to.eql([]);
      await slowClick(await calendarDay(game, '2031-03-14'));
      expect(status(game)).to.include('Round 1').and.include('Practice');
    });

    it('goes on waiting after many later daily games', async () => {
      const game = await mountShort(PAGE);
      await leaveDaily(game);
      for (let day = 0; day < 4; day++) {
        await chooseMode(game, 'daily');
        await playTurns(game);
        await pass(DAY);
      }
      await resume(game, /Mar 14, 2031/);
      expect([save(game).seed, game.engine.state.round]).to.eql(['daily-2031-03-14', 2]);
    });
  });
});
