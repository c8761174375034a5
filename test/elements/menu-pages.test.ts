import { expect } from '@open-wc/testing';
import { LANGUAGES, shownIn } from '../i18n/support.js';
import { fixtureText } from '../storage/support.js';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { closePanel, inPanel, KEY, openDaily, reload } from './flows.js';
import { byText, deep, drawn, focused, mount, part, parts, pick, playTurns, press, text, until } from './support.js';

const SERVER = { server: '/no-server' };
const controls = (game) => deep(part(game, 'panel'), '.page :is(button, input, select)');
const entries = (game) => controls(game).map((control) => text(control));

async function openMode(game, mode) {
  await slowClick(part(game, 'mode-button', mode));
  await until(() => part(game, 'panel'));
  await drawn(game);
}

describe("the menu's first page", () => {
  fakeTime();

  it('has eight entries with a server and several unfinished games', async () => {
    for (const rules of ['yacht', 'yatzy']) {
      const earlier = await mount({ id: 'game', rules });
      await playTurns(earlier, 1);
      earlier.remove();
    }
    const game = await mount({ id: 'game', ...SERVER });
    await openMenu(game);
    expect(entries(game)).to.eql([
      ...['New game', 'Unfinished games 2', 'Daily game', 'Play online'],
      ...['Statistics', 'How to play', 'Settings', 'Save or open a file'],
    ]);

    await slowClick(inPanel(game, 'Unfinished games 2'));
    for (const title of ['Unfinished games', 'Menu']) {
      await slowClick(deep(game, '[aria-label^="Discard:"]')[0]);
      await slowClick(inPanel(game, 'Discard'));
      expect(text(deep(part(game, 'panel'), 'h2')[0])).to.equal(title);
    }
    expect(entries(game)).to.have.length(7);
    expect(controls(game)).to.include(focused());
  });

  for (const [hide, entry, onItsPage] of [
    ['', 'Save or open a file', ['Save to a file', 'Open a file']],
    ['import', 'Save to a file', ['Save to a file']],
    ['export', 'Open a file', ['Open a file']],
  ]) {
    it(`leads to "${entry}" with hide="${hide}"`, async () => {
      const game = await mount({ hide });
      await openMenu(game, entry);
      expect(parts(game, 'panel-button').map(text)).to.eql(onItsPage);
      expect(deep(game, '[type=file]')).to.have.length(hide === 'import' ? 0 : 1);
    });
  }

  it('has no entry for what the page hides', async () => {
    const game = await mount({ hide: 'daily statistics import export' });
    await openMenu(game);
    expect(entries(game)).to.eql(['New game', 'How to play', 'Settings']);
  });

  it('leads to a daily game that has no Undo, and then shows the streak', async () => {
    const game = await mount(KEY);
    expect(parts(game, 'undo-button')).to.have.length(1);
    await openDaily(game);
    expect([game.engine.seed, parts(game, 'undo-button').length]).to.eql(['daily-2031-03-14', 0]);
    await playTurns(game);
    await openMenu(game);
    expect(entries(game)).to.include('Daily game ✓1 done today, a streak of 1 day');
  });
});

