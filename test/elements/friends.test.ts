import { expect } from '@open-wc/testing';
import {
  byText,
  click,
  deep,
  faces,
  heard,
  isOff,
  mount,
  mountLoaded,
  part,
  parts,
  playTurns,
  roll,
  spoken,
  text,
  until,
} from './support.js';

const shown = (elements) => elements.filter((element) => element.getClientRects().length);

describe('friends', () => {
  it("shows and says whose turn it is, and everybody's total", async () => {
    const game = await mountLoaded(['22555'], { players: ['Ann', 'Bo', ''] });
    await roll(game);
    await click(part(game, 'category', 'full-house'));
    expect(parts(game, 'player').map(text)).to.eql(['Ann 25', 'Bo 0', 'Player 3 0']);
    expect(text(part(game, 'player-current'))).to.equal('Bo 0');
    expect(text(part(game, 'status'))).to.include('Bo’s turn');
    expect(spoken(game)).to.include('Ann takes Full House: 25 points. Total: 25. Round 1 of 13. Bo’s turn.');
  });

  it('brings up any card, which takes no score, until the dice change', async () => {
    const game = await mountLoaded(['22555'], { players: ['Ann', 'Bo', 'Cy'] });
    const up = () => shown(parts(game, 'box', 'twos')).map((box) => `${box.dataset.player}:${text(box)}`);
    await roll(game);
    await click(part(game, 'category', 'twos'));
    expect(up()).to.eql(['1:']);
    await click(part(game, 'player'));
    expect(up()).to.eql(['0:4']);
    await click(part(game, 'category', 'chance'));
    expect(heard(game, 'score')).to.have.length(1);
    await roll(game);
    expect(up()).to.eql(['1:']);
  });

  it("leaves a card up while the next player's dice tumble", async () => {
    const game = await mountLoaded(['22555'], { players: ['Ann', 'Bo', 'Cy'] });
    await roll(game);
    game.rollDuration = 60000;
    await click(part(game, 'category', 'twos'));
    expect(shown(parts(game, 'box', 'twos')).map(text)).to.eql(['4']);
    expect(text(part(game, 'status'))).to.include('Bo’s turn');
  });

  it('puts up to four cards side by side where there is room', async () => {
    const game = await mount({ players: 4 }, 760);
    await until(() => shown(parts(game, 'box', 'ones')).length === 4);
    game.players = 5;
    await until(() => shown(parts(game, 'box', 'ones')).length === 1);
  });

  it('shares the win on a tie', async () => {
    const game = await mountLoaded(['12345'], { players: ['Ann', 'Bo', 'Cy'] });
    await playTurns(game);
    await until(() => part(game, 'result'));
    expect(text(part(game, 'result'))).to.include('A tie!');
    expect(parts(game, 'player-current')).to.have.length(3);
  });

  it('shows names as typed, without growing sideways', async () => {
    const names = ['<img src=x>', 'W'.repeat(200), 'ليلى', '{name}$&', '花子 🎲', 'Player 9', '"; --', 'Zoë'];
    const game = await mount({ players: JSON.stringify(names) }, 304);
    expect(parts(game, 'player').map((seat) => seat.firstElementChild.textContent)).to.eql(names);
    for (const name of names) {
      expect(text(part(game, 'status'))).to.include(name);
      expect(game.scrollWidth).to.equal(304);
      await playTurns(game, 1);
    }
    expect(deep(game, 'img')).to.be.empty;
  });
});

describe('undo', () => {
  it('is on only when there is something to undo', async () => {
    const game = await mount();
    const button = part(game, 'undo-button');
    await roll(game);
    expect(isOff(button)).to.be.true;
    await click(part(game, 'category', 'chance'));
    expect(isOff(button)).to.be.false;
    await click(button);
    expect(isOff(button)).to.be.true;
  });

  it('takes a box back exactly, marks the game as assisted, and gives the same dice after', async () => {
    const game = await mount();
    await roll(game);
    await click(part(game, 'die'));
    const { state } = game.engine;
    await click(part(game, 'category', 'chance'));
    const next = faces(game);
    expect(text(part(game, 'status'))).to.not.include('Assisted');
    await click(part(game, 'undo-button'));
    expect(game.engine.state).to.eql(state);
    expect([faces(game), text(part(game, 'box', 'chance'))]).to.eql([state.dice, '']);
    expect(spoken(game)).to.include('Chance is open again.');
    expect(text(part(game, 'status'))).to.include('Assisted');
    await click(part(game, 'category', 'ones'));
    expect(faces(game)).to.eql(next);
  });

  it("takes back a second Yahtzee's bonus, and leaves the first", async () => {
    const game = await mountLoaded(['44444'], { rules: 'official' }, { 'running-totals': '' });
    await roll(game);
    await click(part(game, 'category', 'yahtzee'));
    await click(part(game, 'category', 'fours'));
    expect(text(part(game, 'yahtzee-bonus'))).to.equal('100');
    await click(part(game, 'undo-button'));
    expect([text(part(game, 'yahtzee-bonus')), text(part(game, 'box', 'yahtzee'))]).to.eql(['0', '50']);
  });

  it('reopens a finished game, which can end again', async () => {
    const game = await mount();
    await playTurns(game);
    await click(part(game, 'undo-button'));
    await click(byText(game, 'Undo anyway'));
    await click(part(game, 'category', 'chance'));
    expect(heard(game, 'game-over')).to.have.length(2);
  });
});
