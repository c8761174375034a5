import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { describe, it } from 'node:test';
import { isStream, until, useOnlineSite } from './support.js';

/** A proxy that passes this much of a stream, and holds the rest. */
async function startTunnel(t, target, passes) {
  const tunnel = createServer((incoming, outgoing) => {
    const { method, headers } = incoming;
    const onward = request(target + incoming.url, { method, headers }, (answer) => {
      outgoing.writeHead(answer.statusCode, answer.headers);
      if (headers.accept !== 'text/event-stream') answer.pipe(outgoing);
      else if (passes === 'headers') outgoing.flushHeaders();
    });
    incoming.pipe(onward.on('error', () => outgoing.destroy()));
    outgoing.on('close', () => onward.destroy());
  });
  await once(tunnel.listen(0, '127.0.0.1'), 'listening');
  t.after(() => tunnel.close().closeAllConnections());
  return `http://127.0.0.1:${tunnel.address().port}`;
}

describe('an online game behind a tunnel', () => {
  const world = useOnlineSite();
  const pollsOf = (tab) => tab.requests.filter((sent) => sent.resourceType() === 'fetch' && !isStream(sent));
  const settle = (tab) => Promise.all(pollsOf(tab).map(async (sent) => (await sent.response())?.finished()));

  /** A game in which the page's time passes only when the test says so. */
  async function pausedGame(server) {
    const game = await world.againstClient({ server, prepare: (page) => page.clock.install() });
    await game.ben.page.clock.pauseAt((await game.ben.page.evaluate(() => Date.now())) + 9000);
    await settle(game.ben);
    return game;
  }

  async function pass(tab, seconds) {
    for (let second = 0; second < seconds; second++) {
      await tab.page.clock.runFor(1000);
      await settle(tab);
    }
  }

  for (const passes of ['headers', 'nothing']) {
    it(`shows each move within five seconds when it passes ${passes} of a stream`, async (t) => {
      const { table, ben } = await pausedGame(await startTunnel(t, world.server.url, passes));
      for (let move = 0; move < 3; move++) {
        await table.act(0, { type: 'roll', held: [] });
        await pass(ben, 5);
        await ben.matches(table);
      }
      assert.equal(await ben.part('notice').count(), 0);
    });
  }

  it('stops asking once a stream has proved itself', async () => {
    const { table, ben } = await pausedGame();
    await table.move();
    await until(async () => (await ben.state()).dice[0]);
    await settle(ben);
    const before = pollsOf(ben).length;
    await pass(ben, 10);
    assert.equal(pollsOf(ben).length, before);
  });
});
