import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { box, isInView, seenIn } from './layout-support.js';
import {
  click,
  deep,
  drawn,
  isChromium,
  mount,
  mountLoaded,
  part,
  parts,
  playTurns,
  roll,
  text,
  until,
} from './support.js';

const SHORT = { extends: 'simple', categories: ['sixes', 'chance'] };

describe('several players', () => {
  for (const [players, width, height] of [
    ['Mum, Christopher', 320, 568],
    ['Mum, Dad', 375, 667],
    ['Mum, Dad, Ann', 375, 667],
    ['Mum, Dad, Ann, Bo', 375, 667],
  ]) {
    for (const rules of ['official', 'yatzy']) {
      it(`fit ${width} by ${height} with their names whole: ${players} under ${rules}`, async () => {
        // Within a page's default margins.
        const game = await mount({ players, rules }, width - 16);
        await playTurns(game, 5);
        expect(box(game).height).to.be.at.most(height - 8);
        expect(parts(game, 'player').map((tab) => seenIn(tab)[0])).to.eql(players.split(', '));
      });
    }
  }

  it("have each total on screen once, and that is the card's grand total at the end", async () => {
    const game = await mountLoaded(['66612'], { rules: SHORT, players: ['Ann', 'Bo'] }, { coach: 'off' });
    game.parentNode.style.width = '760px';
    for (const id of ['chance', 'sixes', 'sixes']) {
      game.engine.roll();
      game.engine.score(id);
    }
    await drawn(game);
    expect(seenIn(game).filter((words) => /\b39\b/.test(words))).to.eql(['39']);
    expect(parts(game, 'grand-total')).to.eql([]);
    await playTurns(game);
    expect(parts(game, 'grand-total').map((total) => `${total.dataset.player}:${text(total)}`)).to.eql([
      '0:39',
      '1:39',
    ]);
  });

  it('keep the grand section on a scorecard that stands alone', async () => {
    const game = await mountLoaded(['66612'], { rules: SHORT, players: ['Ann', 'Bo'] });
    await playTurns(game);
    const card = game.parentNode.appendChild(document.createElement('yahtzee-scorecard'));
    Object.assign(card, { rules: SHORT, state: game.engine.state });
    await drawn(card);
    expect(parts(card, 'grand-total').map(text)).to.eql(['39', '39']);
  });

  for (const [players, marks] of [
    ['mum, Émile, 👩‍👩‍👧 us, 🇸🇪 them', ['M', 'É', '👩‍👩‍👧', '🇸🇪']],
    ['Alexander, Alexandra, Bo, 1st', ['1', '2', 'B', '4']],
  ]) {
    it(`have one mark each, on their button and over their column: ${players}`, async () => {
      const game = await mount({ players }, 760);
      const looks = (root) =>
        deep(root, '.mark').map((mark) => [mark.dataset.sign, getComputedStyle(mark).backgroundColor] as const);
      const onButtons = parts(game, 'player').flatMap(looks);
      expect(onButtons.map(([sign]) => sign)).to.eql(marks);
      expect(new Set(onButtons.map(([, colour]) => colour)).size).to.equal(4);
      expect(looks(part(game, 'section'))).to.eql(onButtons);
    });
  }

  it('are shown by their mark where their name has no room', async () => {
    const game = await mount({ players: 'Wolfeschlegelsteinhausenbergerdorff, Bo' }, 304);
    const marks = [part(game, 'player'), part(game, 'status')].map((place) => place.querySelector('.mark'));
    expect(marks.map((mark) => isInView(mark) && mark.dataset.sign)).to.eql(['W', 'W']);
    expect(seenIn(game).join()).to.not.include('Wolf');
    game.parentNode.style.width = '600px';
    expect(seenIn(part(game, 'status'))[0]).to.match(/dorff.?’s turn/);
  });
});

