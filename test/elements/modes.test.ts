import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { closePanel, inPanel, KEY, nameFields, openDaily, resume, status } from './flows.js';
import { byText, deep, focused, mount, part, parts, pick, playTurns, press, roll, text, until } from './support.js';
import { chooseMode, enter, modes, mountShort, result, save, share } from './table.js';

const ALL = ['solo', 'computer', 'friends', 'daily'];
const names = (game) => game.engine.players.map(({ name }) => name);
const tabs = (game) => parts(game, 'player').map((tab) => tab.title);
const opponent = (game, level) => parts(game, 'panel-button').find((button) => text(button).startsWith(level));

describe('the ways to play', () => {
  fakeTime();

  it('are offered before the first roll and after the end, and never with no-menu', async () => {
    const [game, bare] = [await mountShort(), await mountShort({ 'no-menu': '' })];
    expect([modes(game), modes(bare)]).to.eql([ALL, []]);
    await roll(game);
    expect(modes(game)).to.eql([]);
    await playTurns(game);
    await playTurns(bare);
    expect([modes(game), modes(bare)]).to.eql([ALL, []]);
  });

  it('start a game against the computer in three taps, and remember the official rules', async () => {
    const game = await mount(KEY);
    await chooseMode(game, 'computer');
    for (const level of ['Easy', 'Medium', 'Expert'])
      expect(deep(opponent(game, level), 'svg'), level).to.have.length(1);
    await pick(game, 'Rules', 'Official rules');
    await slowClick(opponent(game, 'Easy'));
    expect(focused()).to.equal(part(game, 'roll-button'));
    expect([tabs(game), names(game)]).to.eql([
      ['You', 'Easy bot'],
      ['Player 1', 'Computer 2'],
    ]);
    expect(status(game)).to.include('Your turn').and.include('Official rules');

    game.remove();
    const later = await mount(KEY);
    await chooseMode(later, 'computer');
    await slowClick(opponent(later, 'Easy'));
    await slowClick(part(later, 'roll-button'));
    expect([later.engine.state.status, save(later).rules]).to.eql(['playing', 'official']);
  });

  it('say "You win" to a lone unnamed person only, and not in what is shared', async () => {
    const turns = ['66666 sixes', '11112 sixes', '66666 yahtzee', '11112 yahtzee', '66666 chance', '11112 chance'];
    const [unnamed, named] = [
      await mountShort({ players: ', computer:easy' }),
      await mountShort({ players: 'Ann, computer:easy' }),
    ];
    await enter(unnamed, ...turns);
    await enter(named, ...turns);
    expect(result(unnamed)).to.include('You win');
    expect(await share(unnamed)).not.to.include('You');
    expect(result(named)).to.match(/Ann.? wins/);
  });

  it('let friends be named, reordered and shuffled, and offer them again after a solo game', async () => {
    const game = await mountShort({ players: 'Ann' });
    await chooseMode(game, 'friends');
    await slowClick(nameFields(game)[1]);
    await press('B', 'o');
    await slowClick(inPanel(game, 'Add a player'));
    await press('C', 'y');
    await slowClick(inPanel(game, 'Move player 3 up'));
    await press('Enter');
    expect(nameFields(game).map(({ value }) => value)).to.eql(['Cy', 'Ann', 'Bo']);

    const orders = new Set();
    for (let times = 0; times < 100 && orders.size < 2; times++) {
      await slowClick(inPanel(game, 'Shuffle'));
      orders.add(
        nameFields(game)
          .map(({ value }) => value)
          .join(),
      );
    }
    expect(orders.size).to.equal(2);
    const order = nameFields(game).map(({ value }) => value);
    await slowClick(inPanel(game, 'Start'));
    expect(names(game)).to.eql(order).and.have.members(['Ann', 'Bo', 'Cy']);

    await chooseMode(game, 'solo');
    expect(names(game)).to.have.length(1);
    await chooseMode(game, 'friends');
    expect(nameFields(game).map(({ value }) => value)).to.eql(order);
  });

  it('let a name be corrected mid-game, for good, and at no cost', async () => {
    const game = await mountShort({ ...KEY, players: 'An, Bo' });
    await playTurns(game, 3);
    const before = save(game);
    await openMenu(game, 'Settings', 'Change names');
    await slowClick(nameFields(game)[0]);
    await press('n', 'Enter', 'Enter');
    expect([part(game, 'panel'), tabs(game)]).to.eql([undefined, ['Ann', 'Bo']]);
    game.remove();
    expect(save(await mountShort({ ...KEY, players: 'An, Bo' }))).to.eql({
      ...before,
      players: [{ name: 'Ann' }, { name: 'Bo' }],
    });
  });

  describe('Daily', () => {
    it("plays under the page's rules and the player's name, gets a mark when done, and then leads to the calendar", async () => {
      const game = await mountShort({ ...KEY, players: 'Ann' });
      const pageRules = save(game).rules;
      await chooseMode(game, 'computer');
      await pick(game, 'Rules', 'Official rules');
      await slowClick(opponent(game, 'Easy'));
      await chooseMode(game, 'daily');
      expect([save(game).seed, save(game).rules, names(game)]).to.eql(['daily-2031-03-14', pageRules, ['Ann']]);
      expect(text(part(game, 'mode-button', 'daily'))).to.equal('Daily');
      await playTurns(game);
      expect(byText(game, 'Daily, done today, a streak of 1 day')).to.equal(part(game, 'mode-button', 'daily'));
      await until(() => result(game).includes('Expert’s score'));
      await chooseMode(game, 'daily');
      await until(() => part(game, 'panel'));
      await closePanel(game);
      expect(focused()).to.equal(part(game, 'mode-button', 'daily'));
    });

    for (const [where, attributes] of [
      ['with storage', KEY],
      ['without storage', { 'no-storage': '' }],
    ]) {
      it(`never drops a game in progress, nor is dropped for it, ${where}`, async () => {
        const game = await mountShort({ ...attributes, players: 'Ann, Bo' });
        await playTurns(game, 3);
        const own = save(game);
        await openDaily(game);
        await playTurns(game, 1);
        const daily = save(game);
        await resume(game, /Round 2 of 3 \(House rules/);
        expect(save(game)).to.eql(own);
        await openDaily(game);
        expect(save(game)).to.eql(daily);
        await playTurns(game);
        await slowClick(byText(game, 'Back to your other game'));
        expect(save(game)).to.eql(own);
      });
    }

    it('still offers the ways to play after a later game, while another waits', async () => {
      const game = await mountShort();
      await playTurns(game, 1);
      await openDaily(game);
      await chooseMode(game, 'solo');
      await playTurns(game);
      expect(modes(game)).to.eql(ALL);
    });
  });
});
