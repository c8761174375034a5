import { expect } from '@open-wc/testing';
import { fakeTime, slowClick, until } from './fake-time.js';
import { closePanel, KEY, listen } from './flows.js';
import { deep, emptyStorage, focused, part, playTurns, text } from './support.js';
import { endAnimations, enter, mountShort, result, save } from './table.js';

const finishWith = (game, chance) => enter(game, '11112 sixes', '11112 yahtzee', `${chance} chance`);

describe('the result card', () => {
  fakeTime();
  emptyStorage();

  it('has the top total alone as its score, names the winner, and goes when the roll button plays again', async () => {
    const game = await mountShort({ players: 'Ann, Bo' });
    expect(part(game, 'result')).to.be.undefined;
    await enter(game, '11112 sixes', '66612 sixes', '11112 yahtzee', '11111 yahtzee', '11112 chance', '12345 chance');
    expect(text(part(game, 'result-score'))).to.equal('83');
    expect(result(game)).to.match(/Bo.? wins/);
    const { seed, players } = save(game);
    await slowClick(part(game, 'roll-button'));
    expect([part(game, 'result'), save(game).players, game.engine.state.rollsLeft]).to.eql([undefined, players, 2]);
    expect(save(game).seed).not.to.equal(seed);
  });

  it("says whose score a place is for when the large one is a computer's", async () => {
    const game = await mountShort({ players: ', computer:easy' });
    await enter(game, '11112 sixes', '66612 sixes', '11112 yahtzee', '11111 yahtzee', '11112 chance', '12345 chance');
    expect(result(game)).to.include('Easy bot wins').and.include('You 6 · Your first score');
  });

  it("gives a game's place among one's own, and celebrates and announces only a new best", async () => {
    const game = await mountShort(KEY);
    const said = listen(game);
    for (const [dice, words] of [
      ['22223', 'Your first score'],
      ['55556', 'New best!'],
      ['33334', 'No. 2 of your 3 games'],
      ['55556', 'No. 1 of your 4 games'],
    ]) {
      game.newGame();
      await finishWith(game, dice);
      const isBest = words === 'New best!';
      expect(result(game)).to.include(words);
      expect([said().join().includes('New best!'), deep(game, 'yahtzee-celebration').length > 0]).to.eql([
        isBest,
        isBest,
      ]);
    }
    game.remove();
    expect(result(await mountShort(KEY))).to.include('No. 1 of your 4 games');
  });

  it("compares nobody with another name's games, and gives an assisted game no place", async () => {
    const ann = await mountShort({ ...KEY, players: 'Ann' });
    await finishWith(ann, '22223');
    ann.players = 'Bo';
    ann.newGame();
    await finishWith(ann, '55556');
    expect(result(ann)).to.include('Your first score');
    ann.newGame();
    ann.engine.markAssisted();
    await finishWith(ann, '66665');
    expect(result(ann)).not.to.match(/best|No\.|first/);
  });

  it('shows luck against choices only once the solver is there, as after Review', async () => {
    const game = await mountShort({ coach: null });
    await playTurns(game);
    expect(result(game)).not.to.include('Luck');
    endAnimations(game);
    await slowClick(part(game, 'review-button'));
    await until(() => part(game, 'review') && !deep(game, 'progress[aria-label]').length);
    await closePanel(game);
    expect(result(game)).to.match(/Luck [+−-]?\d+ · choices [−-]?\d+/);
    expect(focused()).to.equal(part(game, 'review-button'));
  });
});
