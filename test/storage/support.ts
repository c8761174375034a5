import { YahtzeeEngine } from '../../src/engine/index.js';
import { createBackup, mergeBackup, readBackup } from '../../src/storage/backup.js';
import { historyOf } from '../../src/storage/history.js';
import { allTallies } from '../../src/storage/ledgers.js';
import { PlayerData } from '../../src/storage/player-data.js';
import { checkDailyTry, recordTry } from '../../src/storage/first-tries.js';
import { tallyKey } from '../../src/storage/statistics.js';
import { addTallies } from '../../src/storage/tally.js';
import { recordResult, statisticsOf } from '../../src/storage/counting.js';
import { finish } from '../engine/support.js';

export const fixtureText = async (name) => (await fetch(`/test/fixtures/${name}.json`)).text();

/** A stand-in for `localStorage` that can be blocked or full. */
export function memoryArea(texts = {}) {
  const area = {
    texts: new Map(Object.entries(texts)),
    problems: [],
    writes: 0,
    blocked: false,
    full: false,
    open() {
      if (area.blocked) throw new Error('Blocked');
      return {
        getItem: (key) => area.texts.get(key) ?? null,
        removeItem: (key) => area.texts.delete(key),
        setItem(key, text) {
          if (area.full) throw new Error('Full');
          area.writes++;
          area.texts.set(key, text);
        },
      };
    },
    onProblem: (problem) => area.problems.push(problem),
    onChange() {},
  };
  return area;
}

/** One browser's data, under the key `game`. With the key `''` nothing is turned into text, which is quicker. */
export function device(texts, key = 'game') {
  const area = memoryArea(texts);
  const data = new PlayerData(area, key);
  for (const value of [data.settings, statisticsOf(data), historyOf(data)]) value.refresh();
  return data;
}

/** For the tests of the enclosing suite: a clock that moves on by a millisecond whenever it is read. */
export function fakeTime() {
  const { now } = Date;
  let time;
  const set = (text) => (time = Date.parse(text));
  beforeEach(() => {
    set('2026-12-25T12:00Z');
    Date.now = () => time++;
  });
  afterEach(() => (Date.now = now));
  return set;
}

/** Rules with one box, so that a game is one turn and its total is the sum of the dice, from 5 to 30. */
export const SHORT = { extends: 'simple', categories: ['chance'] };
export const SHORT_KEY = tallyKey(new YahtzeeEngine({ rules: SHORT }).rules);

export const facesFor = (total) => [0, 1, 2, 3, 4].map((index) => Math.floor((total + index) / 5));

let games = 0;

export const gameOf = (engine, fields) => ({ engine, id: `game-${++games}`, practice: false, ...fields });

/** An unstarted short game in which the players will make these totals. */
export const shortGame = (totals, { players, seed, ...fields } = {}) =>
  gameOf(
    new YahtzeeEngine({
      rules: SHORT,
      players,
      seed,
      roller: ({ player, index }) => facesFor([totals].flat()[player])[index],
    }),
    fields,
  );

/** Stores a game as the element does after each move. */
export function record(data, game) {
  const checked = checkDailyTry(data, game);
  recordTry(data, checked);
  recordResult(data, checked, false);
  return checked;
}

export function play(data, totals, options) {
  const game = shortGame(totals, options);
  finish(game.engine);
  return record(data, game);
}

export const backupOf = (data) => createBackup(data, gameOf(new YahtzeeEngine()));
export const send = (from, to) => mergeBackup(to, readBackup(backupOf(from)));

/** What the statistics page shows: everybody's figures, or one person's. */
export function shown(data, rules = SHORT_KEY, name) {
  const tallies = allTallies(statisticsOf(data).value.ledgers);
  return addTallies(
    tallies.filter((tally) => tally.rules === rules && (!name || tally.name === name)),
    rules,
  );
}
