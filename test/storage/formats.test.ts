import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { historyFormat } from '../../src/storage/history.js';
import { leaguesFormat } from '../../src/storage/leagues.js';
import { notificationChoicesFormat } from '../../src/storage/notification-choices.js';
import { onlinePlayersFormat } from '../../src/storage/online-players.js';
import { onlineSeatsFormat } from '../../src/storage/online-seats.js';
import { settingsFormat, SWITCHES } from '../../src/storage/settings.js';
import { statisticsFormat } from '../../src/storage/statistics-format.js';
import { tallyKey } from '../../src/storage/statistics.js';
import { fixtureText } from './support.js';

const kindOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value);
const SAMPLES = [null, true, 7, 'text', [{ toString: 1 }], { toString: 1 }];

/** Every field under a value, but only the first four items of a list. */
function* fieldsOf(parent, path = '') {
  for (const key of Object.keys(parent).slice(0, Array.isArray(parent) ? 4 : Infinity)) {
    yield [parent, key, `${path}.${key}`];
    if (typeof parent[key] === 'object') yield* fieldsOf(parent[key], `${path}.${key}`);
  }
}

/** Puts each other type into each field in turn, and lists those that the format lets through. */
function uncheckedFields(format, value, except = /^$/) {
  format.parse(JSON.stringify(value));
  const unchecked = [];
  for (const [parent, key, path] of fieldsOf(value)) {
    const original = parent[key];
    for (const wrong of SAMPLES.filter((sample) => kindOf(sample) !== kindOf(original) && !except.test(path))) {
      parent[key] = wrong;
      try {
        format.parse(JSON.stringify(value));
        unchecked.push(`${path} as ${kindOf(wrong)}`);
      } catch (error) {
        expect(error.code, `${path}: ${error.message}`).to.match(/^bad-/);
      }
    }
    parent[key] = original;
  }
  return unchecked;
}

const fixture = async (name) => JSON.parse(await fixtureText(name));

describe('the type of every stored field is checked', () => {
  it('in the choices about notifications', async () => {
    expect(uncheckedFields(notificationChoicesFormat, await fixture('stored-notifications'))).to.eql([]);
  });

  it('in the online keys', async () => {
    expect(uncheckedFields(onlinePlayersFormat, await fixture('stored-players'))).to.eql([]);
  });

  it('in what is remembered about leagues', async () => {
    expect(uncheckedFields(leaguesFormat, await fixture('stored-leagues'))).to.eql([]);
    expect(uncheckedFields(historyFormat, await fixture('stored-history-leagues'))).to.eql([]);
  });

  it("in a player's list of online games", async () => {
    expect(uncheckedFields(onlineSeatsFormat, await fixture('stored-online-list'))).to.eql([]);
  });

  it('in the settings', async () => {
    const settings = {
      ...(await fixture('stored-settings')),
      ...Object.fromEntries(SWITCHES.map((name) => [name, true])),
      dicePosition: 'bottom',
      rollSpeed: 'quick',
      rules: 'yatzy',
      officialRules: true,
      keepHoldsOffered: true,
      changedAt: { lang: 1 },
    };
    // A player may be a name as well as an object.
    expect(uncheckedFields(settingsFormat, settings, /players\.\d$/)).to.eql([]);
  });

  // A game that awaits review is checked when it is replayed.
  for (const name of ['stored-statistics', 'stored-statistics-2']) {
    it(`in ${name}`, async () => {
      expect(uncheckedFields(statisticsFormat, await fixture(name), /unreviewed\.\d\./)).to.eql([]);
    });
  }

  it('in the history', async () => {
    // The engine's own tests cover the inside of a save.
    const insideSave = /game\.(rules|players|moves)\./;
    expect(uncheckedFields(historyFormat, await fixture('stored-history'), insideSave)).to.eql([]);
  });

  it('and so are values that could not be shown', async () => {
    const statistics = await fixture('stored-statistics');
    statistics.tallies[0].cards = 0;
    expect(() => statisticsFormat.parse(JSON.stringify(statistics))).to.throw('tallies[0].cards');
    for (const [first, last] of [
      ['2026-02-30', '2026-03-05'],
      ['2026-03-05', '2026-03-01'],
    ]) {
      const history = { ...historyFormat.empty, runs: [{ first, last }] };
      expect(() => historyFormat.parse(JSON.stringify(history))).to.throw('runs[0]');
    }
  });
});

describe('the key of house rules in the statistics', () => {
  it('is the one that they were filed under before there were saved rolls and columns', () => {
    const mine = { id: 'mine', label: 'Mine', section: 'lower', pattern: { type: 'run', length: 3 }, score: 9 };
    const all = [
      ...['simple', 'official', 'free-joker', 'yatzy', 'yacht'].map((set) => ({ extends: set, rolls: 4 })),
      { extends: 'official', dice: 6, categories: ['sixes', mine] },
    ];
    expect(all.map((rules) => tallyKey(new YahtzeeEngine({ rules }).rules)).join(' ')).to.equal(
      'house-9zk2w6 house-1wxothx house-p455c7 house-mmvexp house-9ha7gy house-1st312g',
    );
  });
});
