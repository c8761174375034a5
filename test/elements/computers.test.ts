import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, pass, passUntil, slowClick } from './fake-time.js';
import {
  click,
  deep,
  faces,
  heard,
  holds,
  isOff,
  mount,
  mountLoaded,
  part,
  parts,
  press,
  roll,
  spoken,
} from './support.js';

const UNSOLVABLE = '{"extends":"simple","dice":10,"sides":20,"categories":["sixes","full-house","yahtzee","chance"]}';

describe('computers', () => {
  fakeTime();
  const SHORT = '{"extends":"simple","categories":["sixes","yahtzee","chance"]}';

  it('wait for the roll button, even when first', async () => {
    const game = await mount({ players: '[{"name":"Hal","computer":"medium"},"Ann"]', rules: SHORT });
    await pass(60_000);
    expect(game.engine.state.status).to.equal('ready');
    await roll(game);
    await passUntil(() => game.engine.state.player === 1 && game.engine.state.dice[0]);
    expect(spoken(game)).to.include('Hal takes');
  });

  it('show and say what they keep: with only Yahtzee open, the four sixes', async () => {
    const rules = { extends: 'simple', categories: ['yahtzee'] };
    const game = await mountLoaded(['66661'], { rules, players: [{ name: 'Hal', computer: 'easy' }] });
    await roll(game);
    await passUntil(() => holds(game).join() === 'true,true,true,true,false');
    expect(spoken(game)).to.include('Hal keeps 6, 6, 6, 6.');
    await passUntil(() => heard(game, 'game-over').length);
    expect(heard(game, 'roll')).to.have.length(3);
  });

  it('take no move from clicks or keys', async () => {
    const game = await mountLoaded(['66621'], { rules: JSON.parse(SHORT), players: [{ computer: 'expert' }] });
    await roll(game);
    const { state } = game.engine;
    for (const control of [part(game, 'die'), part(game, 'category'), part(game, 'roll-button')]) {
      expect(isOff(control)).to.be.true;
      control.click();
    }
    for (const key of ['5', 'r'])
      part(game, 'roll-button').dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    expect(game.engine.state).to.equal(state);
    await click(parts(game, 'die')[4]);
    await press('5');
    expect(heard(game, 'hold').map(({ index }) => index)).to.not.include(4);
  });

  it("can be hurried, until a person's turn", async () => {
    const game = await mount({ players: 'computer:easy, computer:expert, Ann', rules: SHORT, 'roll-duration': 60000 });
    await roll(game);
    await click(part(game, 'hurry-button'));
    await passUntil(() => game.engine.state.player === 2 && game.engine.state.dice[0]);
    expect(deep(game, 'yahtzee-die').every((die) => die.rolling)).to.be.true;
  });

  it('give no hint for a second tap on Hurry', async () => {
    const game = await mount({ players: 'computer, Ann', rules: SHORT, 'roll-duration': 60000 });
    await roll(game);
    game.rollDuration = 0;
    await click(part(game, 'hurry-button'));
    await passUntil(() => part(game, 'hint-button') && !isOff(part(game, 'hint-button')), 1);
    await click(part(game, 'hint-button'));
    expect(parts(game, 'hint')).to.be.empty;
    await slowClick(part(game, 'hint-button'));
    expect(parts(game, 'hint')).to.have.length(1);
  });

  it('leave the buttons where they are with coach="off"', async () => {
    const game = await mount({ players: 'computer, Ann', rules: SHORT, coach: 'off' });
    const { offsetWidth } = part(game, 'roll-button');
    await roll(game);
    expect(part(game, 'roll-button').offsetWidth).to.equal(offsetWidth);
  });

  it('resume after a reload, and play as they would have', async () => {
    const attributes = { players: 'computer', rules: SHORT, seed: 4 };
    const finish = async (game) => {
      await click(part(game, 'hurry-button'));
      await passUntil(() => game.engine.state.status === 'over');
      return game.engine.toJSON().moves;
    };
    const plain = await mount(attributes);
    await roll(plain);
    const moves = await finish(plain);
    const game = await mount({ ...attributes, 'storage-key': 'game' });
    await roll(game);
    await passUntil(() => heard(game, 'hold').length);
    game.remove();
    expect(await finish(await mount({ ...attributes, 'storage-key': 'game' }))).to.eql(moves);
  });

  it('play by an estimate under rules that have no exact solution', async () => {
    // The rule of thumb would keep the three sixes.
    const rules = { extends: 'maxi-yatzy', categories: ['ones'] };
    const game = await mountLoaded(['666112'], { rules, players: [{ name: 'Hal', computer: 'expert' }] });
    await roll(game);
    await passUntil(() => holds(game).includes(true));
    expect(spoken(game)).to.include('Hal keeps 1, 1.');
  });

  it("finish a game under rules that can't be solved", async () => {
    const game = await mount({ players: 'computer:expert', rules: UNSOLVABLE });
    await roll(game);
    await click(part(game, 'hurry-button'));
    await passUntil(() => heard(game, 'game-over').length);
    expect(game.engine.state.cards[0].total).to.be.above(0);
    expect(heard(game, 'error')).to.be.empty;
  });

  it("are skipped by undo, which goes back to the person's latest box", async () => {
    const game = await mount({ players: 'computer, Ann', rules: SHORT });
    const annIsUp = async (round) => {
      await passUntil(
        () => game.engine.state.round === round && game.engine.state.player === 1 && game.engine.state.dice[0],
      );
    };
    await roll(game);
    await annIsUp(1);
    expect(isOff(part(game, 'undo-button'))).to.be.true;
    const { state } = game.engine;
    await click(part(game, 'category', 'chance'));
    await annIsUp(2);
    await click(part(game, 'undo-button'));
    expect([game.engine.state, faces(game)]).to.eql([state, state.dice]);
  });

  it('wait while the menu is open', async () => {
    const game = await mount({ players: 'computer', rules: SHORT });
    await openMenu(game);
    game.engine.roll();
    await pass(60_000);
    expect(heard(game, 'change')).to.have.length(1);
    await press('Escape');
    await passUntil(() => heard(game, 'score').length);
  });
});
