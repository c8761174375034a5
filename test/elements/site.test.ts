import { expect } from '@open-wc/testing';
import { fakeTime, openMenu, slowClick } from './fake-time.js';
import { closePanel, inPanel, KEY, resume } from './flows.js';
import {
  byText,
  catchConsole,
  click,
  deep,
  drawn,
  heard,
  part,
  parts,
  playTurns,
  press,
  roll,
  text,
  until,
} from './support.js';
import { chooseMode, endAnimations, hearOfOtherTab, modes, mountShort, record, save, share } from './table.js';

const isShown = (element) => !!element && element.getClientRects().length > 0;

describe('for a site', () => {
  fakeTime();
  catchConsole();

  describe('a slot', () => {
    it('shows its content in place of the heading, on the result card or in the menu', async () => {
      const game = await mountShort();
      game.innerHTML = '<h1 slot="heading">Ours</h1><p slot="result">Prize</p><p slot="menu">Account</p>';
      const shown = () => [part(game, 'heading'), ...game.children].map(isShown);
      expect(shown()).to.eql([false, true, false, false]);
      await playTurns(game);
      expect(shown()).to.eql([false, true, true, false]);
      await openMenu(game);
      expect(shown()[3]).to.be.true;
    });

    for (const slot of ['heading', 'result', 'menu']) {
      it(`lets a form and a link work in the ${slot}, and the game's keys leave them alone`, async () => {
        const game = await mountShort();
        game.innerHTML = `<form slot="${slot}"><input size="6"> <a href="#rules">The rules</a></form>`;
        await playTurns(game, slot === 'result' ? 3 : 1);
        if (slot === 'menu') await openMenu(game);
        endAnimations(game);
        const { state } = game.engine;
        const [input, link] = game.firstChild.children;
        const used = [];
        const note = (event) => {
          used.push(event.defaultPrevented ? 'prevented' : event.type);
          event.preventDefault();
        };
        game.parentElement.addEventListener('submit', note);
        await click(input);
        await press('r', '1', 'ArrowLeft', 'Space', 'Enter');
        game.parentElement.addEventListener('click', note);
        await click(link);
        expect([input.value, used, game.engine.state === state]).to.eql(['r 1', ['submit', 'click'], true]);
      });
    }
  });

  describe('hide', () => {
    const CONTROLS = {
      undo: (game) => part(game, 'undo-button'),
      review: (game) => part(game, 'review-button'),
      share: (game) => part(game, 'share-button'),
      modes: (game) => part(game, 'mode-button'),
      statistics: (game) => inPanel(game, 'Statistics'),
      daily: (game) => part(game, 'mode-button', 'daily') ?? inPanel(game, 'Daily game'),
      import: (game) => inPanel(game, 'Save or open a file') ?? inPanel(game, 'Open a file'),
      export: (game) => inPanel(game, 'Save or open a file') ?? inPanel(game, 'Save to a file'),
    };
    const missing = (game) => Object.keys(CONTROLS).filter((word) => !CONTROLS[word](game));

    it('removes each feature and no other, and reports an unknown word while the rest still count', async () => {
      const game = await mountShort({ coach: null });
      await playTurns(game);
      await openMenu(game);
      for (const word of Object.keys(CONTROLS)) {
        game.setAttribute('hide', word);
        await drawn(game);
        expect(missing(game)).to.eql([word]);
      }
      expect(heard(game, 'error')).to.eql([]);
      game.setAttribute('hide', 'Undo, udno  share');
      await drawn(game);
      expect(missing(game)).to.eql(['undo', 'share']);
      expect(heard(game, 'error').map(({ code, message }) => [code, message.includes('udno')])).to.eql([
        ['bad-attribute', true],
      ]);
    });

    it('with language leaves the other settings', async () => {
      const game = await mountShort();
      await openMenu(game, 'Settings');
      const lists = () => deep(game, 'select').map(({ ariaLabel }) => ariaLabel);
      expect(lists()).to.eql(['Language', 'Roll speed', 'Dice position']);
      game.hide = 'language';
      await drawn(game);
      expect(lists()).to.eql(['Roll speed', 'Dice position']);
    });

    it('with hint removes the hint button from a game in progress', async () => {
      const game = await mountShort({ coach: null });
      expect(part(game, 'hint-button')).to.exist;
      game.setAttribute('hide', 'hint');
      await drawn(game);
      expect([!!part(game, 'hint-button'), !!part(game, 'undo-button')]).to.eql([false, true]);
    });

    it("with rules leaves only the page's, whatever was chosen before", async () => {
      localStorage.setItem(
        'game:settings',
        JSON.stringify({ format: 1, officialRules: true, setup: { rules: 'yatzy', players: ['Ann', 'Bo'] } }),
      );
      const game = await mountShort({ ...KEY, rules: 'yacht', hide: 'rules' });
      await chooseMode(game, 'friends');
      expect(byText(game, 'Rules', 'select')).to.be.undefined;
      await slowClick(inPanel(game, 'Start'));
      expect(save(game).rules).to.equal('yacht');
      await chooseMode(game, 'computer');
      expect(byText(game, 'Rules', 'select')).to.be.undefined;
      await slowClick(part(game, 'panel-button'));
      expect(save(game).rules).to.equal('yacht');
    });
  });

  describe('one-game', () => {
    const CONTEST = { ...KEY, 'one-game': '', seed: 'week-1', coach: null };
    const reload = (game, changes) => (game.remove(), mountShort({ ...CONTEST, ...changes }));

    it('has no undo, hint, new game, import or score pad, and a reload resumes it or shows its result', async () => {
      localStorage.setItem('game:settings', JSON.stringify({ format: 1, scorePad: true }));
      let game = await mountShort({ ...CONTEST, coach: 'always' });
      expect([modes(game), part(game, 'pad-key')]).to.eql([[], undefined]);
      await roll(game);
      await playTurns(game, 1);
      expect(['undo-button', 'hint-button', 'hint'].filter((name) => part(game, name))).to.eql([]);
      await openMenu(game);
      expect(parts(game, 'panel-button').map(text)).to.eql(['Statistics', 'How to play', 'Settings', 'Save to a file']);
      const begun = save(game);
      game = await reload(game);
      expect(save(game)).to.eql(begun);

      await playTurns(game);
      const finished = save(game);
      game = await reload(game);
      part(game, 'menu-button').focus();
      await press('r');
      expect([save(game), parts(game, 'roll-button'), modes(game)]).to.eql([finished, [], []]);
      expect(isShown(part(game, 'result'))).to.be.true;
    });

    for (const [turns, when] of [
      [1, 'mid-game'],
      [3, 'after the end'],
    ]) {
      it(`starts afresh when the seed changes ${when}, live or between visits`, async () => {
        let game = await mountShort(CONTEST);
        await playTurns(game, turns);
        game = await reload(game, { seed: 'week-2' });
        expect([save(game).seed, save(game).moves]).to.eql(['week-2', []]);
        for (const [seed, used] of [
          ['week-3', 'week-3'],
          ['daily', 'daily-2031-03-14'],
        ]) {
          await playTurns(game, turns);
          game.seed = seed;
          expect([save(game).seed, save(game).moves]).to.eql([used, []]);
        }
      });
    }

    it('is one game in two tabs', async () => {
      const [first, second] = [await mountShort(CONTEST), await mountShort(CONTEST)];
      await playTurns(first, 2);
      // The second tab has slept through that.
      await roll(second);
      expect(save(second)).to.eql(save(first));
    });

    it("keeps its own game beside a tab that has another week's, and loses neither", async () => {
      const [old, current] = [await mountShort(CONTEST), await mountShort({ ...CONTEST, seed: 'week-2' })];
      for (const game of [old, current, old, current]) {
        await playTurns(game, 1);
        await hearOfOtherTab(old, current);
      }
      const saves = [save(old), save(current)];
      expect(saves.map(({ seed, moves }) => [seed, moves.length])).to.eql([
        ['week-1', 4],
        ['week-2', 4],
      ]);
      expect([save(await reload(old)), save(await reload(current, { seed: 'week-2' }))]).to.eql(saves);
    });

    it("doesn't drop the game of another page that has the same key", async () => {
      const usual = await mountShort(KEY);
      await playTurns(usual, 1);
      const contest = await reload(usual);
      await playTurns(contest);
      contest.remove();
      const back = await mountShort(KEY);
      await resume(back, /Round 2 of 3 \(House rules/);
      expect(save(back)).to.eql(save(usual));
    });
  });

  describe('the event', () => {
    it("yahtzee-start comes at each game's first roll, and not for an undo or a reload", async () => {
      const game = await mountShort(KEY);
      const starts = record(game, 'yahtzee-start');
      await roll(game);
      await roll(game);
      await playTurns(game, 1);
      await click(part(game, 'undo-button'));
      await playTurns(game);
      expect(starts).to.have.length(1);
      await slowClick(part(game, 'roll-button'));
      expect(starts.map(({ state }) => state.rollsLeft)).to.eql([2, 2]);
      game.remove();
      const later = await mountShort(KEY);
      const again = record(later, 'yahtzee-start');
      await roll(later);
      expect(again).to.eql([]);
    });

    it('yahtzee-action names each feature that a person uses, and nothing that is refused or scripted', async () => {
      const game = await mountShort({ coach: null });
      const actions = record(game, 'yahtzee-action');
      await click(part(game, 'undo-button'));
      await click(part(game, 'hint-button'));
      await playTurns(game, 2);
      game.engine.undo();
      game.keepHolds = true;
      expect(actions).to.eql([]);
      await slowClick(part(game, 'undo-button'));
      await slowClick(part(game, 'hint-button'));
      await playTurns(game);
      await share(game);
      endAnimations(game);
      await slowClick(part(game, 'review-button'));
      await until(() => part(game, 'panel'));
      await closePanel(game);
      await openMenu(game, 'Settings');
      await click(deep(game, '[name=sortDice]')[0]);
      await slowClick(inPanel(game, 'Back'));
      await slowClick(inPanel(game, 'Statistics'));
      expect(actions.map(({ action }) => action)).to.eql([
        'undo',
        'hint',
        'share',
        'review',
        'menu',
        'setting',
        'statistics',
      ]);
    });

    it('yahtzee-store comes once for a box, an ending or a setting, and not for a roll or a hold', async () => {
      const game = await mountShort(KEY);
      const stores = record(game, 'yahtzee-store');
      await roll(game);
      await press('1');
      expect(stores).to.have.length(0);
      await click(part(game, 'category', 'chance'));
      expect(stores).to.have.length(1);
      await playTurns(game, 1);
      let exported;
      game.addEventListener('yahtzee-store', () => (exported = game.exportData()), { once: true });
      await playTurns(game);
      expect(await exported).to.eql(await game.exportData());
      await openMenu(game, 'Settings');
      await click(deep(game, '[name=sortDice]')[0]);
      expect(stores).to.have.length(4);
    });
  });
});