describe('axe, at WCAG 2.2 AA', () => {
  it("finds nothing in the menu's badges, the files or the forms", async () => {
    await import('axe-core/axe.min.js');
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    const earlier = await mount({ id: 'game', rules: 'yacht' });
    await playTurns(earlier, 1);
    earlier.remove();
    const game = await mount({ id: 'game', seed: 'daily', ...SERVER }, 304);
    await playTurns(game);
    part(game, 'menu-button').click();
    await until(() => deep(game, '.entry .badge').length === 2);
    for (const entry of [undefined, 0, 1, 7]) {
      if (entry !== undefined) parts(game, 'panel-button')[entry].click();
      await drawn(game);
      const { violations } = await window.axe.run(deep(game, 'yahtzee-panel')[0], { runOnly });
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`).join()).to.equal('');
      inPanel(game, 'Back')?.click();
      await drawn(game);
    }
  });
});

describe('the rules that a player has chosen', () => {
  fakeTime();
  const FORMS = ['computer', 'friends', 'online'];
  const offered = (game) => text(byText(game, 'Rules', 'select').selectedOptions[0]);

  async function offeredEverywhere(game) {
    const found = new Set();
    for (const form of FORMS) {
      await openMode(game, form);
      found.add(offered(game));
      await press('Escape');
    }
    return [...found];
  }

  async function choose(game, form, rules) {
    await openMode(game, form);
    await pick(game, 'Rules', rules);
    await closePanel(game);
  }

  for (const form of FORMS) {
    it(`in the ${form} form are offered in all, after the daily game and a reload`, async () => {
      const game = await mount({ ...KEY, ...SERVER });
      await choose(game, form, 'Yatzy rules');
      await openDaily(game);
      const later = await reload(game, { ...KEY, ...SERVER });
      expect(await offeredEverywhere(later)).to.eql(['Yatzy rules']);
      await slowClick(part(later, 'mode-button', 'solo'));
      expect(later.engine.rules.id).to.equal('yatzy');
    });
  }

  it("follow the page again once they are put back, whatever the game's own are", async () => {
    const game = await mount({ ...KEY, ...SERVER });
    await choose(game, 'computer', 'Yacht rules');
    await slowClick(part(game, 'mode-button', 'solo'));
    await choose(game, 'friends', 'Simple rules');
    expect([game.engine.rules.id, await offeredEverywhere(game)]).to.eql(['yacht', ['Simple rules']]);
    game.rules = 'triple';
    expect(await offeredEverywhere(game)).to.eql(['Triple rules']);
  });

  it('give way to the page with hide="rules"', async () => {
    localStorage.setItem('game:settings', await fixtureText('stored-settings-rules'));
    const game = await mount({ ...KEY, hide: 'rules' });
    await slowClick(part(game, 'mode-button', 'solo'));
    expect(game.engine.rules.id).to.equal('simple');
    await openMode(game, 'friends');
    await slowClick(inPanel(game, 'Start'));
    expect([game.engine.rules.id, game.engine.players.length]).to.eql(['simple', 2]);
  });

  it("open from storage, as house rules or as the first release's choice of the official ones", async () => {
    for (const [settings, rules] of [
      [await fixtureText('stored-settings-rules'), 'House rules'],
      ['{"format":1,"officialRules":true}', 'Official rules'],
    ]) {
      localStorage.setItem('game:settings', settings);
      const game = await mount({ ...KEY, ...SERVER });
      expect(await offeredEverywhere(game)).to.eql([rules]);
      game.remove();
    }
  });
});

describe("the panel's pages from 280 to 900 px", () => {
  const WIDTHS = [280, 304, 320, 375, 390, 430, 540, 900];
  const pen = document.createElement('canvas').getContext('2d');

  /** How wide a list must be for its longest option, or a field for its placeholder. */
  function widthWanted(control) {
    if (control.localName === 'select') {
      control.style.cssText = 'flex: none; width: max-content; max-width: none';
      const { offsetWidth } = control;
      control.style.cssText = '';
      return offsetWidth;
    }
    const { fontSize, fontFamily, paddingLeft } = getComputedStyle(control);
    pen.font = `${fontSize} ${fontFamily}`;
    return pen.measureText(control.placeholder).width + 2 * parseFloat(paddingLeft) + 2;
  }

  /** The long words that are split between lines, or leave their button. Japanese may break anywhere. */
  function brokenWords(element) {
    const node = element.firstChild;
    if (!(node instanceof Text)) return [];
    const box = (element.closest('button') ?? element).getBoundingClientRect();
    return [...node.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}]{7,}/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter(({ width }) => width > 1);
      const isBroken = rects.some(
        ({ top, left, right }) => top > rects[0].top + 5 || left < box.left - 1 || right > box.right + 1,
      );
      return isBroken ? word : [];
    });
  }

  function faultsOf(game) {
    const panel = part(game, 'panel');
    const page = panel.querySelector('.page');
    // Laying out the card behind the panel would take most of the time.
    deep(game, '.game')[0].style.display = 'none';
    const fields = [...panel.querySelectorAll('select, [placeholder]')];
    const wanted = fields.map(widthWanted);
    return WIDTHS.flatMap((width) => {
      game.parentElement.style.width = `${width}px`;
      const cut = fields.filter(({ offsetWidth }, index) => offsetWidth + 1 < wanted[index]);
      return [
        ...cut.map((control) => `cuts ${control.ariaLabel}`),
        ...[...panel.querySelectorAll('span, b, p, h2, h3, th, td, dt')].flatMap(brokenWords),
        ...(page.scrollWidth > page.clientWidth ? ['scrolls sideways'] : []),
      ].map((fault) => `${text(panel.querySelector('h2'))} at ${width}: ${fault}`);
    });
  }

  async function go(game, button) {
    button.click();
    await until(() => part(game, 'panel'));
    await drawn(game);
  }

  for (const lang of ['en', ...LANGUAGES]) {
    it(`cut and break no word in ${lang}`, async () => {
      const players = 'Mum, , computer:easy, computer:medium, computer:medium, computer:expert';
      const game = await mount({ ...SERVER, lang, players, rules: 'maxi-yatzy' }, 304);
      await shownIn(game, lang);
      const rows = parts(game, 'mode-button').map((button) => button.getBoundingClientRect().top);
      expect(rows, 'the five ways to play share a row at 320 px').to.eql(Array(5).fill(rows[0]));
      const faults = [];
      const visit = async (...steps) => {
        for (const step of steps) await go(game, step());
        await until(() => text(part(game, 'panel').querySelector('.page')));
        faults.push(...faultsOf(game));
        deep(game, '.close')[0].click();
        await drawn(game);
      };
      const menu = () => part(game, 'menu-button');
      const entry = (index) => () => parts(game, 'panel-button').at(index);
      await visit(menu);
      // New game, the daily game, how to play, the settings and files.
      for (const index of [0, 1, 4, 5, 6]) await visit(menu, entry(index));
      await visit(menu, entry(5), entry(-1));
      for (const mode of ['computer', 'online']) await visit(() => part(game, 'mode-button', mode));
      expect(faults.join('\n')).to.equal('');
    });
  }

  it('would be found out if they did', async () => {
    const game = await mount();
    await go(game, part(game, 'menu-button'));
    await go(game, inPanel(game, 'New game'));
    const [, kind] = deep(game, 'select');
    kind.options[0].textContent = deep(game, 'h3')[0].textContent = 'Donaudampfschifffahrtsgesellschaftskapitän';
    expect(faultsOf(game)).to.include.members([
      'New game at 280: cuts Who plays seat 1',
      'New game at 280: Donaudampfschifffahrtsgesellschaftskapitän',
    ]);
  });
});
