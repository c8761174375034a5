// Where a league's try meets an online game, or a second device.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gameOf } from '../server/support/players.js';
import { roll, tryComesUp } from './league-support.js';
import { useLeagueSite } from './league-world.js';

const world = useLeagueSite();

describe('a reload', () => {
  it("brings back the try that a league's link led to, and not the online game from before", async () => {
    const [league, ann, ben] = await world.league(['Ann', 'Ben']);
    const address = world.page();
    const tab = await world.visit(`${address}?yahtzee=${(await gameOf([ben, ann])).id}`, { as: ann });
    await tab.part('players-button').waitFor();
    await tab.page.goto(`${address}?yahtzee=league.${league}`);
    await tab.press('Play today');
    await tryComesUp(tab.page);
    await roll(tab.page);
    await tab.page.reload();
    await tryComesUp(tab.page);
    assert.match(await tab.part('status').innerText(), /Family/);
  });

  it('brings back a lobby that was opened over a try', async () => {
    const [, ann] = await world.league(['Ann']);
    const tab = await world.visit(world.page(), { as: ann });
    await tab.part('daily').click();
    await tryComesUp(tab.page);
    await tab.part('menu-button').press('Enter');
    await tab.press('Play online');
    await tab.part('join-button').press('Enter');
    const link = await tab.part('invite-link').inputValue();
    assert.doesNotMatch(await tab.part('status').textContent(), /Family/);
    await tab.page.reload();
    assert.equal(await tab.part('invite-link').inputValue(), link);
  });
});

describe('linking a device', () => {
  it('takes its try off the screen if the player has an earlier one, and leads on to that', async () => {
    const [league, ann, twin] = await world.league(['Ann', 'Annie']);
    const { game } = (await ann.send('POST', `/leagues/${league}/tries`)).body;
    const address = world.page();
    const tab = await world.visit(address, { as: twin });
    await tab.part('daily').click();
    await tryComesUp(tab.page);
    await tab.page.goto(`${address}#yahtzee-link=${(await ann.send('POST', '/me/codes')).body.code}`);
    await tab.sees('panel', 'Are you Ann?');
    await tab.press('Link this device');
    await tab.sees('panel', 'This device plays as Ann.');
    await tab.page.keyboard.press('Escape');
    await tab.sees('notice', 'one try a day');
    await tab.press('Play in Family');
    await tryComesUp(tab.page);
    assert.equal(await tab.page.locator('yahtzee-game').evaluate(({ engine }) => engine.seed), game);
  });
});
