import { expect } from '@open-wc/testing';
import { solve } from '../../src/solver/index.js';
import {
  click,
  deep,
  drawn,
  emptyStorage,
  heard,
  isOff,
  mount,
  mountLoaded,
  openMenu,
  part,
  parts,
  pick,
  playTurns,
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
