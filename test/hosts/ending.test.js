// What the end of a game does about the solver, with the browser's own clipboard.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { until } from '../../scripts/lib/processes.js';
import { live, part, stateOf } from './play.js';
import { chunk, tag, useSite } from './site.js';

const TWO_BOXES = `players="Ann" rules='{"extends":"simple","categories":["sixes","chance"]}'`;
const permissions = ['clipboard-read', 'clipboard-write'];

async function finish(game) {
  await live(game, 'roll-button').click();
  await live(game, 'category').click();
  await live(game, 'category').click();
  await part(game, 'result').waitFor();
}

async function share(page, game) {
  await part(game, 'share-button').press('Enter');
  await part(game, 'message').getByText('Result copied.').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

describe('the end of a game', () => {
  const site = useSite();

  it('shares without marks, and troubles nobody, if the solver fails. Review then brings it', async () => {
    const { page, game } = await site.open(tag(TWO_BOXES), { block: chunk('solver'), permissions });
    await finish(game);
    await game.locator('[aria-busy]').waitFor({ state: 'detached' });
    const [, result, link] = (await share(page, game)).split('\n');
    assert.equal(result, `Final score: ${(await stateOf(game)).cards[0].total}`);
    assert.match(link, /yahtzee=c1\./);
    assert.equal(await part(game, 'notice').count(), 0);

    await page.unrouteAll();
    await part(game, 'review-button').press('Enter');
    await part(game, 'review').getByText('Luck', { exact: true }).waitFor();
    await page.keyboard.press('Escape');
    await part(game, 'standing').getByText('Luck').waitFor();
  });

  it("doesn't keep Share waiting for a solver that is on its way, and has marks once that is there", async () => {
    const { page, game } = await site.open(tag(TWO_BOXES), { permissions });
    const held = [];
    await page.route(chunk('solver'), (route) => held.push(route));
    await finish(game);
    await until(() => held.length);
    assert.doesNotMatch(await share(page, game), /🟩|🟨|🔻/);
    await Promise.all(held.map((route) => route.continue()));
    await game.locator('[aria-busy=false]').waitFor();
    await until(async () => /^[🟩🟨🔻]{2}$/mu.test(await share(page, game)));
  });

  it('fetches no solver where the review is hidden', async () => {
    const { page, game, requests } = await site.open(tag(`${TWO_BOXES} hide="review"`), { permissions });
    await finish(game);
    await share(page, game);
    assert.deepEqual(
      requests.filter((url) => chunk('solver').test(url)),
      [],
    );
  });
});
