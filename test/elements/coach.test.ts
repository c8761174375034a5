import { expect } from '@open-wc/testing';
import { solve } from '../../src/solver/index.js';
import {
  click,
  deep,
  drawn,
  emptyStorage,
  faces,
  heard,
  holds,
  isOff,
  mount,
  mountLoaded,
  openMenu,
  part,
  parts,
  pick,
  playTurns,
  press,
  roll,
  spoken,
  text,
  until,
} from './support.js';

const UNSOLVABLE = '{"extends":"simple","dice":6,"categories":["sixes","full-house","yahtzee","chance"]}';
const marked = (game) =>
  parts(game, 'hint-mark').map(
    ({ parentNode: button }) => button.dataset.category ?? parts(game, 'die').indexOf(button),
  );

async function hint(game) {
  await until(() => /Expected|no hint/.test(part(game, 'hint')?.textContent));
  await drawn(game);
  return text(part(game, 'hint'));
}

describe('the coach', () => {
  emptyStorage();

  it('marks the dice to keep, says so with the next best, makes no move, and marks the game', async () => {
    const game = await mountLoaded(['61166'], { rules: 'free-joker' });
    expect(isOff(part(game, 'hint-button'))).to.be.true;
    await roll(game);
    const { state } = game.engine;
    await click(part(game, 'hint-button'));
    expect(await hint(game)).to.match(
      /^Keep 6 6 6\. Expected final score: 265\.1\. Next best: Keep .+ \(-\d+\.\d\) · .+ \(-\d+\.\d\)$/,
    );
    expect(marked(game)).to.eql([0, 3, 4]);
    expect(spoken(game)).to.include('Keep 6 6 6.');
    expect(game.engine.state).to.equal(state);
    expect(text(part(game, 'status'))).to.include('Assisted');
    expect(game.engine.toJSON().assisted).to.be.true;

    await click(part(game, 'die'));
    expect(marked(game), 'the hint stays while dice are held').to.eql([0, 3, 4]);
    await roll(game);
    expect([parts(game, 'hint'), marked(game)]).to.eql([[], []]);
  });

  it('marks the box to write at each decision with coach="always"', async () => {
    const game = await mountLoaded(['23456', '55555'], {}, { coach: ' Always' });
    await roll(game);
    expect([await hint(game), marked(game)].join()).to.match(/^Take Large Straight\..*,large-straight$/);
    await click(part(game, 'category', 'large-straight'));
    expect([await hint(game), marked(game)].join()).to.match(/^Take Yahtzee\..*,yahtzee$/);
  });

  it('remembers a hint over a reload, and keeps the game off the high scores', async () => {
    const game = await mount({ 'storage-key': 'game' });
    await roll(game);
    await click(part(game, 'hint-button'));
    await hint(game);
    game.remove();
    const again = await mount({ 'storage-key': 'game' });
    await playTurns(again);
    await openMenu(again, 'Statistics');
    await until(() => deep(again, 'dd').length);
    expect(deep(again, 'li')).to.be.empty;
  });

  it('has no hint and no review with coach="off"', async () => {
    const game = await mount({ coach: 'off' });
    expect(parts(game, 'hint-button')).to.be.empty;
    await playTurns(game);
    expect(parts(game, 'review-button')).to.be.empty;
  });

  it("says that it has none under rules that can't be solved, at no cost", async () => {
    const game = await mount({ rules: UNSOLVABLE });
    await roll(game);
    await click(part(game, 'hint-button'));
    expect(await hint(game)).to.equal('There is no hint for this game. The coach can’t work out these rules.');
    expect(text(part(game, 'status'))).to.not.include('Assisted');
    await playTurns(game);
    await click(part(game, 'review-button'));
    await until(() => part(game, 'review')?.textContent.includes('no review'));
    expect(heard(game, 'error')).to.be.empty;
  });

  it("reviews each player's game, with figures that add up", async () => {
    const game = await mount({ rules: 'yacht', players: 'Ann, Bo', seed: 8 });
    await playTurns(game);
    const reviews = (await solve('yacht')).review(game.engine);
    await click(part(game, 'review-button'));
    await until(() => deep(game, 'dd').length);
    for (const [seat, { name, total }] of game.engine.state.cards.entries()) {
      await pick(game, 'Player', name);
      const { lost, decisions } = reviews[seat];
      const [expected, luck, choices, final] = deep(game, 'dd').map((figure) => +text(figure));
      expect([expected, choices, final]).to.eql([167, -lost.toFixed(1), total]);
      expect(expected + luck + choices).to.be.closeTo(total, 1e-9);
      const costliest = decisions.reduce((a, b) => (b.lost > a.lost ? b : a));
      expect(text(deep(game, 'li')[0]))
        .to.include(`Round ${costliest.round}: ${costliest.dice.join(' ')}`)
        .and.include('Better:');
      expect(text(part(game, 'review'))).to.match(/Best moves: \d+ of 12/);
      expect(deep(game, '[role=img]')[0].getAttribute('aria-label')).to.match(new RegExp(`: 167, .*, ${total}$`));
    }
    game.newGame();
    await drawn(game);
    expect(parts(game, 'review')).to.be.empty;
  });
});

