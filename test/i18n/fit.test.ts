import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { all, gameIn, LANGUAGES, openMenu, part, press, settled, textOf, until } from './support.js';

/** What a page's default margin leaves of a screen 568 px high. */
const HEIGHT = 560;
/** Named, so that the result does not hang on which font a machine takes for `system-ui`. */
const FAMILIES = `'Noto Sans', Arial, 'Liberation Sans'`;
const FONT = `style="--yahtzee-font-family: ${FAMILIES}, sans-serif"`;

/** Without any of those fonts the fallback is DejaVu Sans, a tenth wider than a phone's, in which some lines wrap. */
function hasFont() {
  const context = document.createElement('canvas').getContext('2d');
  const width = (font) => Object.assign(context, { font: `99px ${font}` }).measureText('Würfel').width;
  return width(`${FAMILIES}, monospace`) !== width('monospace');
}

const rect = (element) => element.getBoundingClientRect();

function rectsOf(node, start, end) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 1);
}

const wraps = (rects) => rects.some(({ top }) => top > rects[0].top + rects[0].height / 2);

/** The text on show that leaves its box, is cut short, or breaks inside a word. */
function misfits(game) {
  const faults = [];
  for (const element of all(game, ':not(style, option, [aria-live] *, .name *)')) {
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim()) continue;
      const rects = rectsOf(node, 0, node.length);
      if (!rects.length) continue;
      const box = rect(element.closest('button, th, td, .one-line, p, h2, h3, label') ?? game);
      if (rects.some(({ left, right }) => left < box.left - 1 || right > box.right + 1)) {
        faults.push(`overflows: ${node.data}`);
      }
      // A browser with a dictionary may hyphenate in a panel, but the card's labels must stay whole.
      const hyphenated = element.closest('[part~="panel"]') && getComputedStyle(element).hyphens === 'auto';
      if (hyphenated || !wraps(rects)) continue;
      // Japanese may break anywhere, except inside a katakana word of a label.
      const words = element.closest('button, th, dt')
        ? /[\p{sc=Latin}\p{sc=Arabic}]+|[ァ-ー]+/gu
        : /[\p{sc=Latin}\p{sc=Arabic}]+/gu;
      for (const { 0: word, index } of node.data.matchAll(words)) {
        if (wraps(rectsOf(node, index, index + word.length))) faults.push(`breaks: ${word}`);
      }
    }
  }
  return faults;
}

/** Writes the first open box of each turn, up to the first roll of a round or else to the end. */
async function playTo(game, round = Infinity) {
  const { engine } = game;
  while (engine.state.status !== 'over') {
    if (!engine.state.dice[0]) engine.roll();
    if (engine.state.round >= round) break;
    engine.score(Object.keys(engine.state.options)[0]);
  }
  await settled(game);
}

for (const lang of LANGUAGES) {
  (hasFont() ? describe : describe.skip)(`${lang} in 304 px`, () => {
    for (const attributes of [
      'rules="simple" seed="daily-2026-01-01"',
      'rules="official" seed="daily-2026-01-01"',
      'rules="yatzy" seed="daily-2026-01-01"',
      'rules="free-joker" players="2" seed="fit"',
      'rules="yacht" score-pad seed="fit"',
      'rules="simple" server="/games"',
      'rules="triple" seed="fit"',
      'rules="maxi-yatzy" seed="fit"',
    ]) {
      it(`fits, and keeps still, through a game with ${attributes}`, async () => {
        const game = await gameIn(lang, `${attributes} ${FONT}`);
        const lastBox = () => rect(all(game, '[part~="category"]').at(-1)).bottom - rect(game).top;
        const start = lastBox();
        const faults = misfits(game);
        // These two cards are long, and scroll under their heads.
        if (!/maxi|triple/.test(attributes)) expect(start).to.be.at.most(HEIGHT);

        // As after a hint: "Assisted" joins the status, which is then at its longest.
        game.engine = YahtzeeEngine.fromJSON({ ...game.engine.toJSON(), assisted: true });
        await playTo(game, 12);
        if (lastBox() > start + 2) faults.push(`moves the card: ${textOf(part(game, 'status'))}`);
        faults.push(...misfits(game));

        await playTo(game);
        if (attributes.includes('daily')) await until(() => part(game, 'share-button'), 'no share button');
        expect([...faults, ...misfits(game)].join('\n')).to.equal('');
      });
    }

    it('fits on the pages of the menu', async () => {
      const game = await gameIn(lang, `rules="official" players="2" seed="fit" coach="off" ${FONT}`);
      await playTo(game);
      await openMenu(game);
      const faults = misfits(game);
      // New game, statistics and how to play.
      for (const [index, content] of [
        [0, '.seat'],
        [2, 'dt'],
        [3, '[part~="panel"] table'],
      ]) {
        await press(game, all(game, '[part~="panel-button"]')[index]);
        await until(() => all(game, content).length, `no ${content}`);
        faults.push(...misfits(game));
        await press(game, all(game, '[part~="panel"] button')[0]);
      }
      expect(faults.join('\n')).to.equal('');
    });
  });
}

describe('the measure of fit', () => {
  it('finds a label that is too long', async () => {
    const game = await gameIn('en', FONT);
    const label = 'Donaudampfschifffahrtsgesellschaft';
    game.rules = {
      extends: 'simple',
      categories: ['ones', { id: 'long', label, section: 'lower', pattern: { type: 'any' }, score: 1 }],
    };
    await settled(game);
    expect(misfits(game).join()).to.include(label);
  });
});
