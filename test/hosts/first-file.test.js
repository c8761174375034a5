// What the first download does alone, and what happens while the features are on their way.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { until } from '../../scripts/lib/processes.js';
import { readText } from '../../scripts/lib/project.js';
import { playToEnd } from '../support/game.js';
import { hintOn, live, part, stateOf, stateWhen } from './play.js';
import { chunk, MODULE, tag, useSite } from './site.js';

const ANY_CHUNK = chunk('[\\w-]+');
const ONE_BOX = `rules='{"extends":"simple","categories":["chance"]}'`;

async function playOneBox(game) {
  await live(game, 'roll-button').click();
  await live(game, 'category').click();
}

/** The totals that the stored statistics count. Reading them from storage downloads nothing. */
async function counted(page) {
  const { ledgers = [] } = await page.evaluate(() => JSON.parse(localStorage['game:statistics'] ?? '{}'));
  return ledgers.flatMap(({ games }) => games.flatMap(({ results }) => results.map(({ total }) => total)));
}

async function assertCounts(page, totals) {
  await until(() => page.evaluate(() => localStorage['game:statistics'] && !localStorage['game:uncounted']));
  assert.deepEqual(await counted(page), totals);
}

/** Runs before the page: counts the renders of every game. */
function countRenders() {
  window.renders = 0;
  const { define } = CustomElementRegistry.prototype;
  customElements.define = function (name, element) {
    if (name === 'yahtzee-game') {
      const { render } = element.prototype;
      element.prototype.render = function () {
        window.renders++;
        return render.call(this);
      };
    }
    define.call(this, name, element);
  };
}

