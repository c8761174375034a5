import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { box, isInView } from './layout-support.js';
import { click, deep, focused, isChromium, mount, part, parts, playTurns, press, roll, until } from './support.js';

(isChromium ? describe : describe.skip)('a long card on a phone', () => {
  const usual = { width: innerWidth, height: innerHeight };
  after(() => setViewport(usual));
  afterEach(() => scrollTo(0, 0));

  async function mountOn([width, height], attributes) {
    await setViewport({ width, height });
    return mount({ coach: 'off', ...attributes }, width - 16);
  }

  it('has six dice in one row, at the size of a fingertip, on the table and in a correction', async () => {
    const game = await mountOn([320, 568], { rules: 'maxi-yatzy', 'score-pad': '' });
    const expectOneRow = (root) => {
      const dice = deep(root, 'yahtzee-die').map(box);
      expect(dice.map(({ top, width }) => top === dice[0].top && width >= 44)).to.eql(Array(6).fill(true));
    };
    game.engine.enter([1, 2, 3, 4, 5, 6]);
    await playTurns(game, 1);
    expectOneRow(game);
    await click(part(game, 'box', 'ones'));
    await until(() => part(game, 'panel') && part(part(game, 'panel'), 'die'));
    expectOneRow(part(game, 'panel'));
  });

  for (const screen of [
    [320, 568],
    [844, 340],
  ]) {
    for (const position of ['top', 'bottom']) {
      it(`keeps the dice, Roll and the focused box in view at ${screen.join(' by ')}, with dice at the ${position}`, async () => {
        const game = await mountOn(screen, { rules: 'maxi-yatzy', players: 8, 'dice-position': position });
        await roll(game);
        const controls = [...parts(game, 'die'), part(game, 'roll-button')];
        const end = document.documentElement.scrollHeight - innerHeight;
        expect(end).to.be.above(100);
        for (const y of [0, end / 2, end]) {
          scrollTo(0, y);
          expect(controls.filter(isInView), `at ${y}`).to.have.length(7);
        }
        for (const [y, from, key] of [
          [end, 'twos', 'ArrowUp'],
          [Math.min(end, 230), 'twos', 'ArrowUp'],
          [0, 'full-house', 'ArrowDown'],
        ]) {
          scrollTo(0, y);
          part(game, 'category', from).focus({ preventScroll: true });
          await press(key);
          await until(() => isInView(focused()), `${key} from ${from} at ${y}`);
        }
      });
    }
  }

  it("keeps the dice below a page's fixed header", async () => {
    const game = await mountOn([320, 568], { rules: 'maxi-yatzy', players: 8 });
    game.style.setProperty('--yahtzee-sticky-offset', '50px');
    scrollTo(0, 200);
    expect(box(part(game, 'tray')).top).to.be.within(50, 60);
  });
});
