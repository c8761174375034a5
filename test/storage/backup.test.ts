import { expect } from '@open-wc/testing';
import { YahtzeeEngine, YahtzeeError } from '../../src/engine/index.js';
import { createBackup, mergeBackup, readBackup } from '../../src/storage/backup.js';
import { dailyStatus } from '../../src/storage/streaks.js';
import { historyOf } from '../../src/storage/history.js';
import { keysToBackUp, onlinePlayersFormat, withRestoredKeys } from '../../src/storage/online-players.js';
import { backupOf, device, fixtureText, gameOf, shown } from './support.js';

function refusal(input) {
  try {
    readBackup(input);
  } catch (error) {
    expect(error).to.be.instanceOf(YahtzeeError).and.include({ code: 'bad-save' });
    return `${error.reason}: ${error.message}`;
  }
  return 'accepted';
}

describe('a backup', () => {
  let text;
  before(async () => (text = await fixtureText('backup')));

  it('of format 1 restores everything, and is written again as it was', () => {
    const data = device();
    const { game, waiting } = mergeBackup(data, readBackup(text));
    expect([game, ...waiting].map(({ engine }) => engine.state.status)).to.eql(['playing', 'playing']);
    expect(data.settings.value.lang).to.equal('sv');
    expect(shown(data, 'simple').games).to.equal(2);
    expect(dailyStatus(historyOf(data).value, '2026-12-25')).to.include({ done: true, streak: 2 });
    data.waiting.set(waiting);
    expect(JSON.stringify(createBackup(data, game))).to.equal(JSON.stringify(JSON.parse(text)));
  });

  it('has one online key for each server, which a restore adds as a spare, once', async () => {
    const withKeys = await fixtureText('backup-with-keys');
    const { players } = readBackup(withKeys);
    const stored = onlinePlayersFormat.parse(await fixtureText('stored-players'));
    expect(keysToBackUp(stored)).to.eql(players);
    expect(withRestoredKeys(stored, players)).to.equal(stored);
    expect(withRestoredKeys(onlinePlayersFormat.empty, players)).to.eql({ format: 1, players: [], spares: players });
    // The page hears the error, so it doesn't quote what is left of a key.
    expect(refusal(withKeys.replace('key_A', 'key_'))).to.match(/^damaged: backup.players\[0\].key [^A]*$/);
  });

  it('reads the same as an object, or with a byte-order mark, other line ends and indenting', () => {
    const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
    expect(readBackup(edited)).to.eql(readBackup(JSON.parse(text)));
  });

  it("holds neither the page's attributes nor an unstarted game", () => {
    const game = gameOf(new YahtzeeEngine(), { basis: { seed: 'of the page' } });
    expect(createBackup(device(), game)).to.eql(backupOf(device()));
    game.engine.roll();
    expect(createBackup(device(), game).game.table).to.eql({ id: game.id });
  });

  for (const name of ['save-mid-game', 'save-finished', 'save-house-rules', 'stored-game']) {
    it(`can be the single game ${name}`, async () => {
      const save = await fixtureText(name);
      const data = device();
      expect(mergeBackup(data, readBackup(save)).game.engine.toJSON().moves).to.eql(JSON.parse(save).moves);
      expect(data.area.writes).to.equal(0);
    });
  }

  it('is refused with the cause', () => {
    const changed = (change) => {
      const backup = JSON.parse(text);
      change(backup);
      return backup;
    };
    const cases = [
      [undefined, /^not-a-game/],
      ['Dear diary', /^not-a-game/],
      ['[]', /^not-a-game/],
      [{ name: 'something else' }, /^not-a-game/],
      [changed((backup) => (backup.itself = backup)), /^not-a-game/],
      [text.slice(0, 2000), /^damaged: The backup is not JSON/],
      [text + ' '.repeat(5_000_000), /^size: .*5 MB/],
      [changed((backup) => (backup.note = 'é'.repeat(2_600_000))), /^size/],
      [changed((backup) => (backup.format = 2)), /^newer: The backup has format 2/],
      [changed((backup) => (backup.statistics.format = 3)), /^newer: backup.statistics has format 3/],
      [{ ...JSON.parse(text).game, format: 2 }, /^newer: The game has format 2/],
      [changed((backup) => delete backup.history), /^damaged: backup.history must be/],
      [changed((backup) => (backup.settings.sound = 'loud')), /^damaged: settings.sound must be/],
      [changed((backup) => (backup.statistics.ledgers[0].floor = -1)), /^damaged: .*ledgers\[0\].floor/],
      [changed((backup) => backup.waiting[0].moves.unshift({ type: 'score', category: 'chance' })), /^damaged/],
    ];
    for (const [input, cause] of cases) expect(refusal(input)).to.match(cause);
  });
});
