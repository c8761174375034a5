import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { fakeTime, openMenu, pass, slowClick } from './fake-time.js';
import { inPanel, nameFields, written } from './flows.js';
import { drawn, focused, mount, part, playTurns, press, roll } from './support.js';

const TYPES = ['keydown', 'keypress', 'keyup'];
const names = (game) => game.engine.players.map(({ name }) => name);

describe('keys', () => {
  fakeTime();

  /** The key events that have reached the page. */
  let reached;
  const note = ({ type, key }) => reached.push(`${type} ${key}`);
  beforeEach(() => {
    reached = [];
    for (const type of TYPES) document.addEventListener(type, note);
  });
  afterEach(() => TYPES.forEach((type) => document.removeEventListener(type, note)));

  describe('stop at the game', () => {
    for (const [control, keys] of Object.entries({
      category: ['ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowUp', 'Enter', 'ArrowDown', 'Space'],
      die: ['Space', 'Enter', '2', 'r', 'ArrowDown'],
      'roll-button': ['Space', 'Enter', 'r', '1'],
      player: ['Space', 'Enter'],
    })) {
      it(`on a ${control}`, async () => {
        const game = await mount({ players: 'Ann, Bo' });
        await roll(game);
        part(game, control).focus();
        await press(...keys);
        expect(reached).to.eql([]);
      });
    }

    it('on the score pad', async () => {
      const game = await mount({ 'score-pad': '' });
      part(game, 'pad-key').focus();
      await press('6', 'Backspace', 'Space');
      expect(reached).to.eql([]);
    });

    it('in the menu', async () => {
      const game = await mount();
      await openMenu(game, 'New game');
      nameFields(game)[0].focus();
      await press('n', 'Space', 'ArrowLeft', 'Escape', 'Escape');
      expect([reached, !!part(game, 'panel')]).to.eql([[], false]);
    });
  });

  it('pass to the page if the game has no use for them', async () => {
    const game = await mount();
    await roll(game);
    part(game, 'category').focus();
    const keys = ['n', '9', 'Escape', 'PageDown'];
    await press(...keys);
    for (const key of keys) expect(reached).to.include.members([`keydown ${key}`, `keyup ${key}`]);
  });

  it('spend one roll when struck twice at once, with reduced motion', async () => {
    const { matchMedia } = window;
    window.matchMedia = () => matchMedia('all');
    try {
      for (const key of ['r', 'Enter', 'Space']) {
        const game = await mount({ 'roll-duration': 700, 'no-storage': '' });
        part(game, 'roll-button').focus();
        await press(key, key);
        expect(game.engine.state.rollsLeft, key).to.equal(2);
        game.remove();
      }
    } finally {
      window.matchMedia = matchMedia;
    }
  });

  for (const [box, next] of [
    ['twos', 'threes'],
    ['yahtzee', 'chance'],
  ]) {
    it(`go by Tab from ${box} to the next box while the dice tumble`, async () => {
      const game = await mount({ 'roll-duration': 700 });
      await roll(game);
      await pass(700);
      part(game, 'category', box).focus();
      await press('Enter', 'Tab');
      expect([written(game), focused().dataset.category]).to.eql([[[box]], next]);
    });
  }

  describe('in the name fields', () => {
    async function openForm(turns = 0) {
      const game = await mount({ players: 2 });
      await playTurns(game, turns);
      await openMenu(game, 'New game');
      nameFields(game)[0].focus();
      return game;
    }

    it('go to the next name on Enter, and start the game from the last', async () => {
      const game = await openForm();
      await sendKeys({ type: 'Ann' });
      await press('Enter');
      expect(focused() === nameFields(game)[1]).to.be.true;
      await sendKeys({ type: 'Bo' });
      await press('Enter');
      expect([names(game), game.engine.state.status]).to.eql([['Ann', 'Bo'], 'ready']);
    });

    for (const [browser, marks] of Object.entries({ Safari: { keyCode: 229 }, others: { isComposing: true } })) {
      it(`leave Enter and Escape to an input method, as ${browser} would send them`, async () => {
        const game = await openForm();
        for (const field of nameFields(game)) {
          field.focus();
          for (const key of ['Enter', 'Escape']) {
            const event = new KeyboardEvent('keydown', {
              key,
              isComposing: marks.isComposing,
              bubbles: true,
              composed: true,
            });
            field.dispatchEvent(Object.defineProperty(event, 'keyCode', { value: marks.keyCode ?? 13 }));
            await drawn(game);
            expect(focused() === field, key).to.be.true;
          }
        }
      });
    }

    it('keep what was typed on going back, from the form or from its question', async () => {
      const game = await openForm(1);
      await sendKeys({ type: 'Ann' });
      await slowClick(inPanel(game, 'Back'));
      await slowClick(inPanel(game, 'New game'));
      expect(nameFields(game)[0].value).to.equal('Ann');
      await slowClick(inPanel(game, 'Start'));
      await slowClick(inPanel(game, 'Back'));
      expect(nameFields(game)[0].value).to.equal('Ann');
    });
  });
});
