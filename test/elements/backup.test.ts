import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { chooseFile, closePanel, highScores, inPanel, openDaily, openFiles, openWaiting, status } from './flows.js';
import { byText, catchConsole, deep, drawn, part, parts, playTurns, text, until } from './support.js';
import { chooseMode, enter, fixtureJSON, mountShort, record, result, save, standIns, total } from './table.js';

const device = (name, attributes) => mountShort({ 'storage-key': name, ...attributes });
const devices = async (attributes) => [await device('phone', attributes), await device('laptop', attributes)];
const waiting = async (game) => (await game.exportData()).waiting.map(({ moves }) => moves);

async function send(from, to) {
  await to.importData(JSON.parse(JSON.stringify(await from.exportData())));
  await drawn(to);
}

/** Syncs there and back, and expects another round to change nothing, or a site that syncs on each change would never rest. */
async function sync(a, b) {
  await send(a, b);
  await send(b, a);
  await send(a, b);
  const stores = [a, b].map((game) => record(game, 'yahtzee-store'));
  await send(b, a);
  await send(a, b);
  expect(stores.flat()).to.eql([]);
}

async function write(game, category) {
  if (!game.engine.state.dice[0]) game.engine.roll();
  game.engine.score(category);
  await drawn(game);
}

async function resume(game) {
  await slowClick((await openWaiting(game))[0]);
}