describe('the first file', () => {
  const site = useSite();

  for (const [file, script] of [
    ['yahtzee.js', MODULE],
    ['yahtzee.classic.js', '<script src="/yahtzee.classic.js"></script>'],
  ]) {
    // The size check counts this one file as the first download.
    it(`${file} is all that a first visit asks for before the first roll, and it renders once`, async () => {
      const { page, game, url, requests, errors } = await site.open('<yahtzee-game></yahtzee-game>', {
        script,
        init: countRenders,
      });
      await live(game, 'roll-button').waitFor();
      await game.evaluate(async (element) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestIdleCallback(resolve)));
        await element.updateComplete;
      });
      assert.equal(await page.evaluate(() => window.renders), 1);
      assert.deepEqual(requests, [url, `${site.server.url}/${file}`]);
      assert.deepEqual(errors, []);
    });
  }

  describe('when every other file fails', () => {
    const openCutOff = (attributes) => site.open(tag(`storage-key="game" ${attributes}`), { block: ANY_CHUNK });
    const uncaught = (errors) => errors.filter((error) => error.startsWith('Uncaught'));

    async function reconnect(page) {
      await page.context().setOffline(true);
      await page.waitForFunction(() => !navigator.onLine);
      await page.unrouteAll();
      await page.context().setOffline(false);
    }

    it('plays a solo game to its total, which counts once the network is back', async () => {
      const { page, errors } = await openCutOff('');
      const total = await playToEnd(page);
      assert.deepEqual(await counted(page), []);
      await reconnect(page);
      await assertCounts(page, [total]);
      await part(page, 'result').waitFor();
      assert.deepEqual(uncaught(errors), []);
    });

    it('plays against a computer to both totals, and counts that game too', async () => {
      const rules = `rules='{"extends":"simple","categories":["sixes","chance"]}'`;
      const { page, game, errors } = await openCutOff(`players="Ann, computer:expert" ${rules}`);
      await playOneBox(game);
      await stateWhen(game, ({ round }) => round === 2);
      await live(game, 'category').click();
      const { cards } = await stateWhen(game, ({ status }) => status === 'over');
      assert.deepEqual(
        (await game.locator('[data-total="grand-total"]').allTextContents()).map(Number),
        cards.map(({ total }) => total),
      );
      await reconnect(page);
      await assertCounts(page, [cards[0].total]);
      assert.deepEqual(uncaught(errors), []);
    });

    const WAYS_BACK = {
      'the network is back': reconnect,
      async 'New game'(page) {
        await page.locator('yahtzee-game').evaluate((game) => game.newGame());
        await reconnect(page);
      },
      async 'New game and a reload'(page) {
        await page.locator('yahtzee-game').evaluate((game) => game.newGame());
        await page.reload();
        await page.unrouteAll();
        await page.reload();
      },
      async 'a reload'(page) {
        await page.unrouteAll();
        await page.reload();
      },
    };
    for (const [way, comeBack] of Object.entries(WAYS_BACK)) {
      it(`counts a daily game once, in the statistics and the streak, after ${way}`, async () => {
        const { page, game } = await openCutOff(`seed="daily" ${ONE_BOX}`);
        await page.clock.setFixedTime(new Date('2031-03-14T12:00'));
        await page.reload();
        await playOneBox(game);
        const { cards } = await stateWhen(game, ({ status }) => status === 'over');
        await comeBack(page);
        await assertCounts(page, [cards[0].total]);
        await game.getByLabel('Daily, done today, a streak of 1 day').waitFor();
      });
    }
  });

  for (const width of [320, 1000]) {
    it(`keeps the room of the score pad's keys until they come, at ${width} px`, async () => {
      const { page, game } = await site.open(tag(), { viewport: { width, height: 900 } });
      const held = [];
      await page.route(chunk('score-pad'), (route) => held.push(route));
      await game.evaluate((element) => (element.scorePad = true));
      await until(() => held.length);
      const places = () => Promise.all(['pad-delete', 'message', 'base'].map((name) => part(game, name).boundingBox()));
      const before = await places();
      await held[0].continue();
      await part(game, 'pad-key').first().waitFor();
      assert.deepEqual(await places(), before);
    });
  }

  it('counts the uncounted games of format 1', async () => {
    const { page } = await site.open(tag('storage-key="game"'));
    const stored = readText('test/fixtures/stored-uncounted.json');
    await page.evaluate((text) => (localStorage['game:uncounted'] = text), stored);
    await page.reload();
    await assertCounts(page, [11]);
  });

  describe('while a feature is on its way, loses no press', () => {
    /** Presses a button while one chunk is held back, and then lets that chunk through. */
    async function pressEarly(name, button, { attributes, prepare } = {}) {
      const { page, game, errors } = await site.open(tag(attributes), { reducedMotion: 'reduce' });
      const held = [];
      await page.route(chunk(name), (route) => held.push(route));
      await prepare?.(game);
      await live(game, button).click();
      await until(() => held.length);
      await Promise.all(held.map((route) => route.continue()));
      return { page, game, errors };
    }

    it('on the menu', async () => {
      const { game } = await pressEarly('menu', 'menu-button');
      await game.getByRole('button', { name: 'New game' }).waitFor();
    });

    it('on Hint', async () => {
      const prepare = (game) => live(game, 'roll-button').click();
      const { game } = await pressEarly('coach', 'hint-button', { prepare });
      assert.match(await hintOn(game), /Expected/);
    });

    it('on Daily', async () => {
      const { game } = await pressEarly('daily', 'daily', { attributes: 'seed=""' });
      await until(() => game.evaluate(({ engine }) => engine.toJSON().seed.startsWith('daily-')));
    });

    // The button comes with the result. What it may have to wait for is the page that asks for a name.
    it('on Share', async () => {
      const { page, game } = await pressEarly('menu', 'share-button', { attributes: ONE_BOX, prepare: playOneBox });
      await page.evaluate(() => (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
      await game.getByRole('button', { name: 'Go on without a name' }).press('Enter');
      const copied = await until(() => page.evaluate(() => window.copied));
      assert.match(copied, new RegExp(`Final score: ${(await stateOf(game)).cards[0].total}\\b`));
    });
  });
});
