import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { clientTurn, Table, until, useOnlineSite } from './support.js';

const MARKED = '● Your turn · Game';

/** Runs in the page: notes the badges that it asks for, and the pitches that it plays. */
function spy() {
  Object.assign(window, { badges: [], pitches: [] });
  navigator.setAppBadge = async (count) => void window.badges.push(count);
  navigator.clearAppBadge = async () => void window.badges.push(0);
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    window.pitches.push(this.frequency.value);
    start.call(this, when);
  };
}

const prepare = (page) => Promise.all([page.addInitScript(spy), page.clock.install()]);
const badges = ({ page }) => page.evaluate(() => window.badges);

/** A hidden tab asks for news only now and then, so this moves its clock on, in steps that no request times out in. */
const inTime = ({ page }, holds) =>
  until(async () => (await holds()) || void (await page.clock.fastForward(1000)), 30_000);

const hasTitle = (tab, title) => inTime(tab, async () => (await tab.page.title()) === title);

/** Waits until the page has heard of so many turns, and has all the code that they called for. */
async function toldOf(tab, turns) {
  await inTime(tab, async () => (await tab.heard('turn')).length === turns);
  await tab.page.locator('yahtzee-game').evaluateAll((games) => Promise.all(games.map((game) => game.updateComplete)));
}

describe('the alert for a turn', () => {
  const world = useOnlineSite();

  /** Ben's tab is hidden, and then his turn comes. */
  async function markedTab(options) {
    const { table, ben, address } = await world.againstClient({ prepare, ...options });
    await ben.setHidden(true);
    await clientTurn(table);
    await hasTitle(ben, MARKED);
    return { table, ben, address };
  }

  /** Ben plays his turn with his key, as another of his devices would. */
  async function playElsewhere(table, ben) {
    table.tokens[1] = await ben.key();
    await clientTurn(table);
  }

  it('marks a hidden tab and the badge until the tab is seen, and keeps a title that the page sets meanwhile', async () => {
    const { ben } = await markedTab();
    assert.deepEqual(await badges(ben), [1]);
    await ben.page.evaluate(() => (document.title = 'News'));
    await hasTitle(ben, '● Your turn · News');
    await ben.page.evaluate(() => (document.title = `(3) ${document.title}`));
    await ben.setHidden(false);
    assert.deepEqual([await ben.page.title(), await badges(ben)], ['(3) News', [1, 0]]);
  });

  it('leaves the title and the badge alone in a tab that is in view, and when the page prevents the event', async () => {
    const { table, ben } = await world.againstClient({ prepare });
    await clientTurn(table);
    await toldOf(ben, 1);
    assert.equal(await ben.page.title(), 'Game');
    await ben.playTurn();

    await ben.page.evaluate(() => addEventListener('yahtzee-turn', (event) => event.preventDefault()));
    await ben.setHidden(true);
    await clientTurn(table);
    await toldOf(ben, 2);
    assert.equal(await ben.page.title(), 'Game');
    await ben.setHidden(false);
    assert.deepEqual(await badges(ben), []);
  });

  it('ends when the turn is played on another device, comes again with the next, and goes with the element', async () => {
    const { table, ben } = await markedTab();
    await playElsewhere(table, ben);
    await hasTitle(ben, 'Game');
    await clientTurn(table);
    await hasTitle(ben, MARKED);
    await ben.page.locator('yahtzee-game').evaluate((game) => game.remove());
    assert.deepEqual([await ben.page.title(), await badges(ben)], ['Game', [1, 0, 1, 0]]);
  });

  it('follows a game that is not on the screen', async () => {
    const { table, ben } = await world.againstClient({ prepare });
    await ben.page.locator('yahtzee-game').evaluate((game) => game.newGame());
    await ben.setHidden(true);
    await clientTurn(table);
    await hasTitle(ben, MARKED);
    await playElsewhere(table, ben);
    await hasTitle(ben, 'Game');
  });

  it('is one mark for two elements, which stays until neither has a turn', async () => {
    const { table, ben } = await world.againstClient({ prepare });
    const other = await Table.lobby(world.server.url, { names: ['Cy'] });
    const games = ben.page.locator('yahtzee-game');
    await games.evaluate((game, id) => {
      history.replaceState(null, '', `?yahtzee=${id}`);
      game.after(Object.assign(game.cloneNode(), { storageKey: 'second' }));
    }, other.id);
    await ben.join('Bo');
    await other.read();
    await other.act(0, { type: 'start' });
    await ben.sees('status', 'Cy’s turn');
    await ben.setHidden(true);
    await Promise.all([clientTurn(table), clientTurn(other)]);
    await toldOf(ben, 2);
    await games.first().evaluate((game) => game.remove());
    assert.equal(await ben.page.title(), MARKED);
    await ben.setHidden(false);
    assert.deepEqual([await ben.page.title(), await badges(ben)], ['Game', [1, 2, 1, 0]]);
  });

  it('has a sound of its own, only while sound is on', async () => {
    const { table, ben } = await world.againstClient({ prepare, attributes: 'manual-roll sound' });
    const rings = () => ben.page.evaluate(() => window.pitches.filter((pitch) => pitch === 1319).length);
    await clientTurn(table);
    await ben.playTurn();
    assert.equal(await rings(), 1);
    await ben.page.locator('yahtzee-game').evaluate((game) => (game.sound = false));
    await clientTurn(table);
    await toldOf(ben, 2);
    assert.equal(await rings(), 1);
  });
});
