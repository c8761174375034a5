import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { clearStatistics, hasHighScore, placeOf } from '../../src/storage/statistics.js';
import { statisticsOf } from '../../src/storage/counting.js';
import { finish } from '../engine/support.js';
import { device, facesFor, fakeTime, fixtureText, gameOf, play, record, send } from './support.js';
import { SHORT, SHORT_KEY, shortGame, shown } from './support.js';

const totals = (scores) => scores.map(({ total }) => total);
const place = (data, game, seat = 0) => placeOf(statisticsOf(data).value, game, seat);

function padGame(total, id) {
  const engine = new YahtzeeEngine({ rules: SHORT });
  engine.enter(facesFor(total));
  engine.score('chance');
  return gameOf(engine, { id });
}

describe('counting games', () => {
  fakeTime();

  it('keeps people apart, and their wins, losses and ties against each level', () => {
    const data = device();
    const players = ['Ann', { computer: 'easy' }, 'Bo', { computer: 'expert' }, { computer: 'easy' }];
    play(data, [20, 10, 12, 20, 15], { players });
    play(data, [9, 30], { players: ['Bo', 'Ann'] });
    expect(shown(data)).to.include({ games: 2, cards: 4, points: 71 });
    expect(shown(data, SHORT_KEY, 'Ann')).to.deep.include({
      points: 50,
      versus: { easy: { wins: 1, losses: 0, ties: 0 }, expert: { wins: 0, losses: 0, ties: 1 } },
    });
    expect(shown(data, SHORT_KEY, 'Bo').versus.easy).to.eql({ wins: 0, losses: 1, ties: 0 });
  });

  it('writes nothing for a game that has been counted, or for practice', () => {
    const data = device();
    const game = play(data, 20);
    const { writes } = data.area;
    record(data, game);
    play(data, 30, { practice: true });
    expect(data.area.writes).to.equal(writes);
  });

  it('counts a game from a link, but gives it no high score and no place', () => {
    const data = device();
    const game = play(data, 30, { challenge: { name: 'Bo', total: 9, assisted: false } });
    expect(shown(data)).to.deep.include({ games: 1, high: [] });
    expect(place(data, game)).to.equal(undefined);
  });

  it('replaces the result of a corrected score-pad game, also when it is corrected back', () => {
    const data = device();
    for (const total of [20, 25, 20]) {
      record(data, padGame(total, 'pad'));
      expect([shown(data).games, shown(data).points, totals(shown(data).high)]).to.eql([1, total, [total]]);
    }
  });

  it('moves a result to a name that is corrected after the end', () => {
    const data = device();
    const game = play(data, 20, { players: ['Anm'] });
    game.engine.rename(0, 'Ann');
    record(data, game);
    expect(['Anm', 'Ann'].map((name) => shown(data, SHORT_KEY, name).cards)).to.eql([0, 1]);
  });

  it('takes an undone game off the high scores, and goes on counting it', () => {
    const data = device();
    const game = play(data, 20);
    expect(hasHighScore(statisticsOf(data).value, game.id)).to.equal(true);
    game.engine.undo();
    record(data, game);
    expect(hasHighScore(statisticsOf(data).value, game.id)).to.equal(false);
    expect(shown(data)).to.deep.include({ games: 1, high: [] });
  });

  it('stays bounded with ever new names and devices, and loses no card to the names', () => {
    const data = device({}, '');
    const size = () => JSON.stringify(statisticsOf(data).value).length;
    for (let count = 0; count < 600; count++) play(data, 5 + (count % 26), { players: [`Guest ${count}`] });
    const sizeBefore = size();
    for (let count = 600; count < 1200; count++) play(data, 5 + (count % 26), { players: [`Guest ${count}`] });
    expect(size()).to.be.below(sizeBefore * 1.05);
    expect(shown(data).cards).to.equal(1200);

    for (let count = 0; count < 120; count++) {
      const other = device({}, '');
      play(other, 5);
      send(other, data);
    }
    for (let count = 0; count < 200; count++) play(data, 5);
    expect(statisticsOf(data).value.ledgers).to.have.length(101);
  });
});