describe("a box's picture", () => {
  /** The faces that it shows, counted as the holes in each die. */
  function facesOn(button) {
    const outlines = button.querySelector('path').getAttribute('d').split('M').slice(1);
    const faces = [];
    for (const outline of outlines) {
      if (outline.includes('a')) faces[faces.length - 1]++;
      else faces.push(0);
    }
    return faces;
  }

  const house = (id, pattern) => ({ id, label: id, section: 'lower', pattern, score: 'matched' });

  for (const rules of [
    'simple',
    'yatzy',
    'maxi-yatzy',
    { extends: 'simple', sides: 12, categories: [house('twelves', { type: 'face', face: 12 }), 'yahtzee'] },
    { extends: 'simple', sides: 2, categories: [house('both', { type: 'groups', sizes: [3, 2] })] },
  ]) {
    it(`shows dice that score there, under ${rules.sides ? `rules for ${rules.sides} sides` : rules}`, async () => {
      const game = await mountLoaded(['111111'], { rules });
      const { constructor: Engine } = game.engine;
      for (const { id } of game.engine.rules.categories) {
        const engine = new Engine({ rules });
        const shown = facesOn(part(game, 'category', id));
        // A blank die may be anything.
        engine.enter(Array.from({ length: engine.rules.dice }, (_, index) => shown[index] || 1));
        expect(engine.state.options[id], `${id}: ${shown}`).to.be.above(0);
      }
    });
  }

  it('has no more dice than the box needs', async () => {
    const game = await mount();
    const shown = (id) => facesOn(part(game, 'category', id)).join('');
    expect(['fours', 'three-of-a-kind', 'full-house', 'small-straight', 'chance'].map(shown)).to.eql([
      '4',
      '333',
      '33344',
      '1234',
      '00000',
    ]);
  });
});

describe('the bonus bar', () => {
  it('is filled with the accent as far as the subtotal has come, and is pale beyond that', async () => {
    const game = await mountLoaded(['66612']);
    game.style.setProperty('--yahtzee-accent', 'rgb(255, 127, 80)');
    await roll(game);
    await click(part(game, 'category', 'sixes'));
    const { backgroundImage } = getComputedStyle(part(game, 'bonus-progress'), '::after');
    const [, share, red] = /rgb\(255, 127, 80\) ([\d.]+)%, color\(srgb ([\d.]+)/.exec(backgroundImage);
    expect(+share).to.be.closeTo((100 * 18) / 63, 0.1);
    expect(+red).to.be.above(0.8);
  });
});

describe('a finished game', () => {
  it('has no round, no Hint and no button that is off', async () => {
    const game = await mount({ rules: JSON.stringify(SHORT), 'one-game': '' });
    await playTurns(game);
    await until(() => part(game, 'result'));
    expect(text(part(game, 'status'))).to.equal('House rules');
    expect(['hint-button', 'undo-button', 'roll-button'].filter((name) => part(game, name))).to.eql([]);
  });
});

describe('a die that is off', () => {
  it('says why when it is tapped', async () => {
    const game = await mount({ 'roll-duration': 5000 });
    await roll(game);
    await click(part(game, 'tray').querySelector('yahtzee-die'));
    expect(text(part(game, 'message'))).to.include('Wait for the dice to settle.');
  });
});

describe("the hint's cross", () => {
  it('stays clear of the status', async () => {
    const game = await mountLoaded(['16666'], { rules: SHORT }, { coach: 'always' });
    await roll(game);
    await click(part(game, 'die'));
    await until(() => part(game, 'hint-release'));
    const cross = part(game, 'hint-release').shadowRoot.querySelector('svg');
    expect(box(cross).top).to.be.above(box(part(game, 'die')).top);
  });
});

(isChromium ? describe : describe.skip)('while a long card scrolls', () => {
  const usual = { width: innerWidth, height: innerHeight };
  before(() => setViewport({ width: 320, height: 568 }));
  after(() => setViewport(usual));
  afterEach(() => scrollTo(0, 0));

  for (const rules of ['maxi-yatzy', 'triple']) {
    for (const position of ['top', 'bottom']) {
      it(`the totals and the column heads stay in view under ${rules}, with the dice at the ${position}`, async () => {
        const game = await mount({ rules, players: 'Ann, Bo', 'dice-position': position }, 304);
        await roll(game);
        const last = parts(game, 'category').at(-1);
        last.scrollIntoView({ block: 'end' });
        const heads = [...last.closest('table').querySelectorAll('thead th')];
        expect(scrollY).to.be.above(100);
        expect(heads.length).to.be.above(1);
        await until(() => [last, ...heads, ...parts(game, 'player')].every(isInView));
      });
    }
  }

  it("Triple's boxes are a fingertip wide, with a gap between them", async () => {
    const game = await mount({ rules: 'triple' }, 304);
    const [first, second] = parts(game, 'category', 'fours').map(box);
    expect(first.width).to.be.at.least(44);
    expect(first.height).to.be.at.least(40);
    expect(second.left - first.right).to.be.at.least(6);
  });
});
