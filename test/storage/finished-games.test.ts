import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { catchUpStatistics, statisticsOf } from '../../src/storage/counting.js';
import {
  addFinishedGames,
  finishedGamesOf,
  openFinishedGame,
  toFinishedGame,
} from '../../src/storage/finished-games.js';
import { PlayerData } from '../../src/storage/player-data.js';
import { clearStatistics } from '../../src/storage/statistics.js';
import { finish } from '../engine/support.js';
import { backupOf, device, fakeTime, fixtureText, gameOf, play, record, send, shortGame } from './support.js';

const KEY = 'game:yahtzee-finished';
const TOTALS = ['25', '38,27', '27'];

/** What the next visit finds. */
function reopened({ area, key }) {
  const stored = finishedGamesOf(new PlayerData(area, key));
  stored.refresh();
  return stored.value.map(openFinishedGame);
}

const totals = (data) => reopened(data).map((game) => game?.engine.state.cards.map(({ total }) => total).join());

describe('the latest finished games', () => {
  fakeTime();

  it('open from their fixture', async () => {
    const data = device({ [KEY]: await fixtureText('stored-finished') });
    expect(totals(data)).to.eql(TOTALS);
    expect(reopened(data).map(({ online }) => online?.player)).to.eql([undefined, 1, undefined]);
  });

  it('keep every move of any game', () => {
    const rules = fc.constantFrom('official', 'maxi-yatzy', 'triple', { extends: 'simple', dice: 10, sides: 20 });
    const habits = fc.array(
      fc.record({ held: fc.subarray([0, 2, 4]), keepHolds: fc.boolean(), enters: fc.boolean() }),
      {
        minLength: 1,
      },
    );
    const keepsMoves = (rules, habits, seed) => {
      const engine = new YahtzeeEngine({ rules, seed });
      for (let turn = 0; engine.state.status !== 'over'; turn++) {
        const { held, keepHolds, enters } = habits[turn % habits.length];
        engine.roll();
        engine.apply({ type: 'hold', held });
        if (enters) engine.enter(engine.state.dice.toReversed());
        else engine.roll({ keepHolds });
        engine.score(Object.keys(engine.state.options).at(-1));
      }
      const stored = JSON.parse(JSON.stringify(toFinishedGame(gameOf(engine), { id: 'id', time: 1 })));
      expect(openFinishedGame(stored).engine.toJSON()).to.eql(engine.toJSON());
    };
    fc.assert(fc.property(rules, habits, fc.nat(), keepsMoves), { seed: 1, numRuns: 20 });
  });

  it('are the last 20 that count, each once', () => {
    const data = device();
    for (let total = 5; total < 28; total++) record(data, play(data, total));
    play(data, 30, { practice: true });
    play(data, 30, { players: [{ computer: 'easy' }] });
    expect(totals(data)).to.eql(Array.from({ length: 20 }, (_, index) => `${index + 8}`));
  });

  it('take the new ending after an undo', () => {
    const data = device();
    const game = play(data, 10);
    game.engine.undo();
    game.engine.enter([6, 6, 6, 6, 6]);
    game.engine.score('chance');
    record(data, game);
    expect(totals(data)).to.eql(['30']);
  });

  it('include online games, and those that ended before the statistics had arrived', () => {
    const data = device();
    play(data, [11, 12], { players: ['Ann', 'Bo'], online: { player: 1 } });
    const offline = shortGame(20, { leftAt: 1000 });
    finish(offline.engine);
    data.uncounted.set([offline]);
    catchUpStatistics(data);
    expect(totals(data)).to.eql(['20', '11,12']);
    expect(reopened(data)[1].online).to.eql({ player: 1 });
  });

  it('stay within 256 kB, by dropping the oldest', () => {
    const data = device();
    const huge = (time) => ({ id: `${time}`, time, save: { seed: 'x'.repeat(30_000), moves: '' } });
    addFinishedGames(data, [1, 2, 3, 4, 5, 6].map(huge));
    const text = data.area.texts.get(KEY);
    expect(JSON.parse(text).games.map(({ id }) => id)).to.eql(['3', '4', '5', '6']);
    expect(text.length * 2).to.be.at.most(256_000);
  });

  it('are in no backup, and go when another device has cleared the statistics', () => {
    const [here, there] = [device(), device()];
    const game = play(here, 10);
    expect(JSON.stringify(backupOf(here))).to.not.include('moves');
    send(here, there);
    statisticsOf(there).update(clearStatistics);
    play(here, 20);
    send(there, here);
    record(here, game);
    expect(totals(here)).to.eql(['20']);
  });

  it('lose only a damaged game, and set an unreadable list aside', async () => {
    const text = await fixtureText('stored-finished');
    expect(totals(device({ [KEY]: text.replace(' s12', ' s99') }))).to.eql([undefined, ...TOTALS.slice(1)]);

    const data = device({ [KEY]: '{"format":2}' });
    play(data, 10);
    expect([totals(data), data.area.texts.get(`${KEY}:unreadable-1`)]).to.eql([['10'], '{"format":2}']);
    expect(data.area.problems[0].cause).to.include('finished.format');
  });

  describe('in storage that is nearly full', () => {
    /** Like `localStorage`, its keys are its own properties. */
    function smallArea() {
      const area = { room: Infinity, problems: [], onChange() {}, onProblem: (problem) => area.problems.push(problem) };
      const storage = Object.create({
        getItem: (key) => storage[key] ?? null,
        removeItem: (key) => delete storage[key],
        setItem(key, text) {
          if (Object.values({ ...storage, [key]: text }).join('').length > area.room) throw new Error('Full');
          storage[key] = text;
        },
      });
      return Object.assign(area, {
        open: () => storage,
        fill: () => (area.room = Object.values(storage).join('').length),
      });
    }

    for (const key of ['game', 'another-tag']) {
      it(`give their room to a game in progress under the key ${key}`, () => {
        const area = smallArea();
        const data = new PlayerData(area, 'game');
        for (const total of [10, 11, 12]) play(data, total);
        area.open().setItem('site', 'The site’s own data');
        area.fill();
        const game = gameOf(new YahtzeeEngine());
        game.engine.roll();
        new PlayerData(area, key).game.set(game);
        expect(Object.keys(area.open())).to.have.members(['game:statistics', 'site', key]);
        expect(area.problems).to.eql([]);
      });
    }

    it('keep the latest that fit, push nothing out, and raise no alarm', () => {
      const area = smallArea();
      const [data, other] = [new PlayerData(area, 'game'), new PlayerData(area, 'other')];
      for (const total of [10, 11]) play(data, total);
      play(other, 15);
      area.fill();
      const [first] = finishedGamesOf(data).value;
      addFinishedGames(data, [{ ...first, id: 'new', time: Date.now() }]);
      expect([totals(data), totals(other), area.problems]).to.eql([['11', '10'], ['15'], []]);
    });
  });
});
