import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { live, openMenu, part } from './play.js';
import { tag, useSite } from './site.js';

const DAILY = tag(`seed="daily" coach="off" rules='{"extends":"simple","categories":["chance"]}'`);
const seedOf = (game) => game.evaluate(({ engine }) => engine.toJSON().seed);
const badge = (game) => game.locator('[part~="daily"]').getAttribute('aria-label');

describe("the daily game's day is the player's own", () => {
  const site = useSite();

  async function openIn(timezoneId) {
    const opened = await site.open(DAILY, { timezoneId });
    const visitAt = async (time) => {
      await opened.page.clock.setFixedTime(new Date(time));
      await opened.page.reload();
    };
    return { ...opened, visitAt };
  }

  for (const [zone, ...times] of [
    ['America/Los_Angeles', '2031-03-17T15:00-07:00', '2031-03-18T17:00-07:00'],
    ['Pacific/Kiritimati', '2031-03-17T00:00+14:00', '2031-03-18T23:59+14:00'],
    ['Pacific/Pago_Pago', '2031-03-17T00:00-11:00', '2031-03-18T23:59-11:00'],
  ]) {
    it(`so Monday and Tuesday in ${zone} make a streak of 2`, async () => {
      const { game, visitAt } = await openIn(zone);
      for (const time of times) {
        await visitAt(time);
        assert.equal(await seedOf(game), `daily-${time.slice(0, 10)}`);
        await live(game, 'roll-button').click();
        await live(game, 'category').click();
        await part(game, 'result').waitFor();
      }
      assert.equal(await badge(game), 'Daily, done today, a streak of 2 days');
    });
  }

  it('so the next one comes at their midnight, also on a day of 23 hours', async () => {
    const { game, visitAt } = await openIn('America/Los_Angeles');
    await visitAt('2031-03-09T01:00-08:00');
    await openMenu(game);
    await game.getByRole('button', { name: 'Daily game' }).click();
    assert.equal(await game.getByRole('timer').textContent(), '22:00:00');
    assert.equal(await game.locator('[aria-current=date]').getAttribute('data-date'), '2031-03-09');
  });

  it('and a try that was begun further east, or by the day in UTC, still counts', async () => {
    const east = await openIn('UTC');
    await east.visitAt('2031-03-18T01:00Z');
    await live(east.game, 'roll-button').click();
    const stored = await east.page.evaluate(() => ({ ...localStorage }));

    const { page, game } = await site.visit(east.url, { timezoneId: 'America/Los_Angeles' });
    await page.evaluate((values) => Object.assign(localStorage, values), stored);
    await page.clock.setFixedTime(new Date('2031-03-18T02:00Z'));
    await page.reload();
    await live(game, 'category').click();
    await page.clock.setFixedTime(new Date('2031-03-18T12:00-07:00'));
    await page.reload();
    assert.equal(await badge(game), 'Daily, done today, a streak of 1 day');
  });
});
