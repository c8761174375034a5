import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { chooseFile, closePanel, exportGame, highScores, inPanel, openFiles } from './flows.js';
import { catchConsole, drawn, heard, part, playTurns, text } from './support.js';
import { mountShort, save, total } from './table.js';

const device = (name, attributes) => mountShort({ 'storage-key': name, ...attributes });
const backUp = async (game) => JSON.stringify(await game.exportData());

/** Plays some games, and returns their totals as the high scores list them. */
async function play(game, count) {
  const totals = [];
  while (totals.length < count) {
    await playTurns(game);
    totals.push(total(game));
    game.newGame();
    await drawn(game);
  }
  return totals.sort((a, b) => b - a);
}

/** Opens a file in the menu, and returns what the menu then says. */
async function restore(game, file) {
  await openFiles(game);
  await chooseFile(game, file);
  const answer = text(part(game, 'panel'));
  await closePanel(game);
  return answer;
}

/** Returns the question that was asked. */
async function clear(game) {
  await openMenu(game, 'Statistics');
  await slowClick(inPanel(game, 'Clear statistics'));
  const question = text(part(game, 'panel'));
  await slowClick(inPanel(game, 'Clear statistics'));
  await closePanel(game);
  return question;
}

describe('Restore', () => {
  fakeTime();
  catchConsole();

  it('removes no game, though the file comes from a device that has cleared them', async () => {
    const [a, b] = [await device('a'), await device('b')];
    const totals = await play(a, 5);
    await restore(b, await backUp(a));
    await clear(b);
    expect(await highScores(b)).to.eql([]);
    expect(await restore(a, await backUp(b))).to.include('The backup is restored');
    expect(await highScores(a)).to.eql(totals);
  });

  it('brings cleared games back, once, and a sync with the cleared data leaves them', async () => {
    const game = await device('a');
    const totals = await play(game, 2);
    const file = await backUp(game);
    await clear(game);
    const inAccount = await game.exportData();
    await restore(game, file);
    await restore(game, file);
    expect(await highScores(game)).to.eql(totals);
    await game.importData(inAccount);
    expect(await highScores(game)).to.eql(totals);
  });

  it("differs from importData(), which passes a Clear on, as Clear's question says", async () => {
    const [a, b] = [await device('a'), await device('b')];
    await play(a, 1);
    const older = await a.exportData();
    await b.importData(older);
    expect(await clear(b)).to.include('on any device that this site syncs with');
    await b.importData(older);
    await a.importData(await b.exportData());
    expect([await highScores(a), await highScores(b)]).to.eql([[], []]);
  });

  for (const [fate, turns, comesBack] of [
    ['dropped', 1, true],
    ['finished', 2, false],
  ]) {
    it(`${comesBack ? 'brings back as practice' : 'leaves out'} a game that was played on and ${fate}`, async () => {
      const game = await device('a');
      await playTurns(game, 1);
      const { moves } = save(game);
      const file = await backUp(game);
      await playTurns(game, turns);
      game.newGame();
      await restore(game, file);
      await restore(game, file);
      const { waiting } = await game.exportData();
      expect(waiting.map((other) => [other.moves, other.table.practice])).to.eql(comesBack ? [[moves, true]] : []);
    });
  }

  it('names the encoding as the cause for a save or a backup in Latin-1, and for no other file', async () => {
    const [game, other] = [await device('a', { players: 'Zoë' }), await device('b')];
    await playTurns(game, 1);
    const [backup, single] = [await backUp(game), await exportGame(game)];
    const latin1 = (file) => Uint8Array.from(file, (letter) => letter.charCodeAt(0));
    const cutInLetter = new TextEncoder().encode(single).slice(0, single.indexOf('ë') + 1);
    for (const [file, cause] of [
      [latin1(single), 'Save it as UTF-8'],
      [latin1(backup), 'Save it as UTF-8'],
      [cutInLetter, 'It is damaged'],
      [single.replace('"format":1', '"format":"1"'), 'It is damaged'],
      [latin1('\x89PNG\r\n\x1a\n\xe9'), 'It isn’t a saved game'],
    ]) {
      expect(await restore(other, file)).to.include(cause);
    }
    expect(heard(other, 'error')[0].message).to.include('not UTF-8');
    expect(other.engine.state.status).to.equal('ready');
  });
});
