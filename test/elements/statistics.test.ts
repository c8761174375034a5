import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { byText, click, deep, loaded, mount, openMenu, part, pick, playTurns, press, text, until } from './support.js';

const KEY = { 'storage-key': 'game', coach: 'off' };
const SIXES = ['11111', '22222', '33333', '44444', '55555', '66666'];

async function play(game, rounds, options) {
  game.engine = loaded(rounds, options);
  await playTurns(game);
}

const figures = (game) =>
  Object.fromEntries(deep(part(game, 'panel'), 'dt').map((name) => [text(name), text(name.nextElementSibling)]));
const highScores = (game) => deep(part(game, 'panel'), 'li b').map(text);

async function open(game) {
  await openMenu(game, 'Statistics');
  await until(() => byText(game, 'Rules', 'select'));
}

describe('statistics', () => {
  it('adds up games per rule set, with a chart that can be read out', async () => {
    const game = await mount(KEY);
    await play(game, ['12345'], { rules: 'yacht' });
    await play(game, ['12345']);
    await play(game, SIXES);
    await open(game);
    expect(figures(game)).to.eql({
      Games: '2',
      Average: '190.0',
      Best: '280',
      'Upper bonus': '50%',
      'Yahtzee count': '13',
    });
    expect(highScores(game)).to.eql(['280', '100']);
    expect(deep(game, '[role=img]')[0].getAttribute('aria-label')).to.equal('Recent scores, oldest first: 100, 280');
    await pick(game, 'Rules', 'Yacht rules');
    expect(figures(game)).to.include({ Games: '1', Best: '60' }).and.not.have.property('Upper bonus');
  });

  it('works for the visit without a storage key', async () => {
    const game = await mount({ coach: 'off' });
    await play(game, ['12345']);
    await open(game);
    expect(figures(game).Games).to.equal('1');
  });

  it('counts a game once through reloads and an undo, which takes it off the high scores', async () => {
    const game = await mount(KEY);
    await playTurns(game);
    await until(() => localStorage.getItem('game:statistics'));
    game.remove();
    const again = await mount(KEY);
    await click(part(again, 'undo-button'));
    await click(byText(again, 'Undo anyway'));
    await until(() => localStorage.getItem('game:statistics').includes('"unranked":true'));
    await playTurns(again);
    await open(again);
    expect([figures(again).Games, highScores(again)]).to.eql(['1', []]);
  });

  it('counts the first try at a daily game, and no game that arrives finished', async () => {
    const game = await mount({ ...KEY, seed: 'daily' });
    await playTurns(game);
    game.newGame();
    await playTurns(game);
    game.engine = YahtzeeEngine.fromJSON({ ...game.engine.toJSON(), seed: 'theirs' });
    game.remove();
    const again = await mount(KEY);
    await open(again);
    await until(() => figures(again).Games);
    expect(figures(again).Games).to.equal('1');
  });

  it('lists people and not computers', async () => {
    const game = await mount(KEY);
    await play(game, ['12345'], { players: ['Ann', { computer: 'easy' }, 'Bo'] });
    await open(game);
    expect([figures(game).Games, deep(part(game, 'panel'), 'li bdi').map(text)]).to.eql(['1', ['Ann', 'Bo']]);
  });

  it("shows one person's figures, with wins and losses against each level", async () => {
    const game = await mount(KEY);
    const players = ['Ann', { computer: 'easy' }, 'Bo'];
    const dice = ['66666', '12345', '11223'];
    game.engine = new YahtzeeEngine({ players, roller: ({ player, index }) => +dice[player][index] });
    await playTurns(game);
    await play(game, ['12345'], { players: ['Bo'] });
    await open(game);
    const versus = () => deep(part(game, 'panel').getRootNode(), 'tbody th, tbody td').map(text);
    expect([figures(game).Games, versus()]).to.eql(['2', ['Easy', '1', '1', '0']]);
    await pick(game, 'Player', 'Ann');
    expect([figures(game).Games, versus()]).to.eql(['1', ['Easy', '1', '0', '0']]);
    await pick(game, 'Player', 'Bo');
    expect([figures(game).Games, figures(game).Best, versus()]).to.eql(['2', '100', ['Easy', '0', '1', '0']]);
    expect(deep(part(game, 'panel'), 'li bdi').map(text)).to.eql(['Bo', 'Bo']);
  });

  it('keeps a game off the high scores if faces were typed over rolled dice', async () => {
    const game = await mount(KEY);
    game.engine.roll();
    game.engine.enter([1, 1, 1, 1, 1]);
    await playTurns(game);
    await open(game);
    expect([figures(game).Games, highScores(game)]).to.eql(['1', []]);
  });

  it('clears them after asking, for good', async () => {
    const game = await mount(KEY);
    await playTurns(game);
    await open(game);
    await click(byText(game, 'Clear statistics'));
    await press('Escape');
    expect(figures(game).Games).to.equal('1');
    await click(byText(game, 'Clear statistics'));
    await click(byText(game, 'Clear statistics'));
    game.remove();
    const again = await mount(KEY);
    await open(again);
    expect(text(part(again, 'panel'))).to.include('No finished games');
  });

  it('works out the points lost per game when it is opened', async () => {
    const game = await mount({ 'storage-key': 'game', rules: 'yacht', seed: 1 });
    await playTurns(game);
    await open(game);
    await until(() => figures(game)['Points lost per game']);
    const lost = figures(game)['Points lost per game'];
    await press('Escape', 'Escape');
    await click(part(game, 'review-button'));
    await until(() => figures(game)['Lost by choices']);
    expect(-figures(game)['Lost by choices']).to.be.closeTo(+lost, 0.11);
  });
});
