import { expect } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import {
  click,
  deep,
  drawn,
  faces,
  heard,
  holds,
  isChromium,
  isOff,
  mount,
  mountLoaded,
  part,
  parts,
  playTurns,
  roll,
  text,
  until,
} from './support.js';

const totals = (game, id) => parts(game, 'total', id).map(text);
const controls = (game) => deep(game, 'button');

describe('the screen of a bare game', () => {
  it('is headed "Yahtzee!", with five dice that are blank until the first roll and then show pips', async () => {
    const game = await mount();
    expect(text(part(game, 'heading'))).to.equal('Yahtzee!');
    expect(faces(game)).to.eql([null, null, null, null, null]);
    expect(parts(game, 'pip')).to.be.empty;
    await roll(game);
    expect(deep(game, 'yahtzee-die').map((die) => parts(die, 'pip').length)).to.eql(game.engine.state.dice);
  });

  it('holds a die on a click and lets it go on the next; a held die moves and gains a mark', async () => {
    const game = await mount();
    await roll(game);
    const [first, second] = parts(game, 'die');
    await click(second);
    expect(game.engine.state.held).to.eql([false, true, false, false, false]);
    expect(second.part.contains('die-held')).to.be.true;
    expect(parts(game, 'die-mark')).to.have.length(1);
    await until(() => second.getBoundingClientRect().top < first.getBoundingClientRect().top - 3);
    await click(second);
    expect(holds(game)).to.not.include(true);
  });

  for (const [attributes, after] of [
    [{}, false],
    [{ 'keep-holds': '' }, true],
  ]) {
    it(`${after ? 'keeps holds with keep-holds' : 'releases holds'} on a roll, and always for a new turn`, async () => {
      const game = await mount(attributes);
      await roll(game);
      await click(part(game, 'die'));
      const [face] = faces(game);
      await roll(game);
      expect([faces(game)[0], holds(game)[0]]).to.eql([face, after]);
      await click(part(game, 'category', 'chance'));
      expect(holds(game)).to.not.include(true);
    });
  }

  it('holds no die before the game or after the third roll', async () => {
    const game = await mount();
    const refuses = async () => {
      const { state } = game.engine;
      expect(parts(game, 'die').every(isOff)).to.be.true;
      await click(part(game, 'die'));
      expect(game.engine.state).to.equal(state);
    };
    await refuses();
    for (let count = 0; count < 3; count++) await roll(game);
    await refuses();
  });

  it('turns the roll button off while all dice are held and after the third roll', async () => {
    const game = await mount();
    const button = part(game, 'roll-button');
    await roll(game);
    for (const die of parts(game, 'die')) await click(die);
    expect(isOff(button)).to.be.true;
    await roll(game);
    expect(game.engine.state.rollsLeft).to.equal(2);
    await click(part(game, 'die'));
    await roll(game);
    expect(isOff(button)).to.be.false;
    await roll(game);
    expect(isOff(button)).to.be.true;
  });

  it('tumbles the rolled dice through 5 to 15 configurations, with everything off and nothing given away', async () => {
    const game = await mountLoaded(['66666']);
    await roll(game);
    await click(part(game, 'die'));
    game.removeAttribute('roll-duration');
    const frames = [];
    const watcher = new MutationObserver(async () => {
      await drawn(game);
      if (heard(game, 'roll').length > 1) return;
      frames.push({
        faces: faces(game).join(''),
        held: holds(game)[0],
        allOff: controls(game).every(isOff),
        previews: parts(game, 'preview').map(text).join(''),
        lasts: deep(game, 'yahtzee-die').map(
          (die) =>
            die.shadowRoot
              .getAnimations()
              .find(({ animationName }) => animationName)
              ?.effect.getTiming().duration,
        ),
      });
    });
    watcher.observe(deep(game, 'yahtzee-die')[1], { attributeFilter: ['value'] });
    await roll(game);
    await until(() => heard(game, 'roll').length > 1);
    await drawn(game);

    expect(frames.length).to.be.within(5, 15);
    for (const frame of frames) {
      expect(frame).to.deep.include({ held: true, allOff: true, previews: '' });
      expect(frame.faces[0]).to.equal('6');
    }
    expect(frames[0].lasts).to.eql([undefined, 700, 700, 700, 700]);
    expect([faces(game).join(''), holds(game)[0]]).to.eql(['66666', false]);
  });

  it('ignores clicks during a roll', async () => {
    const game = await mount({ 'roll-duration': 60000 });
    await roll(game);
    const { state } = game.engine;
    for (const control of [part(game, 'die'), part(game, 'roll-button'), part(game, 'category', 'chance')]) {
      // By script for the die, which won't keep still.
      if (control.part.contains('die')) control.click();
      else await click(control);
    }
    expect(game.engine.state).to.equal(state);
  });

  it('settles at once under reduced motion', async function () {
    if (!isChromium) this.skip();
    await emulateMedia({ reducedMotion: 'reduce' });
    try {
      const game = await mount({ 'roll-duration': 60000 });
      await roll(game);
      expect(faces(game)).to.eql(game.engine.state.dice);
      expect(heard(game, 'roll')).to.have.length(1);
    } finally {
      await emulateMedia({ reducedMotion: 'no-preference' });
    }
  });

  it('shows what dice would score on the button, and what they did score in the box, 0 included', async () => {
    const game = await mountLoaded(['22555']);
    await roll(game);
    expect(parts(game, 'category').map((button) => text(button.firstElementChild))).to.eql([
      ...['Aces', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes', 'Three of a Kind', 'Four of a Kind', 'Full House'],
      ...['Small Straight', 'Large Straight', 'Yahtzee', 'Chance'],
    ]);
    expect(text(part(game, 'category', 'full-house'))).to.equal('Full House 25');
    expect(parts(game, 'box').map(text).join('')).to.equal('');
    await click(part(game, 'category', 'full-house'));
    await click(part(game, 'category', 'ones'));
    expect(part(game, 'box', 'full-house').textContent).to.equal('25');
    expect(part(game, 'box', 'ones').textContent).to.equal('0');
  });

  it('has its categories off before and after the game, and ignores a click on a scored one', async () => {
    const game = await mount();
    expect(parts(game, 'category').every(isOff)).to.be.true;
    await roll(game);
    await click(part(game, 'category', 'twos'));
    const { state } = game.engine;
    await click(part(game, 'category', 'twos'));
    expect(game.engine.state).to.equal(state);
    await playTurns(game);
    expect(parts(game, 'category').every(isOff)).to.be.true;
  });

  it('locks the boxes that a forced joker may not take, and says why', async () => {
    const game = await mountLoaded(['44444'], { rules: 'official' });
    const open = () =>
      parts(game, 'category')
        .filter((button) => !isOff(button))
        .map(({ dataset }) => dataset.category);
    await roll(game);
    await click(part(game, 'category', 'yahtzee'));
    expect(open()).to.eql(['fours']);
    expect(text(part(game, 'message'))).to.include('it must go in Fours');
    await click(part(game, 'category', 'fours'));
    expect(open()).to.have.length(6).and.not.include('ones');
    expect(text(part(game, 'message'))).to.include('open lower box');
    game.manualRoll = true;
    await click(part(game, 'category', 'large-straight'));
    expect(text(part(game, 'message'))).to.include('Large Straight: 40 points. Yahtzee bonus: +100!');
  });

  it('rolls the next turn on scoring, unless manual-roll', async () => {
    for (const [attributes, rollsLeft] of [
      [{}, 2],
      [{ 'manual-roll': '' }, 3],
    ]) {
      const game = await mount(attributes);
      await roll(game);
      await click(part(game, 'category', 'chance'));
      expect(game.engine.state).to.include({ round: 2, rollsLeft });
    }
  });

  it('keeps totals blank until their section is full, and the grand total until the end', async () => {
    const game = await mountLoaded(['11111', '22222', '33333', '44444', '55555', '66666']);
    await playTurns(game, 5);
    expect(parts(game, 'total').map(text).join('')).to.equal('');
    expect(text(part(game, 'bonus-progress'))).to.equal('Bonus earned');
    await playTurns(game, 1);
    expect(['upper-subtotal', 'upper-bonus', 'upper-total'].map((id) => totals(game, id))).to.eql([
      ['105'],
      ['35'],
      ['140', '140'],
    ]);
    expect([...totals(game, 'lower-total'), ...totals(game, 'grand-total')]).to.eql(['', '', '']);
    await playTurns(game);
    expect([...totals(game, 'lower-total'), ...totals(game, 'grand-total')]).to.eql(['140', '140', '280']);
  });

  it('shows all totals with running-totals, and no row for a bonus that the rules lack', async () => {
    const ids = async (rules) => {
      const game = await mount({ rules, 'running-totals': '' });
      expect(new Set(parts(game, 'total').map(text))).to.eql(new Set(['0']));
      return parts(game, 'total')
        .map(({ dataset }) => dataset.total)
        .filter((id) => id.endsWith('bonus'));
    };
    expect(await ids('official')).to.eql(['upper-bonus', 'yahtzee-bonus']);
    expect(await ids('simple')).to.eql(['upper-bonus']);
    expect(await ids('yacht')).to.eql([]);
  });

  it('shows the round, the rolls left, whose turn it is, the rules and the way to the bonus', async () => {
    const game = await mountLoaded(['11123']);
    await playTurns(game, 4);
    await roll(game);
    expect(text(part(game, 'status'))).to.equal('Your turn 8 pts 2 rolls left Round 5 of 13 Simple rules');
    expect(text(part(game, 'bonus-progress'))).to.equal('8 of 63 for +35');
  });

  it('shows the result and waits; the roll button starts a game with the same table and fresh dice', async () => {
    const game = await mount({ players: 'Ann, Bo, Cy', rules: 'yacht', seed: 5 });
    await playTurns(game, 35);
    await roll(game);
    await click(part(game, 'category', 'chance'));
    const { state } = game.engine;
    const winner = state.cards[state.winners[0]];
    await until(() => part(game, 'result'));
    expect(text(part(game, 'result'))).to.include(`${winner.name} wins`);
    expect(text(part(game, 'status'))).to.not.include('left');
    await roll(game);
    expect(game.engine.state).to.include({ status: 'playing', round: 1, rollsLeft: 2 });
    expect(game.engine.toJSON()).to.deep.include({
      rules: 'yacht',
      players: [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }],
    });
    expect(game.engine.toJSON().seed).to.not.equal('5');
  });

  it('gives a Yahtzee and the upper bonus each a moment, and an ordinary end none', async () => {
    const game = await mountLoaded(['11112', '22221', '33331', '44441', '55555', '66661']);
    const moment = () => deep(game, 'yahtzee-celebration').length && text(part(game, 'message'));
    await playTurns(game, 4);
    expect(moment()).to.equal(0);
    await roll(game);
    expect(moment()).to.include('Yahtzee!');
    await click(part(game, 'category', 'fives'));
    expect(moment()).to.include('Upper bonus: +35!');
    await playTurns(game);
    expect(moment()).to.equal(0);
  });

  it('shows a face above 9 as a numeral, with as many dice as the rules have', async () => {
    const game = await mount({ rules: '{"extends":"simple","dice":3,"sides":20}' });
    game.engine.enter([9, 10, 20]);
    await drawn(game);
    expect(parts(game, 'die').map(text)).to.eql(['', '10', '20']);
    expect(parts(game, 'pip')).to.have.length(9);
  });
});
