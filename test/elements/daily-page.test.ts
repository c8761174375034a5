import { expect } from '@open-wc/testing';
import { messages as arabic } from '../../src/i18n/languages/ar.js';
import { addDays, dayOf } from '../../src/storage/daily.js';
import { byText, click, deep, focused, mount, openMenu, part, parts } from './support.js';
import { playTurns, press, text, until } from './support.js';

const KEY = { 'storage-key': 'game', coach: 'off' };

const figures = (game) =>
  Object.fromEntries(deep(game, 'dt').map((name) => [text(name), text(name.nextElementSibling)]));
const day = (game, date) => deep(game, `[data-date="${date}"]`)[0];
const seedOf = (game) => game.engine.toJSON().seed;

async function open(game, lang = 'en') {
  await openMenu(game);
  const label = lang === 'ar' ? arabic.dailyGame : 'Daily game';
  // By key, or a quick click on the button that comes up in its place would be half of a double tap.
  parts(game, 'panel-button')
    .find((button) => text(button).startsWith(label))
    .focus();
  await press('Enter');
  await until(() => deep(game, '[role=grid]')[0]);
}

describe('the daily page', () => {
  const today = dayOf(Date.now());
  const { now } = Date;
  afterEach(() => (Date.now = now));

  /** Moves the page's clock. A daily seed still has the real date. */
  function setTime(moment) {
    const shift = Date.parse(moment) - now();
    Date.now = () => now() + shift;
  }

  const storeHistory = (fields) =>
    localStorage.setItem(
      'game:history',
      JSON.stringify({ format: 1, dailyTries: [], runs: [], scores: [], left: [], ...fields }),
    );

  it("plays, resumes and shows today's game, which adds to the streak", async () => {
    storeHistory({ runs: [{ first: addDays(today, -2), last: addDays(today, -1) }] });
    const game = await mount({ ...KEY, rules: 'yatzy' });
    await open(game);
    expect(text(part(game, 'panel'))).to.include('Yatzy rules');
    expect(figures(game)).to.include({ Streak: '2', 'Best streak': '2' });
    await click(byText(game, 'Play today’s game'));
    expect([seedOf(game), part(game, 'panel')]).to.eql([`daily-${today}`, undefined]);
    await playTurns(game, 2);

    game.newGame();
    await open(game);
    await click(byText(game, 'Resume today’s game'));
    expect(game.engine.state.round).to.equal(3);
    await playTurns(game);
    const { total } = game.engine.state.cards[0];

    game.newGame();
    await open(game);
    expect(text(part(game, 'panel'))).to.include(`You scored ${total} points today.`);
    expect(figures(game)).to.include({ Streak: '3', 'Best streak': '3' });
    await click(byText(game, 'See today’s result'));
    expect(game.engine.state.cards[0].total).to.equal(total);
  });

  it('marks finished days, and plays an earlier one as practice, which counts for nothing', async () => {
    const scores = [{ date: '2024-03-05', total: 231, time: 1 }];
    storeHistory({ runs: [{ first: '2024-03-04', last: '2024-03-05' }], scores });
    setTime('2024-03-13T12:00Z');
    const game = await mount(KEY);
    await open(game);
    const names = ['04', '05', '06', '13'].map((date) => day(game, `2024-03-${date}`).getAttribute('aria-label'));
    expect(names).to.eql([
      'March 4, 2024: finished. Play as practice.',
      'March 5, 2024: 231 points. Play as practice.',
      'March 6, 2024: not finished. Play as practice.',
      'Today, March 13, 2024',
    ]);
    expect(text(day(game, '2024-03-05'))).to.include('231');
    expect(day(game, '2024-03-14').disabled).to.equal(true);
    await click(day(game, '2024-03-12'));
    expect(seedOf(game)).to.equal('daily-2024-03-12');
    await playTurns(game);
    expect(JSON.parse(localStorage.getItem('game:history')).scores).to.eql(scores);
    expect(localStorage.getItem('game:statistics')).to.equal(null);
  });

  for (const [lang, back, forward] of [
    ['en', 'ArrowLeft', 'ArrowRight'],
    ['ar', 'ArrowRight', 'ArrowLeft'],
  ]) {
    it(`is one Tab stop, with keys that move across months and stop at today (${lang})`, async () => {
      setTime('2024-03-31T12:00Z');
      const game = await mount({ ...KEY, lang });
      await until(() => deep(game, `[dir=${lang === 'ar' ? 'rtl' : 'ltr'}]`)[0]);
      await open(game, lang);
      day(game, '2024-03-31').focus();
      const visited = [];
      for (const key of [forward, 'PageUp', back, 'ArrowDown', 'ArrowUp', 'PageDown', 'PageDown']) {
        await press(key);
        visited.push(focused().dataset.date.slice(5));
      }
      expect(visited).to.eql(['03-31', '02-29', '02-28', '03-06', '02-28', '03-28', '03-31']);
      expect(deep(game, '[data-date][tabindex="0"]')).to.have.length(1);
      await press(back, 'Enter');
      expect(seedOf(game)).to.equal('daily-2024-03-30');
    });
  }

  it('turns months by button, up to this one', async () => {
    setTime('2024-01-10T12:00Z');
    const game = await mount(KEY, 304);
    await open(game);
    const months = [];
    for (const name of ['Previous month', 'Next month', 'Next month']) {
      await click(byText(game, name));
      months.push(text(deep(game, '#month')[0]));
    }
    expect(months).to.eql(['December 2023', 'January 2024', 'January 2024']);
    await expect(part(game, 'panel')).to.be.accessible();
  });

  it('counts down to midnight without announcing it, and then moves on to the next day', async () => {
    setTime('2024-03-31T20:55:00Z');
    const game = await mount(KEY);
    await open(game);
    const [timer] = deep(game, '[role=timer]');
    expect(text(timer)).to.match(/^03:0[45]:\d\d$/);
    expect(timer.closest('[aria-live]')).to.equal(null);
    setTime('2024-04-01T00:00:01Z');
    await until(() => text(timer).startsWith('23:59'));
    expect(deep(game, '[aria-current=date]')[0].dataset.date).to.equal('2024-04-01');
  });
});
