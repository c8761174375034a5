import { expect } from '@open-wc/testing';
import { message, status } from './flows.js';
import { click, deep, drawn, mount, mountLoaded, part, parts, roll, spoken, text, until } from './support.js';

/** The letters in an element that nothing cuts off. An ellipsis covers the last few before a cut. */
function visibleText(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  let letters = '';
  while (walker.nextNode()) {
    const node = walker.currentNode;
    let edge = Infinity;
    for (let box = node.parentElement; element.contains(box); box = box.parentElement) {
      const { overflowX, textOverflow, fontSize } = getComputedStyle(box);
      const ellipsis =
        textOverflow === 'ellipsis' && box.scrollWidth > box.clientWidth ? 0.7 * parseFloat(fontSize) : 0;
      if (overflowX !== 'visible') edge = Math.min(edge, box.getBoundingClientRect().right - ellipsis);
    }
    for (let index = 0; index < node.length; index++) {
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      if (range.getBoundingClientRect().right <= edge + 1) letters += node.data[index];
    }
  }
  return letters.replace(/\s/g, '');
}

const houseBox = (id, label, score = 'all') => ({ id, label, section: 'lower', pattern: { type: 'any' }, score });
const withBoxes = (...boxes) => ({ rules: { extends: 'simple', categories: ['sixes', 'chance', ...boxes] } });

describe("players' names", () => {
  for (const [players, width, lang = 'en'] of [
    [4, 320, 'de'],
    [8, 320, 'de'],
    ['Alexander, Alexandra, Bo, Cy', 320],
    ['Ann, Ann, Ann', 320],
    ['Christopher, Christine, Christina, Christian', 320],
    ['Team Yellow 1, Team Yellow 2, Team Purple 1, Team Purple 2', 320],
    ['Alexander M, Alexander S, Alexandra M, Alexandra S', 320],
    [`Ann${', computer'.repeat(7)}`, 320],
    [`Ann${', computer'.repeat(7)}`, 780],
  ]) {
    it(`can be told apart at ${width} px: ${players} in ${lang}`, async () => {
      const game = await mount({ players, lang }, width);
      await until(() => (lang === 'en') === (text(part(game, 'roll-button')) === 'Roll'));
      await drawn(game);
      const shown = parts(game, 'player').map((tab) => tab.querySelector('.mark').dataset.sign);
      expect(new Set(shown).size, shown.join(' | ')).to.equal(game.engine.players.length);
    });
  }

  it('make the game no taller, however long they are, than eight names that the result shows whole', async () => {
    const heights = async (length) => {
      const game = await mount({}, 320);
      const players = [...'ABCDEFGH'].map((letter) => `${letter}${' name'.repeat(length)}`);
      const { constructor: Engine } = game.engine;
      game.engine = new Engine({ players, rules: { extends: 'simple', categories: ['chance'] }, roller: () => 6 });
      const measured = [];
      for (let turn = 0; turn < players.length; turn++) {
        game.engine.roll();
        game.engine.score('chance');
        await drawn(game);
        measured.push(game.offsetHeight);
      }
      game.remove();
      return Math.max(...measured);
    };
    expect(await heights(199)).to.be.below((await heights(8)) + 150);
  });

  it('speak to the only person if the page has named them "You"', async () => {
    const game = await mount({ players: 'You, computer:easy' });
    expect(status(game)).to.include('Your turn').and.not.include('You’s');
  });

  it('say whose card is up, with a way back', async () => {
    const game = await mount({ players: 'Ann, Bo' }, 320);
    await roll(game);
    await click(parts(game, 'player')[1]);
    expect(message(game)).to.include('Bo’s card');
    expect(status(game)).to.include('Ann');
    await click(part(game, 'message-button'));
    expect(message(game)).to.not.include('Bo’s card');
    await click(part(game, 'category', 'chance'));
    expect(game.engine.state.cards[0].boxes).to.have.keys('chance');
  });
});

describe('house boxes', () => {
  for (const id of ['total', 'box', 'die', 'section', 'preview', 'grand-total', 'message']) {
    it(`take no styles from the part that shares their id: ${id}`, async () => {
      const game = await mountLoaded(['12345'], withBoxes(houseBox(id, 'Mine')));
      const style = game.parentElement.appendChild(document.createElement('style'));
      style.textContent = `yahtzee-game::part(${id}) { outline: 3px dotted; }`;
      const row = (category) =>
        deep(game, `[data-category="${category}"]`).map((cell) => [
          cell.offsetWidth,
          cell.offsetHeight,
          getComputedStyle(cell).outlineStyle,
        ]);
      expect(row(id)).to.have.length(2).and.eql(row('chance'));
      await roll(game);
      await click(deep(game, `button[data-category="${id}"]`)[0]);
      expect(game.engine.state.cards[0].boxes).to.eql({ [id]: 15 });
    });
  }

  for (const label of ['{game} {points} {box}', '$& <b>', 'constructor']) {
    it(`show and say the label ${label} as typed`, async () => {
      const game = await mountLoaded(['12345'], withBoxes(houseBox('mine', label)));
      await roll(game);
      await click(part(game, 'category', 'mine'));
      for (const words of [text(part(game, 'category', 'mine')), message(game), spoken(game)])
        expect(words).to.include(label);
    });
  }

  it('show all four digits of 1000 on a narrow screen', async () => {
    const game = await mountLoaded(['12345'], withBoxes(houseBox('prize', 'Prize', 1000)));
    game.parentElement.style.width = '320px';
    await roll(game);
    await click(part(game, 'category', 'prize'));
    const box = part(game, 'box', 'prize');
    expect(visibleText(box.closest('td'))).to.equal('1000');
    const digits = document.createRange();
    digits.selectNodeContents(box);
    // The digits have the colour of the paper, so any that stick out of the box can't be seen.
    expect(digits.getBoundingClientRect().width).to.be.at.most(box.getBoundingClientRect().width);
  });
});