describe('the place of a game', () => {
  fakeTime();

  it("is among that person's own games, and a first game or an equal best is no new best", () => {
    const data = device();
    const next = (total) => place(data, play(data, [total, 30], { players: ['Ann', 'Bo'] }));
    expect([20, 25, 25, 10].map(next)).to.eql([
      { place: 1, of: 1, isNewBest: false },
      { place: 1, of: 2, isNewBest: true },
      { place: 1, of: 3, isNewBest: false },
      { place: 4, of: 4, isNewBest: false },
    ]);
  });

  it('is true after far more games than are kept', () => {
    const data = device({}, '');
    const all = [];
    for (let count = 0; count < 700; count++) {
      const total = 5 + ((count * count + 3 * count) % 23);
      all.push(total);
      const expected = { place: all.filter((other) => other > total).length + 1, of: all.length };
      expect(place(data, play(data, total))).to.include(expected);
    }
  });

  it('is none for a computer, or for an assisted, practice or unfinished game', () => {
    const data = device();
    const assisted = shortGame(20);
    assisted.engine.markAssisted();
    finish(assisted.engine);
    const games = [record(data, assisted), play(data, 20, { practice: true }), shortGame(20)];
    expect(games.map((game) => place(data, game))).to.eql([undefined, undefined, undefined]);
    expect(place(data, play(data, [9, 9], { players: ['Ann', { computer: 'easy' }] }), 1)).to.equal(undefined);
  });
});

describe('statistics of format 1', () => {
  fakeTime();
  const score = ({ seat, name, time, total }) => [seat, name, time, total];

  // The released build wrote both. The long one has more games than format 1 lists.
  for (const name of ['stored-statistics', 'stored-statistics-long']) {
    it(`${name} shows all that it did, also on two devices that are merged`, async () => {
      const text = await fixtureText(name);
      const old = JSON.parse(text);
      const [one, two] = [device({ 'game:statistics': text }), device({ 'game:statistics': JSON.stringify(old) })];
      const expectAllThere = () => {
        for (const { rules, high, recent, ...sums } of old.tallies) {
          const now = shown(one, rules);
          expect(now).to.include(sums);
          expect(now.high.map(score)).to.eql(high.map(score));
          expect(now.recent.map(score)).to.eql(recent.map(score));
          expect(now.recent.map(({ lost }) => lost)).to.eql(recent.map(({ lost }) => lost));
        }
      };
      expectAllThere();
      expect(statisticsOf(one).value.unreviewed).to.eql(old.unreviewed);
      // These push the migrated games into the archive.
      for (let count = 0; count < 210; count++) play(two, 9, { players: ['Zed'] });
      send(two, one);
      old.tallies = old.tallies.filter(({ rules }) => rules !== SHORT_KEY);
      expectAllThere();
      expect(one.area.problems).to.eql([]);
    });
  }

  it("doesn't count a game again that it had counted, or cleared", async () => {
    const text = await fixtureText('stored-statistics-long');
    const data = device({ 'game:statistics': text });
    const before = statisticsOf(data).value;
    play(data, 9, { id: JSON.parse(text).counted[0] });
    expect(statisticsOf(data).value).to.equal(before);

    const cleared = device({ 'game:statistics': '{"format":1,"tallies":[],"counted":["old"],"unreviewed":[]}' });
    play(cleared, 9, { id: 'old' });
    expect(shown(cleared).games).to.equal(0);
  });

  it('gives a place only where the totals that it kept decide it', async () => {
    const data = device({ 'game:statistics': await fixtureText('stored-statistics-long') });
    const next = (roller) => place(data, record(data, gameOf(finish(new YahtzeeEngine({ roller })))));
    expect(next(({ round }) => Math.min(round, 6))).to.eql({ place: 1, of: undefined, isNewBest: true });
    expect(next(({ index }) => [1, 1, 2, 2, 4][index])).to.equal(undefined);
  });

  it('stays cleared when a device that still has it is merged', async () => {
    const texts = { 'game:statistics': await fixtureText('stored-statistics-long') };
    const [one, two] = [device(texts), device(texts)];
    statisticsOf(one).update(clearStatistics);
    send(two, one);
    expect(shown(one, 'simple').games).to.equal(0);
  });
});