describe('computers', () => {
  emptyStorage();
  const SHORT = '{"extends":"simple","categories":["sixes","yahtzee","chance"]}';

  it('wait for the roll button, even when first', async () => {
    const game = await mount({ players: 'computer, Ann', rules: SHORT });
    await new Promise((resolve) => setTimeout(resolve, 800));
    expect(game.engine.state.status).to.equal('ready');
    await roll(game);
    await until(() => game.engine.state.player === 1 && game.engine.state.dice[0]);
    expect(spoken(game)).to.include('Computer 1 takes');
  });

  it('show and say what they keep: with only Yahtzee open, the four sixes', async () => {
    const rules = { extends: 'simple', categories: ['yahtzee'] };
    const game = await mountLoaded(['66661'], { rules, players: [{ computer: 'easy' }] });
    await roll(game);
    await until(() => holds(game).join() === 'true,true,true,true,false');
    expect(spoken(game)).to.include('Computer 1 keeps 6, 6, 6, 6.');
    await until(() => heard(game, 'game-over').length);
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
    await until(() => game.engine.state.player === 2 && game.engine.state.dice[0]);
    await drawn(game);
    expect(deep(game, 'yahtzee-die').every((die) => die.rolling)).to.be.true;
  });

  it('give no hint for a second tap on Hurry', async () => {
    const game = await mount({ players: 'computer, Ann', rules: SHORT, 'roll-duration': 60000 });
    await roll(game);
    game.rollDuration = 0;
    // The clock stands still, so that the second tap is a quick one however slow the machine.
    const now = performance.now();
    performance.now = () => now;
    try {
      await click(part(game, 'hurry-button'));
      await until(() => part(game, 'hint-button') && !isOff(part(game, 'hint-button')));
      await click(part(game, 'hint-button'));
    } finally {
      delete performance.now;
    }
    expect(parts(game, 'hint')).to.be.empty;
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
      await until(() => game.engine.state.status === 'over');
      return game.engine.toJSON().moves;
    };
    const plain = await mount(attributes);
    await roll(plain);
    const moves = await finish(plain);
    const game = await mount({ ...attributes, 'storage-key': 'game' });
    await roll(game);
    await until(() => heard(game, 'hold').length);
    game.remove();
    expect(await finish(await mount({ ...attributes, 'storage-key': 'game' }))).to.eql(moves);
  });

  it("finish a game under rules that can't be solved", async () => {
    const game = await mount({ players: 'computer:expert', rules: UNSOLVABLE });
    await roll(game);
    await click(part(game, 'hurry-button'));
    await until(() => heard(game, 'game-over').length);
    expect(game.engine.state.cards[0].total).to.be.above(0);
    expect(heard(game, 'error')).to.be.empty;
  });

  it("are skipped by undo, which goes back to the person's latest box", async () => {
    const game = await mount({ players: 'computer, Ann', rules: SHORT });
    const annIsUp = async (round) => {
      await until(
        () => game.engine.state.round === round && game.engine.state.player === 1 && game.engine.state.dice[0],
      );
      await drawn(game);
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
    await new Promise((resolve) => setTimeout(resolve, 1000));
    expect(heard(game, 'change')).to.have.length(1);
    await press('Escape');
    await until(() => heard(game, 'score').length);
  });
});
