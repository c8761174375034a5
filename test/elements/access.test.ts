import { expect } from '@open-wc/testing';
import { fakeTime, pass } from './fake-time.js';
import {
  byText,
  click,
  deep,
  drawn,
  focused,
  heard,
  holds,
  mount,
  mountLoaded,
  openMenu,
  part,
  parts,
  playTurns,
  press,
  roll,
  spoken,
  until,
} from './support.js';

const focusedBox = () => focused().dataset.category;

describe('the keyboard', () => {
  fakeTime();

  it('plays a whole game, and focus never leaves it', async () => {
    const game = await mount({ seed: 1 });
    part(game, 'roll-button').focus();
    await press('Enter');
    for (let round = 1; round <= 13; round++) {
      await press('1', '3');
      expect(holds(game)).to.eql([true, false, true, false, false]);
      await press('r', 'ArrowDown', round % 2 ? 'Enter' : ' ');
      expect(document.activeElement).to.equal(game);
    }
    expect(heard(game, 'game-over')).to.have.length(1);
    await pass(1500);
    await press('R');
    expect(game.engine.state).to.include({ status: 'playing', round: 1 });
  });

  it('keeps focus on a control that turns off', async () => {
    const game = await mount();
    part(game, 'roll-button').focus();
    await press('Enter', ' ', 'Enter', 'Enter');
    expect([game.engine.state.rollsLeft, focused()]).to.eql([0, part(game, 'roll-button')]);
  });

  it('reaches the dice and the open boxes by Tab', async () => {
    const game = await mount();
    await playTurns(game, 1);
    await roll(game);
    part(game, 'menu-button').focus();
    await press('Tab', ' ');
    expect(holds(game)[0]).to.be.true;
    part(game, 'hint-button').focus();
    await press('Tab');
    expect(focusedBox()).to.equal('twos');
  });

  it('moves among the open boxes by arrows: up and down in order, left and right across', async () => {
    const game = await mount();
    await playTurns(game, 1);
    await roll(game);
    const visited = [];
    for (const key of ['Down', 'Down', 'Right', 'Down', 'Left', 'Up', 'Up', 'Up', 'Down']) {
      await press(`Arrow${key}`);
      visited.push(focusedBox());
    }
    expect(visited.join()).to.equal('twos,threes,full-house,small-straight,fours,threes,twos,chance,twos');
  });

  it('holds the sixth to tenth dice with 6 to 0, and ignores a digit with no die', async () => {
    const game = await mount({ rules: '{"extends":"simple","dice":10}' });
    await roll(game);
    await press('0', '6');
    expect(holds(game).flatMap((held, index) => (held ? index : []))).to.eql([5, 9]);
    const five = await mount();
    await roll(five);
    await press('6');
    expect(heard(five, 'hold')).to.be.empty;
  });

  it('answers only while focus is inside, and leaves shortcuts and a held-down key alone', async () => {
    const game = await mount();
    await press('r');
    for (const how of [{ ctrlKey: true }, { metaKey: true }, { repeat: true }]) {
      part(game, 'roll-button').dispatchEvent(new KeyboardEvent('keydown', { key: 'r', bubbles: true, ...how }));
    }
    expect(game.engine.state.status).to.equal('ready');
  });

  it('goes by position on layouts that need Shift for digits or have no Latin letters', async () => {
    const game = await mount();
    for (const key of [
      { key: 'к', code: 'KeyR' },
      { key: 'é', code: 'Digit2' },
    ]) {
      part(game, 'roll-button').dispatchEvent(new KeyboardEvent('keydown', { ...key, bubbles: true }));
    }
    expect(game.engine.state.held).to.eql([false, true, false, false, false]);
  });

  it('keeps focus in the game when the next card is shorter', async () => {
    const game = await mount({ rules: 'yatzy' });
    await playTurns(game, 14);
    await roll(game);
    game.rules = 'yacht';
    await press('ArrowDown', 'Enter');
    await pass(1500);
    await press('r');
    expect([game.engine.rules.id, document.activeElement]).to.eql(['yacht', game]);
  });

  it('keeps focus in the game when the focused control goes away', async () => {
    const game = await mount();
    part(game, 'hint-button').focus();
    game.coach = 'off';
    await drawn(game);
    await press('r');
    expect(game.engine.state.status).to.equal('playing');
  });
});

describe('screen readers', () => {
  it("are told each die's value and whether it is held", async () => {
    const game = await mountLoaded(['41236']);
    const label = () => part(game, 'die').getAttribute('aria-label');
    expect(label()).to.equal('Die 1: not rolled');
    await roll(game);
    expect(label()).to.equal('Die 1: 4');
    await press('1');
    expect([label(), holds(game)[0]]).to.eql(['Die 1: 4, held', true]);
    expect(spoken(game)).to.include('Die 1: 4, held.');
  });

  it('hear settled rolls in order, scores and the result', async () => {
    const game = await mountLoaded(['41236']);
    await roll(game);
    expect(spoken(game)).to.equal('Rolled 4, 1, 2, 3, 6. 2 rolls left.');
    await click(part(game, 'category', 'small-straight'));
    expect(spoken(game)).to.include('Small Straight: 30 points. Total: 30. Round 2 of 13.');
    await playTurns(game);
    expect(spoken(game)).to.include(`Game over. Final score: ${game.engine.state.cards[0].total}.`);
  });

  it('hear nothing of the tumbling', async () => {
    const game = await mount({ 'roll-duration': 60000 });
    await roll(game);
    expect(spoken(game)).to.equal('');
    expect(part(game, 'die').getAttribute('aria-label')).to.equal('Die 1: rolling');
  });
});

describe('axe, at WCAG 2.2 AA', () => {
  async function expectAccessible(game) {
    await import('axe-core/axe.min.js');
    await Promise.all(
      deep(game, '*').flatMap((element) => element.getAnimations().map((animation) => animation.finish())),
    );
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const { violations, passes } = await window.axe.run(game, { runOnly });
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`).join('\n')).to.equal(
      '',
    );
    expect(passes.map(({ id }) => id)).to.include('color-contrast');
  }

  for (const scheme of ['light', 'dark']) {
    it(`finds nothing in ${scheme} at the start, mid-game and the end`, async () => {
      const game = await mount({ seed: 3 }, 304);
      game.style.colorScheme = scheme;
      await expectAccessible(game);
      await playTurns(game, 5);
      await roll(game);
      await click(part(game, 'die'));
      await expectAccessible(game);
      await playTurns(game);
      await expectAccessible(game);
    });

    it(`finds nothing in ${scheme} with friends, a hint, the score pad and the panels`, async function () {
      this.timeout(120000);
      const game = await mount({ players: 'Ann, Bo, Cy', 'score-pad': '', coach: 'always', rules: 'yacht' }, 700);
      game.style.colorScheme = scheme;
      await playTurns(game, 4);
      game.engine.enter([1, 2, 3, 4, 5]);
      await until(() => parts(game, 'hint')[0]?.textContent.includes('Expected'));
      await expectAccessible(game);
      await playTurns(game);
      await click(part(game, 'review-button'));
      await until(() => deep(game, '[role=img]').length);
      await expectAccessible(game);
      await press('Escape');
      await openMenu(game);
      await expectAccessible(game);
      for (const entry of ['New game', 'Statistics', 'How to play', 'Settings', 'Save or open a file']) {
        await click(byText(part(game, 'panel'), entry));
        await expectAccessible(game);
        await press('Escape');
      }
    });
  }
});
