import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { askHint, assertShowsState, live, openMenu, part, playSome, stateOf, stateWhen, useLazyParts } from './play.js';
import { tag, useSite } from './site.js';

const loadScript = (page) => page.evaluate(async () => void (await import('/yahtzee.js')));

/** Takes the game out of the page, waits for a frame, and puts it back. */
const outAndBack = (game) =>
  game.evaluate(async (element) => {
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });

describe("what a page's scripts do with a game", () => {
  const site = useSite();

  it('properties set before the element is defined count', async () => {
    const { page, game, errors } = await site.open('<yahtzee-game></yahtzee-game>', { script: '' });
    await game.evaluate((element) =>
      Object.assign(element, { seed: 1, rollDuration: 0, rules: { extends: 'simple', rolls: 4 }, players: ['Ann'] }),
    );
    await loadScript(page);
    await playSome(game);
    assert.match(await part(game, 'status').textContent(), /Ann’s turn\s+\d+ pts\s+3 rolls left/);
    // A property left on the instance would hide the class's setter.
    await game.evaluate((element) => (element.heading = 'Later'));
    assert.equal(await part(game, 'heading').textContent(), 'Later');
    await game.evaluate((element) =>
      Object.assign(element, { heading: undefined, rules: undefined, players: undefined }).newGame(),
    );
    await playSome(game);
    await site.assertPlainLook(game);
    assert.deepEqual(errors, []);
  });

  it('as React does: "false" is off, and a new array on each render costs no game', async () => {
    const { game, errors } = await site.open(tag('manual-roll="false" no-menu="false" running-totals="false"'));
    await game.evaluate((element) =>
      element.addEventListener('yahtzee-change', () => (element.players = ['Player 1'])),
    );
    await playSome(game);
    await site.assertPlainLook(game);
    assert.deepEqual(errors, []);
  });

  it('as React does: an object that became "[object Object]" is reported, and leaves a playable game', async () => {
    const { game, errors } = await site.open(tag('rules="[object Object]"'));
    await playSome(game);
    await site.assertPlainLook(game);
    assert.equal(errors.length, 1);
    assert.match(errors[0], /Ignoring rules/);
  });

  it('a game adopted into an iframe keeps its styles, lazy ones too', async () => {
    const { page, game, errors } = await site.open(
      `${tag()}<iframe width="900" height="860" srcdoc="<!doctype html>"></iframe>`,
    );
    await openMenu(game);
    await page.keyboard.press('Escape');
    await game.evaluate((element) => document.querySelector('iframe').contentDocument.body.append(element));
    const moved = page.frameLocator('iframe').locator('yahtzee-game');
    await playSome(moved);
    await site.assertPlainLook(moved);
    await useLazyParts(moved);
    assert.deepEqual(errors, []);
  });

  it('a game adopted into an iframe can draw new dice and a second card there', async () => {
    const { page, game, errors } = await site.open(
      `${tag()}<iframe width="900" height="860" srcdoc="<!doctype html>"></iframe>`,
    );
    await part(game, 'base').waitFor();
    await game.evaluate((element) => {
      document.querySelector('iframe').contentDocument.body.append(element);
      Object.assign(element, { rules: { extends: 'simple', dice: 6 }, players: 2 });
    });
    const moved = page.frameLocator('iframe').locator('yahtzee-game');
    await live(moved, 'roll-button').click();
    await part(moved, 'box').and(moved.locator('[data-player="1"]')).first().waitFor();
    await assertShowsState(moved);
    const widths = await part(moved, 'die').evaluateAll((dice) => dice.map((die) => die.offsetWidth));
    assert.deepEqual(widths, Array(6).fill(widths[0]));
    assert.deepEqual(errors, []);
  });

  it('a game removed in the middle of a roll comes back with that roll settled', async () => {
    const { game, errors } = await site.open(tag('roll-duration="60000"'));
    await live(game, 'roll-button').click();
    await game.locator('[rolling]').first().waitFor();
    const rolled = await stateOf(game);
    await outAndBack(game);
    assert.deepEqual(await stateOf(game), rolled);
    await assertShowsState(game);
    await game.evaluate((element) => (element.rollDuration = 0));
    await playSome(game);
    await site.assertPlainLook(game);
    assert.deepEqual(errors, []);
  });

  it("a game removed in a computer's turn waits, and goes on when it is back", async () => {
    const { page, game, errors } = await site.open(tag('players="Ann, computer:expert"'));
    await page.clock.install();
    const element = await game.elementHandle();
    await element.evaluate((element) =>
      element.addEventListener('yahtzee-hold', () => element.remove(), { once: true }),
    );
    await live(game, 'roll-button').click();
    await live(game, 'category').click();
    await game.waitFor({ state: 'detached' });
    const left = await stateOf(element);
    await page.clock.runFor(60_000);
    assert.equal(left.player, 1);
    assert.deepEqual(await stateOf(element), left);

    await element.evaluate((element) => document.body.append(element));
    await stateWhen(game, ({ round }) => round === 2);
    await assertShowsState(game);
    assert.deepEqual(errors, []);
  });

  it('two games share nothing, keys included', async () => {
    const { page, game } = await site.open(`<input>${tag('storage-key="one"')}${tag('storage-key="two"')}`);
    const other = page.locator('yahtzee-game').nth(1);
    const fresh = await stateOf(other);
    await playSome(game);
    const played = await stateOf(game);
    await useLazyParts(game);
    assert.deepEqual(await stateOf(other), fresh);

    await playSome(other);
    await site.assertPlainLook(other);
    assert.equal(await other.locator('[lang="de"]').count(), 0);
    await page.locator('input').pressSequentially('r1');
    assert.equal(await page.locator('input').inputValue(), 'r1');
    assert.deepEqual([await stateOf(game), await stateOf(other)], [played, played]);
  });

  it('a game never takes focus or scrolls the page by itself', async () => {
    const { page, game } = await site.open(
      `<input autofocus><div style="height: 200vh"></div>${tag('players="computer:easy, Ann" coach="always" storage-key="game"')}`,
    );
    await page.locator('input').focus();
    await page.evaluate(() => {
      window.disturbed = [];
      for (const type of ['scroll', 'focusout']) addEventListener(type, () => window.disturbed.push(type), true);
    });
    await game.evaluate(({ engine }) => engine.roll());
    await part(game, 'hint').filter({ hasText: 'Expected' }).waitFor();
    await outAndBack(game);
    await game.evaluate(({ engine }) => {
      while (engine.state.status !== 'over') {
        if (!engine.state.dice[0]) engine.roll();
        engine.score(Object.keys(engine.state.options)[0]);
      }
    });
    await part(game, 'review-button').waitFor();
    await game.evaluate((element) => element.newGame());
    await part(game, 'hint-button').waitFor();
    await page.keyboard.type('still here');
    assert.equal(await page.locator('input').inputValue(), 'still here');
    assert.deepEqual(await page.evaluate(() => window.disturbed), []);
  });

  it('keys, and a hint, leave the page where it is', async () => {
    const { page, game } = await site.open(`${tag()}<div style="height: 300vh"></div>`);
    await playSome(game);
    await askHint(game);
    for (const key of ['ArrowDown', 'ArrowDown', 'Space', 'Space']) await page.keyboard.press(key);
    assert.equal((await stateOf(game)).round, 4);
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
});
