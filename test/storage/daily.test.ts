import { expect } from '@open-wc/testing';
import { addDays } from '../../src/storage/daily.js';
import { dailyStatus } from '../../src/storage/streaks.js';
import { firstTry } from '../../src/storage/history.js';
import { clearStatistics } from '../../src/storage/statistics.js';
import { statisticsOf } from '../../src/storage/counting.js';
import { historyOf } from '../../src/storage/history.js';
import { finish } from '../engine/support.js';
import { device, fakeTime, fixtureText, play, record, send, shortGame, shown } from './support.js';

describe('the daily history', () => {
  const setTime = fakeTime();
  const status = (data, date) => dailyStatus(historyOf(data).value, date);

  function playDay(data, date, total = 20, options = {}) {
    setTime(`${date}T12:00Z`);
    return play(data, total, { seed: `daily-${date}`, ...options });
  }

  function begin(data, date) {
    const game = shortGame(20, { seed: `daily-${date}` });
    game.engine.roll();
    return record(data, game);
  }

  it('keeps a streak alive until today has passed, across the end of a year', () => {
    const data = device();
    for (const date of ['2026-12-27', '2026-12-30', '2026-12-31', '2027-01-01']) playDay(data, date);
    expect(status(data, '2027-01-01')).to.eql({ done: true, inProgress: false, streak: 3, bestStreak: 3 });
    expect(status(data, '2027-01-02')).to.eql({ done: false, inProgress: false, streak: 3, bestStreak: 3 });
    expect(status(data, '2027-01-03')).to.eql({ done: false, inProgress: false, streak: 0, bestStreak: 3 });
  });

  it('counts a try that is finished after midnight, but none that is begun after it', () => {
    const data = device();
    setTime('2026-12-25T23:59Z');
    const game = begin(data, '2026-12-25');
    expect(status(data, '2026-12-25')).to.include({ done: false, inProgress: true });
    setTime('2026-12-26T00:10Z');
    finish(game.engine);
    record(data, game);
    play(data, 20, { seed: 'daily-2026-12-24' });
    expect(status(data, '2026-12-26')).to.eql({ done: false, inProgress: false, streak: 1, bestStreak: 1 });
  });

  it('counts neither practice nor a second try', () => {
    const data = device();
    playDay(data, '2026-12-24', 20, { practice: true });
    setTime('2026-12-25T08:00Z');
    begin(data, '2026-12-25');
    expect(playDay(data, '2026-12-25').practice).to.equal(true);
    expect(status(data, '2026-12-25')).to.eql({ done: false, inProgress: true, streak: 0, bestStreak: 0 });
  });

  it('takes over the days that statistics of format 1 had counted, and keeps them when those are cleared', async () => {
    const data = device({ 'game:statistics': await fixtureText('stored-statistics-long') });
    record(data, shortGame(20));
    statisticsOf(data).update(clearStatistics);
    expect(status(data, '2026-11-05')).to.eql({ done: true, inProgress: false, streak: 1, bestStreak: 3 });
    expect(historyOf(data).value.scores).to.have.length(4);
  });

  it('makes one streak of two devices, and on a day that both played keeps the game that ended first', () => {
    const [phone, laptop] = [device(), device()];
    playDay(phone, '2026-12-23');
    playDay(laptop, '2026-12-24');
    const first = playDay(laptop, '2026-12-25', 11);
    setTime('2026-12-25T18:00Z');
    play(phone, 30, { seed: 'daily-2026-12-25' });
    send(laptop, phone);
    expect(status(phone, '2026-12-25').streak).to.equal(3);
    expect(historyOf(phone).value.scores.at(-1).total).to.equal(11);
    expect(firstTry(historyOf(phone).value, 'daily-2026-12-25').id).to.equal(first.id);
    expect(shown(phone)).to.include({ games: 3, points: 51 });
  });

  it('counts a year of the same daily games on two busy devices once', () => {
    const [phone, laptop] = [device({}, ''), device({}, '')];
    for (let day = 0; day < 365; day++) {
      for (const data of [phone, laptop]) {
        playDay(data, addDays('2026-01-01', day));
        play(data, 5);
      }
    }
    send(laptop, phone);
    play(phone, 5);
    expect(shown(phone).games).to.equal(365 * 3 + 1);
  });

  it('stays bounded, and remembers the best streak for good', () => {
    const data = device({}, '');
    for (let day = 0; day < 1500; day += day < 9 ? 1 : 2) playDay(data, addDays('2020-01-01', day));
    expect(status(data, '2026-12-25').bestStreak).to.equal(10);
    expect([historyOf(data).value.runs.length, historyOf(data).value.scores.length]).to.eql([501, 400]);
  });
});
