import { expect } from '@open-wc/testing';
import { fakeTime, pass, slowClick } from './fake-time.js';
import { closePanel, KEY, listen } from './flows.js';
import { click, deep, drawn, focused, part, parts, playTurns, press, text, until } from './support.js';
import { endAnimations, enter, fixtureJSON, mountShort, result, save, total } from './table.js';

const rowsOf = (game) => parts(game, 'standing').map(text);
const finishWith = (game, chance) => enter(game, '11112 sixes', '11112 yahtzee', `${chance} chance`);

describe('the result card', () => {
  fakeTime();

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

  const LOW = ['11112 sixes', '11112 yahtzee', '11112 chance'];
  const HIGH = ['66612 sixes', '11111 yahtzee', '12345 chance'];
  for (const [players, cards, name, row] of [
    [', computer:expert', [LOW, HIGH], 'You', '2 You Your first score 6 '],
    ['Ann, Bo', [LOW, HIGH], 'Bo', '1 Bo First score 83 '],
  ]) {
    it(`leads to the review of the player in its first row, and back: ${row}`, async () => {
      const game = await mountShort({ players, coach: null });
      await enter(game, ...[0, 1, 2].flatMap((round) => cards.map((card) => card[round])));
      expect(rowsOf(game)[0]).to.include(row);
      endAnimations(game);
      await slowClick(part(game, 'review-button'));
      await until(() => part(game, 'review') && !deep(game, 'progress[aria-label]').length);
      expect(deep(part(game, 'review'), 'option:checked').map(text)).to.eql([name]);
      await closePanel(game);
      expect(focused()).to.equal(part(game, 'review-button'));
    });
  }

  it("tells the challenger's score from the player's own", async () => {
    localStorage.setItem('game', JSON.stringify({ ...(await fixtureJSON('stored-challenge')), moves: [] }));
    const game = await mountShort(KEY);
    await playTurns(game);
    expect(result(game)).to.match(/^Bo wins /);
    expect(rowsOf(game)).to.eql([`2 You ${total(game)}`, '1 Bo 212']);
  });

  for (const [how, attributes, again] of [
    ['R', { 'roll-duration': null }, () => press('r')],
    ['R, where rolls take no time', {}, () => press('r')],
    ['the roll button', { 'roll-duration': null }, (game) => click(part(game, 'roll-button'))],
  ]) {
    it(`stays for a second and a half, however soon comes ${how}`, async () => {
      const game = await mountShort({ 'manual-roll': '', ...attributes });
      await enter(game, '11112 sixes', '11112 yahtzee');
      game.engine.enter([1, 2, 3, 4, 5]);
      await drawn(game);
      await click(part(game, 'category', 'chance'));
      for (const wait of [200, 600, 600]) {
        await pass(wait);
        await again(game);
        expect(text(part(game, 'result-score'))).to.equal('15');
      }
      await pass(600);
      await again(game);
      expect([part(game, 'result'), game.engine.state.round]).to.eql([undefined, 1]);
    });
  }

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
});
