import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bodyOf, request } from '../server/support/client.js';
import { Table, until, useOnlineSite } from './support.js';

const PHONE = { viewport: { width: 320, height: 568 } };

const toggleOf = (tab) => tab.button('Send a reaction');
const bubblesOf = (tab) => tab.page.locator('yahtzee-reaction-bubbles .bubble');

const react = async (table, emoji) =>
  bodyOf(await request(table.path('reactions'), { body: { emoji }, token: table.tokens[0] }), 204);

/** Where the game and its main parts are. */
const placesOn = (tab) =>
  Promise.all(
    ['base', 'heading', 'menu-button', 'tray', 'die', 'roll-button', 'message', 'category'].map((name) =>
      tab.part(name).first().boundingBox(),
    ),
  );

const hide = (tab, words) => tab.page.locator('yahtzee-game').evaluate((game, value) => (game.hide = value), words);

describe('reactions', () => {
  const world = useOnlineSite({ rateLimit: true, processes: 1 });

  it('are sent by keyboard, shown with a name for a moment, said, and move nothing', async () => {
    const { table, ben } = await world.againstClient(PHONE);
    const stream = await table.visit(0);
    await toggleOf(ben).waitFor();
    const places = await placesOn(ben);

    await toggleOf(ben).press('Enter');
    await ben.page.locator('button:focus', { hasText: '👍' }).waitFor();
    assert.deepEqual(await placesOn(ben), places);
    const choices = await ben.page.getByRole('group', { name: 'Send a reaction' }).getByRole('button').all();
    const boxes = await Promise.all(choices.map((choice) => choice.boundingBox()));
    assert.equal(
      boxes.filter(({ x, y, width }) => x >= 0 && x + width <= 320 && width >= 44 && y === boxes[0].y).length,
      6,
    );
    for (const key of ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'Enter']) await ben.page.keyboard.press(key);
    await until(() => stream.reactions.length);
    assert.deepEqual(stream.reactions, [{ seat: 1, emoji: '👏' }]);
    stream.close();

    await react(table, '😮');
    await ben.hears('Ann reacts: 😮');
    await bubblesOf(ben).filter({ hasText: '😮Ann' }).waitFor();
    assert.deepEqual(await placesOn(ben), places);
    // The focus is back on the control, and Escape closes it.
    await ben.page.keyboard.press('Enter');
    await ben.button('👍').waitFor();
    await ben.page.keyboard.press('Escape');
    await ben.button('👍').waitFor({ state: 'detached' });
    await until(async () => !(await bubblesOf(ben).count()));

    await hide(ben, 'reactions');
    await toggleOf(ben).waitFor({ state: 'detached' });
    assert.deepEqual(await placesOn(ben), places);
  });

  it('are neither shown nor said while they are hidden, and stand still for reduced motion', async () => {
    const { table, ben } = await world.againstClient({ reducedMotion: 'reduce' });
    await toggleOf(ben).waitFor();
    await react(table, '👍');
    const animation = await bubblesOf(ben).evaluate((bubble) => getComputedStyle(bubble).animationName);
    assert.equal(animation, 'none');

    await hide(ben, 'reactions');
    await react(table, '😭');
    // The move comes down the same stream, after the reaction.
    await table.move();
    await ben.matches(table);
    assert.deepEqual([await ben.page.getByText('😭').count(), await bubblesOf(ben).count()], [0, 0]);
  });

  it("come from a guest's own seat after the end, reach a watcher, and rest quietly at the limit", async () => {
    const table = await Table.started(world.server.url);
    await table.finish();
    const address = `${world.page()}?yahtzee=${table.id}`;
    const watcher = await world.open(address);
    await watcher.page.locator('yahtzee-reaction-bubbles').waitFor({ state: 'attached' });
    assert.equal(await toggleOf(watcher).count(), 0);

    const seats = [{ server: table.url, game: table.id, seat: 1, token: table.tokens[1], names: ['Ann'], time: 1 }];
    const becomeGuest = (text) => sessionStorage.setItem('yahtzee:online', text);
    const ben = await world.open(address, {
      prepare: (page) => page.addInitScript(becomeGuest, JSON.stringify({ format: 1, seats })),
    });
    const send = async () => {
      await toggleOf(ben).click();
      const [answer] = await Promise.all([ben.page.waitForResponse('**/reactions'), ben.button('🍀').click()]);
      return answer;
    };
    assert.equal((await send()).request().headers().authorization, `Bearer ${table.tokens[1]}`);
    await watcher.hears('Ben reacts: 🍀');

    await until(async () => (await send()).status() === 429);
    await toggleOf(ben).click();
    await ben.page.locator('button[aria-disabled="true"]', { hasText: '🍀' }).waitFor();
    assert.deepEqual([await ben.part('notice').count(), await ben.heard('error')], [0, []]);
  });
});
