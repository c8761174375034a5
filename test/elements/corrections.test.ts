import { expect } from '@open-wc/testing';
import { fakeTime, pass, slowClick } from './fake-time.js';
import { exportGame, highScores, importGame, inPanel, KEY, status } from './flows.js';
import { deep, drawn, faces, heard, part, parts, pick, playTurns, press, text, until } from './support.js';
import { enter, mountShort, save, standIns, total } from './table.js';

const PAD = { ...KEY, 'score-pad': '' };
const boxes = (game) => game.engine.state.cards.map((card) => card.boxes);

async function tapBox(game, category, seat = 0) {
  await slowClick(parts(game, 'box', category)[seat]);
  await until(() => part(game, 'panel'));
}

describe('on the score pad', () => {
  fakeTime();
  const standIn = standIns();

  it("a tap on a written box corrects a face, keeps the later players' dice, and is no assistance", async () => {
    const game = await mountShort({ ...PAD, players: 'Ann, Bo' });
    await enter(game, '66612 sixes', '12345 chance', '11111 yahtzee');
    const later = save(game).moves.slice(2);
    await tapBox(game, 'sixes');
    await slowClick(deep(part(game, 'panel'), 'yahtzee-die')[3]);
    await slowClick(parts(part(game, 'panel'), 'pad-key')[5]);
    await slowClick(inPanel(game, 'Save'));
    expect([part(game, 'panel'), text(part(game, 'box', 'sixes'))]).to.eql([undefined, '24']);
    expect(save(game).moves.slice(2)).to.eql(later);
    expect(status(game)).to.include('Bo').and.not.include('Assisted');
    game.remove();
    expect(boxes(await mountShort(PAD))).to.eql([{ sixes: 24, yahtzee: 50 }, { chance: 15 }]);
  });

  it('a box is corrected by keys alone, and Escape changes nothing', async () => {
    const game = await mountShort(PAD);
    await enter(game, '66612 sixes');
    for (const keys of [
      ['1', 'Escape'],
      ['1', '2'],
    ]) {
      expect(total(game)).to.equal(18);
      await pass(1000);
      part(game, 'category', 'sixes').focus();
      await press('Enter');
      await until(() => part(game, 'panel'));
      await press(...keys);
    }
    inPanel(game, 'Save').focus();
    await press('Enter');
    expect(total(game)).to.equal(6);
  });

  it('two boxes that were mixed up are swapped, on a full card too', async () => {
    const game = await mountShort(PAD);
    await enter(game, '12345 sixes', '66612 chance', '11111 yahtzee');
    await tapBox(game, 'sixes');
    await pick(game, 'Box', 'Chance');
    expect(text(part(game, 'panel'))).to.include(
      'The two boxes swap their dice. Sixes: 18 points. Chance: 15 points. The total becomes 83.',
    );
    await slowClick(inPanel(game, 'Save'));
    expect(boxes(game)).to.eql([{ chance: 15, sixes: 18, yahtzee: 50 }]);
    expect(await highScores(game)).to.eql([83]);
  });

  it('a correction keeps the faces that are half entered', async () => {
    const game = await mountShort({ ...PAD, players: 'Ann, Bo' });
    await enter(game, '66612 sixes');
    for (const face of [2, 3, 4]) await slowClick(parts(game, 'pad-key')[face - 1]);
    await tapBox(game, 'sixes');
    await press('1');
    await slowClick(inPanel(game, 'Save'));
    expect([total(game), faces(game)]).to.eql([12, [2, 3, 4, null, null]]);
    await press('5', '6');
    expect(game.engine.state.dice).to.eql([2, 3, 4, 5, 6]);
  });

  it("a category is corrected, unless a box of the game's own dice stands in the way, which is named", async () => {
    const game = await mountShort(PAD);
    await enter(game, '66666 sixes');
    game.engine.roll();
    game.engine.score('chance');
    const { chance } = boxes(game)[0];
    await tapBox(game, 'sixes');
    await pick(game, 'Box', 'Chance');
    await slowClick(inPanel(game, 'Save'));
    expect(text(part(game, 'panel'))).to.include('Chance would be written twice, again in round 2');
    expect(boxes(game)).to.eql([{ sixes: 30, chance }]);
    await pick(game, 'Box', 'Yahtzee');
    await slowClick(inPanel(game, 'Save'));
    expect(boxes(game)).to.eql([{ yahtzee: 50, chance }]);
  });

  it('a correction after the end changes the result and the one high score, and tells the page', async () => {
    const game = await mountShort(PAD);
    await enter(game, '66612 sixes', '11112 yahtzee', '12345 chance');
    await tapBox(game, 'chance');
    await slowClick(parts(part(game, 'panel'), 'pad-key')[5]);
    await slowClick(inPanel(game, 'Save'));
    expect(text(part(game, 'result-score'))).to.equal('38');
    expect(heard(game, 'game-over').map(({ state }) => state.cards[0].total)).to.eql([33, 38]);
    expect(await highScores(game)).to.eql([38]);
  });

  it("the game's own dice can't be corrected", async () => {
    const game = await mountShort(PAD);
    await playTurns(game, 1);
    await tapBox(game, 'sixes');
    expect(text(part(game, 'panel'))).to.include('can’t be corrected');
    expect(inPanel(game, 'Save')).to.be.undefined;
  });

  it('an exported game opens as a pad game', async () => {
    const [pad, other] = [await mountShort({ 'score-pad': '' }), await mountShort()];
    await enter(pad, '66612 sixes');
    await importGame(other, await exportGame(pad));
    expect([save(other), parts(other, 'pad-key').length]).to.eql([save(pad), 6]);
  });

  it('the screen stays awake while a game is on, in the page and in sight', async () => {
    let locks = 0;
    standIn(navigator, 'wakeLock', { request: async () => (locks++, { release: async () => locks-- }) });
    const game = await mountShort();
    const setHidden = (hidden) => {
      standIn(document, 'hidden', hidden);
      document.dispatchEvent(new Event('visibilitychange'));
    };
    for (const [change, expected] of [
      [() => setHidden(false), 0],
      [() => (game.scorePad = true), 1],
      [() => setHidden(true), 0],
      [() => setHidden(false), 1],
      [() => enter(game, '66612 sixes', '11112 yahtzee', '12345 chance'), 0],
      [() => game.newGame(), 1],
      [() => game.remove(), 0],
    ]) {
      await change();
      await drawn(game);
      expect(locks, `${change}`).to.equal(expected);
    }
  });

  for (const [gesture, make] of [
    ['tap', (game) => slowClick(part(game, 'pad-key'))],
    ['key', () => press('1')],
  ]) {
    it(`a browser that refuses to stay awake without a gesture is asked again at the first ${gesture}`, async () => {
      let locks = 0;
      const request = async () => {
        if (!window.event?.isTrusted) throw new DOMException('', 'NotAllowedError');
        locks++;
        return { release: async () => locks-- };
      };
      standIn(navigator, 'wakeLock', { request });
      const game = await mountShort(PAD);
      expect(locks).to.equal(0);
      await make(game);
      await press('2');
      await slowClick(part(game, 'pad-key'));
      expect(locks).to.equal(1);
      game.remove();
      await press('3');
      expect(locks).to.equal(0);
    });
  }

  it('a browser that refuses to stay awake changes nothing', async () => {
    standIn(navigator, 'wakeLock', { request: () => Promise.reject(new DOMException('', 'NotAllowedError')) });
    const game = await mountShort(PAD);
    await enter(game, '66612 sixes');
    expect([total(game), heard(game, 'error')]).to.eql([18, []]);
  });
});
