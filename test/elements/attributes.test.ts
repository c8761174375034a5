import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { catchConsole, click, drawn, faces, heard, mount, part, parts, playTurns, roll, text } from './support.js';

const names = (game) => game.engine.players.map(({ name, computer }) => (computer ? `${name}/${computer}` : name));

describe('attributes', () => {
  const logged = catchConsole();

  for (const [players, expected] of [
    ['Ann, Bo', ['Ann', 'Bo']],
    ['  ann ;BO, ', ['ann', 'BO']],
    ['3', ['Player 1', 'Player 2', 'Player 3']],
    ['Ann, Computer : Expert, computer', ['Ann', 'Computer 2/expert', 'Computer 3/medium']],
    [
      '["Smith, J", {"name": "HAL", "computer": "Easy"}, "computer:easy",]',
      ['Smith, J', 'HAL/easy', 'Computer 3/easy'],
    ],
    ['花子、太郎', ['花子', '太郎']],
    ['', ['Player 1']],
    ['[{"name": "Ann", "computer": null}]', ['Ann']],
  ]) {
    it(`reads players="${players}"`, async () => {
      expect(names(await mount({ players }))).to.eql(expected);
      expect(logged).to.be.empty;
    });
  }

  for (const [rules, id] of [
    [' Official ', 'official'],
    ['Free Joker,', 'free-joker'],
    ['', 'simple'],
    ['{"extends": "Yatzy"; "rolls": 4,}', 'house'],
  ]) {
    it(`reads rules="${rules}"`, async () => {
      expect((await mount({ rules })).engine.rules.id).to.equal(id);
      expect(logged).to.be.empty;
    });
  }

  it('trims a seed and nothing more', async () => {
    const game = await mount({ seed: ' Ab,c, ' });
    expect(game.engine.toJSON().seed).to.equal('Ab,c,');
  });

  it('takes "false" for off, and an empty string for on, as attribute or property', async () => {
    const game = await mount({ 'no-menu': ' False', 'running-totals': 'false' });
    expect([game.noMenu, !!part(game, 'menu-button'), text(part(game, 'total'))]).to.eql([false, true, '']);
    Object.assign(game, { noMenu: '', runningTotals: 'false' });
    await drawn(game);
    expect([!!part(game, 'menu-button'), text(part(game, 'total'))]).to.eql([false, '']);
  });

  it('replaces or removes the heading', async () => {
    const game = await mount({ heading: '<i>Dice</i>' });
    expect(part(game, 'heading').textContent).to.equal('<i>Dice</i>');
    game.heading = '';
    await drawn(game);
    expect(parts(game, 'heading')).to.be.empty;
    game.heading = 2026;
    await drawn(game);
    expect(text(part(game, 'heading'))).to.equal('2026');
  });

  for (const [name, value, code, cause] of [
    ['rules', 'oficial', 'bad-rules', 'oficial'],
    ['rules', '{"extends":"simple","dice":11}', 'bad-rules', 'dice'],
    ['rules', '{extends', 'bad-rules', 'JSON'],
    ['players', '9', 'bad-players', '9'],
    ['players', 'computer:genius', 'bad-players', 'genius'],
    ['coach', 'sometimes', 'bad-attribute', 'sometimes'],
    ['roll-duration', '-5', 'bad-attribute', '-5'],
    ['roll-duration', 'slow', 'bad-attribute', 'slow'],
  ]) {
    it(`reports ${name}="${value}" once, and plays on the default`, async () => {
      const game = await mount({ [name]: value });
      await roll(game);
      const errors = heard(game, 'error');
      expect(errors.map((error) => error.code)).to.eql([code]);
      expect(errors[0].message).to.include(name).and.include(cause);
      expect(errors[0].state.status).to.equal('ready');
      expect(logged).to.have.length(1);
      expect([game.engine.rules.id, names(game), game.engine.state.status]).to.eql(['simple', ['Player 1'], 'playing']);
    });
  }

  it('reports an equal bad array only once, and an engine that is none', async () => {
    const game = await mount();
    for (let render = 0; render < 3; render++) {
      game.players = [1, 2];
      await drawn(game);
    }
    game.engine = {};
    await drawn(game);
    expect(heard(game, 'error').map(({ code }) => code)).to.eql(['bad-players', 'bad-attribute']);
  });

  it('reports a bad value in mid-game at once', async () => {
    const game = await mount();
    await roll(game);
    game.rules = 'nope';
    await drawn(game);
    expect(heard(game, 'error')).to.have.length(1);
  });

  it('applies rules, players and seed at once before the first roll', async () => {
    const game = await mount();
    Object.assign(game, { rules: { extends: 'yacht' }, players: ['Ann', 'Bo'], seed: 42 });
    expect([game.engine.rules.id, names(game)]).to.eql(['yacht', ['Ann', 'Bo']]);
    await drawn(game);
    await roll(game);
    const twin = new YahtzeeEngine({ seed: '42' });
    twin.roll();
    expect(faces(game)).to.eql(twin.state.dice);
  });

  it('holds a later change for the next game', async () => {
    const game = await mount({ players: 'Ann' });
    await roll(game);
    const { engine } = game;
    Object.assign(game, { rules: 'yatzy', seed: 'next' });
    await drawn(game);
    expect(game.engine).to.equal(engine);
    await playTurns(game);
    await roll(game);
    expect(game.engine.toJSON()).to.deep.include({ rules: 'yatzy', seed: 'next', players: [{ name: 'Ann' }] });
  });

  it('keeps its engine when given an equal array or object again', async () => {
    const game = await mount();
    const render = () => Object.assign(game, { players: ['Ann'], rules: { extends: 'simple', rolls: 4 } }).engine;
    expect(render()).to.equal(render());
  });
});

