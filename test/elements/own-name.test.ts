import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { closePanel, importGame, inPanel, KEY, nameFields, openDaily, SHORT, shared } from './flows.js';
import { deep, drawn, focused, part, parts, playTurns, press, text, until } from './support.js';
import { chooseMode, endAnimations, enter, fixtureJSON, mountShort, result, share, standIns } from './table.js';

const names = (game) => game.engine.players.map(({ name }) => name);
const senderIn = (sharedText) =>
  JSON.parse(atob(/yahtzee=c1\.([\w-]+)/.exec(sharedText)[1].replaceAll('-', '+').replaceAll('_', '/')))[2];

async function typeName(game, name, index = 0) {
  await slowClick(nameFields(game)[index]);
  nameFields(game)[index].select();
  await sendKeys({ type: name });
}

async function playWithFriends(game) {
  await chooseMode(game, 'friends');
  await typeName(game, 'Ann');
  await typeName(game, 'Bo', 1);
  await press('Enter');
  await playTurns(game);
}

async function playEasyBot(game) {
  await chooseMode(game, 'computer');
  await slowClick(parts(game, 'panel-button').find((button) => text(button).startsWith('Easy')));
}

/** The names in the list of high scores. */
async function scorers(game) {
  await openMenu(game, 'Statistics');
  const all = deep(part(game, 'panel'), 'li bdi').map(text);
  await closePanel(game);
  return all.sort();
}

describe('the person at this screen', () => {
  fakeTime();
  const standIn = standIns();

  for (const [way, start] of Object.entries({
    Solo: (game) => chooseMode(game, 'solo'),
    Daily: (game) => chooseMode(game, 'daily'),
    'the menu’s daily game': openDaily,
    Computer: playEasyBot,
  })) {
    it(`is asked for a name at ${way} after a game with friends, and only once`, async () => {
      let game = await mountShort();
      await playWithFriends(game);
      await start(game);
      await slowClick(inPanel(game, 'Bo'));
      expect([names(game)[0], focused()]).to.eql(['Bo', part(game, 'roll-button')]);
      game.remove();
      game = await mountShort();
      await playWithFriends(game);
      await chooseMode(game, 'solo');
      expect([names(game), part(game, 'panel')]).to.eql([['Bo'], undefined]);
    });
  }

  it('may go without a name, and is not asked again', async () => {
    const game = await mountShort();
    await playWithFriends(game);
    await chooseMode(game, 'solo');
    await slowClick(inPanel(game, 'Go on without a name'));
    await chooseMode(game, 'daily');
    expect([names(game), part(game, 'panel')]).to.eql([['Player 1'], undefined]);
  });

  it('is first asked by Share, whose link then has the name, and gets the earlier unnamed games', async () => {
    let copied;
    standIn(navigator, 'clipboard', { writeText: async (words) => (copied = words) });
    const game = await mountShort();
    await enter(game, '66666 sixes', '66666 yahtzee', '66666 chance');
    await chooseMode(game, 'solo');
    await enter(game, '11112 sixes', '11112 yahtzee', '11112 chance');
    await chooseMode(game, 'solo');
    await playTurns(game);
    endAnimations(game);
    await slowClick(part(game, 'share-button'));
    await until(() => part(game, 'name-field'));
    await typeName(game, ' Ann  Lee ');
    await press('Enter');
    await until(() => text(part(game, 'message')).includes('Result copied.'));
    expect(senderIn(copied)).to.equal('Ann Lee');
    expect(await scorers(game)).to.eql(['Ann Lee', 'Ann Lee', 'Ann Lee']);
    await chooseMode(game, 'solo');
    await enter(game, '66665 sixes', '66666 yahtzee', '66666 chance');
    expect(result(game)).to.match(/No\. \d of .* 4 games/);
  });

  it("doesn't get the unnamed cards of a game of several people", async () => {
    const game = await mountShort({ players: 2, 'player-name': 'Ann' });
    await playTurns(game);
    expect(await scorers(game)).to.eql(['Player 1', 'Player 2']);
  });

  it('has player-name in every game of their own and in links, until they give another', async () => {
    let game = await mountShort({ 'player-name': ' \u202eAnn\n' });
    expect(names(game)).to.eql(['Ann']);
    game.playerName = 'Anna';
    await drawn(game);
    await playEasyBot(game);
    expect(names(game)).to.eql(['Anna', 'Computer 2']);
    await chooseMode(game, 'daily');
    await playTurns(game);
    expect(senderIn(await share(game))).to.equal('Anna');

    await openMenu(game, 'Settings', 'Change names');
    await typeName(game, 'Cy');
    await press('Enter');
    game.remove();
    game = await mountShort({ 'player-name': 'Anna' });
    await chooseMode(game, 'solo');
    expect(names(game)).to.eql(['Cy']);
  });

  it("leaves the page's names, a script's and those in a friend's finished game alone", async () => {
    const game = await mountShort({ players: 'Guest', 'player-name': 'Ann' });
    expect(names(game)).to.eql(['Guest']);
    game.engine = new YahtzeeEngine({ rules: SHORT });
    expect(names(game)).to.eql(['Player 1']);
    await playTurns(game);
    const other = await mountShort({ 'player-name': 'Bo' });
    await importGame(other, JSON.stringify(game.engine));
    expect(names(other)).to.eql(['Player 1']);
  });

  it('gives a name in the New game form, where every name is cleaned', async () => {
    const game = await mountShort();
    await openMenu(game, 'New game');
    await typeName(game, '\u202eAnn\u200b');
    await press('Enter');
    await chooseMode(game, 'friends');
    await typeName(game, `e${'\u0489'.repeat(30)}`, 1);
    await press('Enter');
    expect(names(game)).to.eql(['Ann', `e${'\u0489'.repeat(4)}`]);
    await chooseMode(game, 'solo');
    expect(names(game)).to.eql(['Ann']);
  });

  it('opens a stored name, and a stored game whose names were never cleaned', async () => {
    const engine = new YahtzeeEngine({ rules: SHORT, players: ['\u202eAnn', '\u200b'] });
    engine.roll();
    localStorage.setItem('game', JSON.stringify(engine));
    localStorage.setItem('game:settings', JSON.stringify(await fixtureJSON('stored-settings-name')));
    const game = await mountShort(KEY);
    expect(game.engine.toJSON()).to.eql(engine.toJSON());
    await openDaily(game);
    await playTurns(game);
    endAnimations(game);
    expect(senderIn(await shared(game))).to.equal('Ann');
  });
});
