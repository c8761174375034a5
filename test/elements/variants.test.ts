import { expect, fixture } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { fakeTime, openMenu, pass, slowClick } from './fake-time.js';
import { closePanel, highScores, inPanel, KEY, listen, message, reload, status } from './flows.js';
import { click, deep, drawn, focused, mount, mountLoaded, part, parts, until } from './support.js';
import { pick, playTurns, press, roll, text } from './support.js';
import { enter, share, total } from './table.js';

const label = (element) => element.getAttribute('aria-label');
const texts = (game, name) => parts(game, name).map(text);
const HOME = location.href;

describe('the variants', () => {
  fakeTime();
  afterEach(() => history.replaceState(null, '', HOME));

  for (const [rules, name, rounds] of [
    ['maxi-yatzy', 'Maxi Yatzy rules', 20],
    ['triple', 'Triple rules', 39],
  ]) {
    it(`${rules} starts from the menu, survives a reload, is counted, and can be sent as a challenge`, async () => {
      const attributes = { ...KEY, coach: 'off' };
      let game = await mount(attributes);
      await openMenu(game, 'New game');
      await pick(game, 'Rules', name);
      await slowClick(inPanel(game, 'Start'));
      await playTurns(game, 4);
      const { state } = game.engine;
      game = await reload(game, attributes);
      expect(game.engine.state).to.eql(state);
      expect(status(game)).to.include(`Round 5 of ${rounds}`).and.include(name);

      // With saved rolls, this turn has more than three.
      while (game.engine.state.rollsLeft) game.engine.roll();
      await playTurns(game);
      const [score, { seed }] = [total(game), game.engine.toJSON()];
      expect(await highScores(game)).to.eql([score]);
      const [link] = /https?:\S+$/.exec(await share(game));
      localStorage.clear();
      history.replaceState(null, '', link);
      game = await reload(game, attributes);
      expect(game.engine.toJSON()).to.include({ rules, seed });
      expect(status(game)).to.include(`To beat: ${score}`);
    });
  }

  it('are explained in How to play, with each kind of box once', async () => {
    for (const [rules, words, rows] of [
      ['maxi-yatzy', 'Rolls that you don’t use are saved', 20],
      ['triple', 'these columns: ×1, ×2, and ×3', 13],
    ]) {
      const game = await mount({ rules });
      await openMenu(game, 'How to play');
      expect(text(part(game, 'panel'))).to.include(words);
      expect(deep(part(game, 'panel'), 'tbody tr')).to.have.length(rows);
      await closePanel(game);
      game.remove();
    }
  });

  describe('saved rolls', () => {
    it('show for each player, are announced, and come back with an undo', async () => {
      const game = await mount({ rules: 'maxi-yatzy', players: 'Ann, Bo' });
      const heard = listen(game);
      await roll(game);
      await slowClick(part(game, 'category', 'castle'));
      await roll(game);
      await slowClick(part(game, 'category', 'tower'));
      expect(heard().join(' ')).to.match(/Castle.*Saved rolls: 2\..*Tower.*Saved rolls: 1\./);
      expect(status(game)).to.include('4 rolls left').and.include('Saved rolls: 2');
      expect(parts(game, 'player').map((tab) => label(tab).split('. ')[1])).to.eql([
        'Saved rolls: 2',
        'Saved rolls: 1',
      ]);
      expect(deep(part(game, 'player'), '.saved').map(text)).to.eql(['2']);
      await slowClick(part(game, 'undo-button'));
      expect(status(game)).to.include('1 roll left').and.include('Saved rolls: 0');
    });

    it("are the players' own business on the score pad", async () => {
      const game = await mount({ rules: 'maxi-yatzy', players: 'Ann, Bo', 'score-pad': '' });
      part(game, 'pad-key').focus();
      await press(...'222555');
      await slowClick(part(game, 'category', 'castle'));
      expect(status(game)).to.include('Count your saved rolls yourself');
      expect(parts(game, 'player').map(label)).to.eql(['Ann 21', 'Bo 0']);
    });
  });

  describe('columns', () => {
    it('show multiplied points on a button until it is pressed, and then in its box', async () => {
      const game = await mountLoaded(['44412'], { rules: 'triple' });
      expect(label(part(game, 'category', 'fours-x2'))).to.equal('Fours ×2');
      await roll(game);
      expect(parts(game, 'category', 'fours').map((button) => text(part(button, 'preview')))).to.eql([
        '12',
        '24',
        '36',
      ]);
      expect(label(part(game, 'category', 'fours-x2'))).to.equal('Fours ×2 24 points');
      await click(part(game, 'box', 'fours-x2'));
      expect(parts(game, 'box', 'fours').map(text)).to.eql(['', '24', '']);
      expect(message(game)).to.include('Fours ×2: 24 points.');
    });

    it('each have their own subtotal, bonus and progress', async () => {
      const game = await mount({ rules: 'triple' });
      const upper = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
      await enter(game, '66666 sixes-x3', ...upper.map((id, index) => `${`${index + 1}`.repeat(5)} ${id}-x2`));
      expect([texts(game, 'upper-subtotal'), texts(game, 'upper-bonus')].join('|')).to.equal(',210,|,70,');
      expect(parts(game, 'bonus-progress').map(label)).to.eql([
        'Upper bonus ×1: 0 of 63 for +35',
        'Upper bonus ×2: Bonus earned',
        'Upper bonus ×3: 90 of 189 for +105',
      ]);
    });

    it('multiply the bonus for a further Yahtzee, and say so', async () => {
      const game = await mountLoaded(['66666'], { rules: 'triple' });
      await roll(game);
      for (const column of [1, 2, 3]) await click(part(game, 'category', `yahtzee-x${column}`));
      expect(message(game)).to.include('+100 times the column');
      await click(part(game, 'category', 'chance-x3'));
      expect(message(game)).to.include('Yahtzee bonus: +300!');
    });

    for (const [lang, onward, back] of [
      ['en', 'ArrowRight', 'ArrowLeft'],
      ['ar', 'ArrowLeft', 'ArrowRight'],
    ]) {
      it(`are walked with the arrows as they stand on screen, past written boxes, in ${lang}`, async () => {
        const game = await mount({ rules: 'triple', lang }, 760);
        await until(() => deep(game, `[lang=${lang}]`).length > 1);
        await enter(game, '12346 twos-x2');
        part(game, 'category', 'ones-x1').focus();
        const visited = [];
        for (const key of [onward, 'ArrowDown', onward, onward, back, 'ArrowUp']) {
          await press(key);
          visited.push(focused().dataset.category);
        }
        expect(visited.join(' ')).to.equal('ones-x2 threes-x2 threes-x3 full-house-x1 threes-x3 twos-x3');
      });
    }

    it('let a box on the score pad be moved to another column', async () => {
      const game = await mount({ rules: 'triple', 'score-pad': '' });
      await enter(game, '66612 sixes-x1');
      await pass(1000);
      await slowClick(part(game, 'box', 'sixes-x1'));
      await until(() => part(game, 'panel'));
      await pick(game, 'Box', 'Sixes ×3');
      await slowClick(inPanel(game, 'Save'));
      expect(game.engine.state.cards[0].boxes).to.eql({ 'sixes-x3': 54 });
    });

    it("can be styled by a box's id or by its row's", async () => {
      const game = await mount({ rules: 'triple' });
      game.parentNode.appendChild(document.createElement('style')).textContent =
        '::part(box fours) { z-index: 1 } ::part(box fours-x3) { z-index: 3 }';
      expect(parts(game, 'box', 'fours').map((box) => getComputedStyle(box).zIndex)).to.eql(['1', '1', '3']);
    });

    it('work on a scorecard that stands alone, for whichever player is up', async () => {
      const engine = new YahtzeeEngine({ rules: 'triple', players: ['Ann', 'Bo'] });
      const card = await fixture('<yahtzee-scorecard rules="Triple"></yahtzee-scorecard>');
      card.addEventListener('yahtzee-category-select', ({ detail }) => engine.score(detail.category));
      engine.subscribe((state) => (card.state = state));
      engine.enter([2, 3, 4, 5, 6]);
      await drawn(card);
      await click(part(card, 'category', 'large-straight-x3'));
      expect(texts(card, 'box-written')).to.eql([]);
      card.player = 0;
      await drawn(card);
      expect(texts(card, 'box-written')).to.eql(['120']);
    });
  });
});