describe('the engine and the events', () => {
  it('starts afresh from the attributes with newGame(), seed included', async () => {
    const game = await mount({ seed: 9 });
    await roll(game);
    const first = faces(game);
    await playTurns(game, 3);
    game.newGame();
    await drawn(game);
    expect(heard(game, 'change').at(-1).state.status).to.equal('ready');
    await roll(game);
    expect(faces(game)).to.eql(first);
  });

  it('fires each event with plain data, in order', async () => {
    const game = await mount({ players: 2, rules: '{"extends":"simple","categories":["chance"]}', 'manual-roll': '' });
    await roll(game);
    const { dice } = game.engine.state;
    await click(parts(game, 'die')[2]);
    await click(part(game, 'category'));
    await playTurns(game);
    expect(game.heard.map(({ name }) => name).join()).to.equal(
      'change,roll,change,hold,change,score,change,roll,change,score,game-over',
    );
    expect(game.heard[1]).to.deep.include({ player: 0, dice });
    expect(game.heard[3]).to.include({ player: 0, index: 2, held: true });
    expect(game.heard[5]).to.include({ player: 0, category: 'chance', points: dice.reduce((a, b) => a + b) });
    expect(game.heard.at(-1)).to.deep.include({ state: game.engine.state, winners: game.engine.state.winners });
    expect(JSON.parse(JSON.stringify(game.heard))).to.eql(game.heard);
  });

  it("lets a script's move settle a roll first, and leaves the next roll to the script", async () => {
    const game = await mount({ 'roll-duration': 60000 });
    game.engine.roll();
    expect(game.heard.map(({ name }) => name)).to.eql(['change']);
    game.engine.score('chance');
    await drawn(game);
    expect(game.heard.map(({ name }) => name)).to.eql(['change', 'roll', 'change', 'score']);
    expect(faces(game)).to.eql([null, null, null, null, null]);
  });

  it('adopts another engine mid-game, and lets go of the old one', async () => {
    const game = await mount({ rules: 'yacht' });
    const old = game.engine;
    const other = new YahtzeeEngine({ rules: 'yatzy', players: ['Ann', 'Bo'] });
    other.roll();
    game.engine = other;
    old.roll();
    await drawn(game);
    expect(game.heard.map(({ state }) => state)).to.eql([other.state]);
    expect([faces(game), parts(game, 'category').length]).to.eql([other.state.dice, 15]);
    await playTurns(game);
    await roll(game);
    expect([game.engine.rules.id, names(game)]).to.eql(['yatzy', ['Ann', 'Bo']]);
  });

  it('survives listeners that move or start a new game', async () => {
    const game = await mount({ rules: '{"extends":"simple","categories":["ones","chance"]}' });
    game.addEventListener('yahtzee-roll', ({ detail }) => game.engine.score(Object.keys(detail.state.options)[0]));
    game.addEventListener('yahtzee-game-over', () => game.newGame());
    await roll(game);
    await roll(game);
    expect(heard(game, 'game-over')).to.have.length(1);
    expect(text(part(game, 'status')))
      .to.include('Round 1 of 2')
      .and.include('3 rolls left');
  });

  it('fires no roll for a game that is replaced in mid-roll', async () => {
    const game = await mount({ 'roll-duration': 60000 });
    game.engine.roll();
    game.newGame();
    expect(game.heard.map(({ name, state }) => `${name} ${state.status}`)).to.eql(['change playing', 'change ready']);
  });

  it('shows moves that were made while it was out of the page', async () => {
    const game = await mount();
    const frame = game.parentNode;
    game.remove();
    game.engine.roll();
    frame.append(game);
    await drawn(game);
    expect(faces(game)).to.eql(game.engine.state.dice);
    await click(part(game, 'die'));
    expect(heard(game, 'hold')).to.have.length(1);
  });
});