describe("a player's data", () => {
  fakeTime();
  catchConsole();
  const standIn = standIns();

  it('keeps the results and waiting games from before the page gave a key', async () => {
    const game = await mountShort();
    await playTurns(game);
    game.newGame();
    await playTurns(game, 1);
    await openDaily(game);
    game.storageKey = 'late';
    await until(() => localStorage.getItem('late:waiting'));
    game.remove();
    const again = await device('late');
    expect([(await highScores(again)).length, (await waiting(again)).length]).to.eql([1, 1]);
  });

  describe('on two devices', () => {
    it('lets a game go back and forth, and counts it once', async () => {
      const [phone, laptop] = await devices();
      for (const [playing, other] of [
        [phone, laptop],
        [laptop, phone],
        [phone, laptop],
      ]) {
        await playTurns(playing, 1);
        const played = save(playing);
        await sync(other, playing);
        expect([save(phone), save(laptop), await waiting(other)]).to.eql([played, played, []]);
      }
      expect(await phone.exportData()).to.eql(await laptop.exportData());
      expect(await highScores(laptop)).to.eql([total(phone)]);
    });

    it("keeps each one's game in progress on its table, and the other's waiting and up to date", async () => {
      const [phone, laptop] = await devices();
      await playTurns(laptop, 1);
      for (const turns of [1, 1]) {
        await playTurns(phone, turns);
        const saves = [save(phone), save(laptop)];
        await sync(phone, laptop);
        expect([save(phone), save(laptop)]).to.eql(saves);
        expect([await waiting(laptop), await waiting(phone)]).to.eql(saves.map(({ moves }) => [moves]));
      }
      await playTurns(phone);
      await sync(phone, laptop);
      expect(await waiting(laptop)).to.eql([]);
    });

    it("keeps both when a game has gone two ways, and the other device's is resumed", async () => {
      const [phone, laptop] = await devices();
      await write(phone, 'sixes');
      await sync(phone, laptop);
      await write(phone, 'chance');
      await write(laptop, 'yahtzee');
      const own = save(phone).moves;
      await sync(phone, laptop);
      await resume(phone);
      expect([save(phone).moves, await waiting(phone)]).to.eql([save(laptop).moves, [own]]);
    });

    it('keeps an undo', async () => {
      const [phone, laptop] = await devices();
      await playTurns(phone, 2);
      await sync(phone, laptop);
      await slowClick(part(phone, 'undo-button'));
      const undone = save(phone);
      await sync(laptop, phone);
      expect([save(phone), save(laptop), await waiting(phone)]).to.eql([undone, undone, []]);
    });

    it('keeps a box that is written again after an undo', async () => {
      const phone = await device('phone');
      await write(phone, 'chance');
      await slowClick(part(phone, 'undo-button'));
      const onServer = await phone.exportData();
      await write(phone, 'chance');
      const written = save(phone);
      await phone.importData(onServer);
      expect([save(phone), await waiting(phone)]).to.eql([written, []]);
    });

    it("lets another device's game on the page's fixed dice wait, however far this one has come", async () => {
      const [phone, laptop] = await devices({ seed: 42 });
      await playTurns(phone, 2);
      phone.newGame();
      await playTurns(phone, 1);
      await write(laptop, 'chance');
      await send(laptop, phone);
      expect(await waiting(phone)).to.eql([save(laptop).moves]);
    });

    it('keeps a correction', async () => {
      const [phone, laptop] = await devices({ 'score-pad': '' });
      await enter(phone, '66612 sixes');
      await sync(phone, laptop);
      await slowClick(part(phone, 'box', 'sixes'));
      await until(() => part(phone, 'panel'));
      await slowClick(parts(part(phone, 'panel'), 'pad-key')[0]);
      await slowClick(inPanel(phone, 'Save'));
      await sync(laptop, phone);
      expect([total(phone), total(laptop), await waiting(phone)]).to.eql([12, 12, []]);
    });

    it('never sheds a mark of assistance', async () => {
      const [phone, laptop] = await devices();
      await playTurns(phone, 1);
      await sync(phone, laptop);
      phone.engine.markAssisted();
      await playTurns(laptop, 1);
      await sync(laptop, phone);
      for (const game of [phone, laptop]) expect(status(game)).to.include('Round 3').and.include('Assisted');
    });

    it('does not put a finished or dropped game back in place of the one that was chosen after it', async () => {
      for (const turns of [1, 3]) {
        const game = await device(`after-${turns}`);
        await playTurns(game, turns);
        const onServer = await game.exportData();
        game.newGame();
        const chosen = save(game);
        await game.importData(onServer);
        expect([save(game), (await waiting(game)).length]).to.eql([chosen, turns === 1 ? 1 : 0]);
      }
    });

    it('leaves a challenge that has yet to be rolled on the table', async () => {
      localStorage.setItem('phone', JSON.stringify({ ...(await fixtureJSON('stored-challenge')), moves: [] }));
      const [phone, laptop] = await devices();
      await playTurns(laptop, 1);
      await sync(laptop, phone);
      expect(status(phone)).to.include('To beat: 212');
      expect(await waiting(phone)).to.eql([save(laptop).moves]);
    });

    it('carries the daily game and the game that waits for it', async () => {
      const [phone, laptop] = await devices();
      await playTurns(phone, 1);
      const own = save(phone).moves;
      await openDaily(phone);
      await playTurns(phone, 1);
      await sync(phone, laptop);
      expect([save(laptop), await waiting(laptop)]).to.eql([save(phone), [own]]);

      await playTurns(laptop);
      const finished = save(laptop);
      await slowClick(byText(laptop, 'Back to your other game'));
      await sync(laptop, phone);
      expect([save(phone), await waiting(laptop)]).to.eql([finished, []]);
      expect(result(phone)).to.include('Streak 1');
    });

    it("shows a daily page the day's result from another device, and lists no copy of the day's try as waiting", async () => {
      const [phone, laptop] = await devices();
      await playTurns(laptop, 1);
      await chooseMode(phone, 'daily');
      await playTurns(phone, 1);
      await sync(phone, laptop);
      expect(await waiting(laptop)).to.eql([]);
      await openDaily(laptop);
      expect(save(laptop)).to.eql(save(phone));

      await playTurns(phone);
      const finished = save(phone);
      phone.newGame();
      const page = await device('tablet', { seed: 'daily' });
      await send(phone, page);
      expect(save(page)).to.eql(finished);
    });

    it('resumes a contest, but brings no other game to its page', async () => {
      const contest = { 'one-game': '', seed: 'week-1' };
      const [phone, laptop] = await devices(contest);
      const other = await device('tablet', { seed: 'week-1', rules: 'yacht' });
      await playTurns(other, 1);
      await send(other, laptop);
      expect(laptop.engine.state.status).to.equal('ready');
      await playTurns(phone, 1);
      await send(phone, laptop);
      expect(save(laptop)).to.eql(save(phone));
    });
  });

  it('refuses bad data with bad-save, and changes nothing', async () => {
    const [phone, laptop] = await devices();
    await playTurns(phone);
    await playTurns(laptop, 1);
    const good = await phone.exportData();
    const before = { ...localStorage };
    const badGame = { ...good.game, moves: good.game.moves.slice(1) };
    for (const bad of [
      undefined,
      null,
      7,
      [],
      '{',
      { ...good, format: 2 },
      { ...good, game: badGame },
      { ...good, waiting: [badGame] },
    ]) {
      expect(await laptop.importData(bad).catch(({ code }) => code)).to.equal('bad-save');
    }
    expect({ ...localStorage }).to.eql(before);
  });

  it('goes to a new phone in a file, even after an editor has saved the file', async () => {
    const [old, fresh] = await devices();
    await playTurns(old);
    const score = total(old);
    await slowClick(part(old, 'roll-button'));
    let address;
    standIn(HTMLAnchorElement.prototype, 'click', function () {
      address = this.href;
    });
    await openMenu(old, 'Settings');
    await slowClick(deep(old, '[name=sortDice]')[0]);
    await closePanel(old);
    await openFiles(old);
    await slowClick(inPanel(old, 'Save to a file'));
    await until(() => address);
    const backup = await (await fetch(address)).json();
    expect(backup).to.eql(await old.exportData());

    let dialogs = 0;
    await openFiles(fresh);
    deep(fresh, '[type=file]')[0].click = () => dialogs++;
    await slowClick(inPanel(fresh, 'Open a file'));
    expect(dialogs).to.equal(1);
    for (const [file, cause] of [
      [JSON.stringify(backup).slice(0, -40), 'It is damaged.'],
      [JSON.stringify({ ...backup, format: 2 }), 'newer version'],
      [`\ufeff${JSON.stringify(backup, null, '\t').replaceAll('\n', '\r\n')}`, 'The backup is restored'],
    ]) {
      expect(fresh.engine.state.status).to.equal('ready');
      await chooseFile(fresh, file);
      expect(text(part(fresh, 'panel'))).to.include(cause);
    }
    await closePanel(fresh);
    await openMenu(fresh, 'Settings');
    expect([save(fresh), deep(fresh, '[name=sortDice]')[0].checked]).to.eql([save(old), true]);
    await closePanel(fresh);
    expect(await highScores(fresh)).to.eql([score]);
  });
});
