import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { assertShowsState, live, openSettings, part, playSome, speaks, stateOf, stateWhen } from './play.js';
import { tag, useSite } from './site.js';

// With no seed, so that only storage can bring the same dice back.
const saved = (attributes = '') => tag(`storage-key="game" seed="" ${attributes}`);
const stored = (page) => page.evaluate(() => localStorage.getItem('game'));

/** A tab that hears nothing from the others, as when the browser has frozen it. */
const deaf = () => addEventListener('storage', (event) => event.stopImmediatePropagation());

describe('storage, with real reloads and real tabs', () => {
  const site = useSite();

  it('two bare tags keep two games through a reload, and another page keeps its own', async () => {
    const body = tag('seed=""').repeat(2);
    const { page, context } = await site.open(body);
    const games = await page.locator('yahtzee-game').all();
    await playSome(games[0]);
    await live(games[1], 'roll-button').click();
    const states = await Promise.all(games.map(stateOf));
    assert.notDeepEqual(states[0], states[1]);
    await page.goto(`${page.url()}?from=mail#top`);
    assert.deepEqual(await Promise.all(games.map(stateOf)), states);
    assert.equal((await stateOf((await site.open(body, { context })).game)).status, 'ready');
  });

  it('nothing is stored with no-storage', async () => {
    const { page, game } = await site.open(tag('no-storage'));
    await playSome(game);
    await openSettings(game);
    await game.getByLabel('Show running totals').check();
    assert.deepEqual(await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]), [
      0,
      0,
      '',
    ]);
  });

  it('a reload brings back the dice, holds and card', async () => {
    const { page, game } = await site.open(saved());
    await playSome(game);
    const state = await stateOf(game);
    await page.reload();
    assert.deepEqual(await stateOf(game), state);
    await assertShowsState(game);
    assert.equal(await part(game, 'die-held').count(), 1);
  });

  it("a reload in a computer's turn resumes it, to the same end", async () => {
    const players = 'players="Ann, computer:expert"';
    const ends = [];
    for (const reload of [false, true]) {
      const { page, game } = await site.open(tag(`storage-key="game" ${players}`));
      await live(game, 'roll-button').click();
      if (reload) await game.evaluate((element) => element.addEventListener('yahtzee-hold', () => element.remove()));
      await live(game, 'category').click();
      if (reload) {
        await game.waitFor({ state: 'detached' });
        assert.equal(JSON.parse(await stored(page)).moves.at(-1).type, 'hold');
        await page.reload();
      }
      await stateWhen(game, ({ round }) => round === 2);
      await assertShowsState(game);
      ends.push(await stateOf(game));
    }
    assert.deepEqual(ends[1], ends[0]);
  });

  it('two tabs follow each other, settings too', async () => {
    const one = await site.open(saved());
    const two = await site.visit(one.url, { context: one.context });
    await playSome(one.game);
    await stateWhen(two.game, ({ round, held }) => round === 3 && held[2]);
    await assertShowsState(two.game);
    await live(two.game, 'category').click();
    await stateWhen(one.game, ({ round, dice }) => round === 4 && dice[0]);
    assert.deepEqual(await stateOf(one.game), await stateOf(two.game));
    await assertShowsState(one.game);

    await openSettings(two.game);
    await two.game.locator('select').first().selectOption('fr');
    await speaks(one.game, 'fr');
    assert.deepEqual([...one.errors, ...two.errors], []);
  });

  it("two tabs that both show a computer's turn play it once", async () => {
    const one = await site.open(tag('storage-key="game" players="Ann, computer:expert"'));
    const two = await site.visit(one.url, { context: one.context });
    await live(one.game, 'roll-button').click();
    await live(one.game, 'category').click();
    const [state, other] = await Promise.all(
      [one, two].map(({ game }) => stateWhen(game, ({ round, dice }) => round === 2 && dice[0])),
    );
    assert.deepEqual(other, state);
    assert.deepEqual([state.player, state.rollsLeft], [0, 2]);
    assert.deepEqual([...one.errors, ...two.errors], []);
  });

  it("the tab that is played in keeps the computer's moves, and so their events", async () => {
    // Under rules that need no solving, and with rolls that the watching tab would not wait for.
    const rules = `rules='{"extends":"simple","dice":6}' roll-duration="700"`;
    const one = await site.open(tag(`storage-key="game" players="Ann, computer" ${rules}`));
    const two = await site.visit(one.url, { context: one.context });
    await two.game.evaluate((game) => {
      game.moves = 0;
      for (const type of ['roll', 'hold', 'score']) game.addEventListener(`yahtzee-${type}`, () => game.moves++);
    });
    await live(one.game, 'roll-button').click();
    await live(one.game, 'category').click();
    await stateWhen(two.game, ({ round, dice }) => round === 2 && dice[0]);
    assert.equal(await two.game.evaluate((game) => game.moves), 0);
  });

  it("a stale tab's click on any control overwrites nothing, and brings it up to date", async () => {
    const one = await site.open(saved());
    await live(one.game, 'roll-button').click();
    const stale = await site.visit(one.url, { context: one.context, init: deaf });
    for (const control of ['roll-button', 'category', 'die']) {
      const before = await stateOf(stale.game);
      await live(one.game, 'category').click();
      const newer = await stored(one.page);
      await stale.page.waitForFunction((text) => localStorage.getItem('game') === text, newer);
      assert.deepEqual(await stateOf(stale.game), before);

      await live(stale.game, control).click();
      assert.equal(await stored(stale.page), newer, control);
      assert.deepEqual(await stateOf(stale.game), await stateOf(one.game));
      await assertShowsState(stale.game);
    }
  });

  /** The player is told once: the notice, when closed, stays closed through further turns. */
  async function assertPlaysOn({ game, errors }) {
    await live(game, 'roll-button').click();
    await part(game, 'notice').filter({ hasText: 'isn’t being saved' }).getByRole('button').click();
    await playSome(game);
    await site.assertPlainLook(game);
    assert.deepEqual(errors, []);
  }

  it('with storage blocked, the game plays on and says so once', async () => {
    const init = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    await assertPlaysOn(await site.open(tag('storage-key="game"'), { init }));
  });

  it('with storage full, the game plays on, says so once, and saves again when there is room', async () => {
    const opened = await site.open(tag('storage-key="game"'));
    const { page, game } = opened;
    await page.evaluate(() => {
      for (let size = 2 ** 22, count = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler-${count++}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });
    await assertPlaysOn(opened);
    assert.equal(await stored(page), null);

    await page.evaluate(() => localStorage.clear());
    await live(game, 'category').click();
    const state = await stateOf(game);
    await page.reload();
    assert.deepEqual(await stateOf(game), state);
  });
});
