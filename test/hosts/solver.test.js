import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { askHint, assertShowsState, hintOn, live, part, playSome, stateWhen } from './play.js';
import { chunk, tag, useSite } from './site.js';

/** Runs before the page: real Workers that start only on `release()`, so that a solve lasts as long as a test needs. */
function holdWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    postMessage(message) {
      window.workers.push(this);
      this.release = () => super.postMessage(message);
    }
    terminate() {
      this.ended = true;
      super.terminate();
    }
  };
}

const workers = (page) => page.evaluate(() => window.workers.map(({ ended }) => (ended ? 'ended' : 'running')));

async function waitForHint(game) {
  await live(game, 'roll-button').click();
  await live(game, 'hint-button').click();
  await part(game, 'hint').locator('progress').waitFor();
  await game.page().waitForFunction(() => window.workers.length);
}

describe('the solver in a page', () => {
  const site = useSite();

  it('is not fetched until a hint needs it', async () => {
    const { game, requests } = await site.open(tag('storage-key="game"'));
    const fetched = () => requests.filter((url) => chunk('solver').test(url)).length;
    await playSome(game);
    assert.equal(fetched(), 0);
    await askHint(game);
    assert.equal(fetched(), 1);
  });

  it('fetches the estimate only for rules that need it', async () => {
    const { page, game, requests } = await site.open(tag('rules="official"') + tag('rules="triple"'));
    const fetched = () => requests.filter((url) => chunk('estimate').test(url)).length;
    await live(game, 'roll-button').click();
    await askHint(game);
    assert.equal(fetched(), 0);
    const triple = page.locator('yahtzee-game').nth(1);
    await live(triple, 'roll-button').click();
    assert.match(await askHint(triple), /about/i);
    assert.equal(fetched(), 1);
  });

  it('solves once for three games, and goes on while any of them waits', async () => {
    const { page } = await site.open(tag().repeat(3), { init: holdWorkers });
    const games = await page.locator('yahtzee-game').all();
    for (const game of games) await waitForHint(game);
    await live(games[0], 'category').click();
    assert.deepEqual(await workers(page), ['running']);

    await page.evaluate(() => window.workers[0].release());
    assert.equal(await hintOn(games[1]), await hintOn(games[2]));
    await askHint(games[0]);
    assert.deepEqual(await workers(page), ['ended']);
  });

  it('is aborted when nobody waits, and starts again when somebody does', async () => {
    const { page, game, errors } = await site.open(tag().repeat(2), { init: holdWorkers });
    const other = page.locator('yahtzee-game').nth(1);
    for (const each of [game, other]) await waitForHint(each);
    await other.evaluate((element) => element.remove());
    assert.deepEqual(await workers(page), ['running']);
    await live(game, 'category').click();
    assert.deepEqual(await workers(page), ['ended']);

    await live(game, 'hint-button').click();
    await page.waitForFunction(() => window.workers[1]);
    await page.evaluate(() => window.workers[1].release());
    await hintOn(game);
    assert.deepEqual(errors, []);
  });

  it(`computers finish a game without the solver chunk, which is asked for once`, async () => {
    const { game, requests } = await site.open(tag('players="computer:expert, computer:easy"'), {
      block: chunk('solver'),
    });
    await live(game, 'roll-button').click();
    await live(game, 'hurry-button').click();
    await stateWhen(game, ({ status }) => status === 'over');
    await assertShowsState(game);
    assert.equal(requests.filter((url) => chunk('solver').test(url)).length, 1);
  });

  it('a hint without the solver chunk says that there is none', async () => {
    const { game } = await site.open(tag(), { block: chunk('solver') });
    await playSome(game);
    await live(game, 'hint-button').click();
    await part(game, 'notice').waitFor();
    assert.match(await part(game, 'hint').textContent(), /no hint/);
  });
});
