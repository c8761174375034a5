import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { readJSON, readText, root } from '../../scripts/lib/project.js';
import { onPostgres } from '../server/support/index.js';
import { Table, useOnlineSite } from './support.js';

const { madeAt, games } = readJSON('test/fixtures/server-1.json');

async function prepare(database) {
  if (onPostgres) await database.query(readText('test/fixtures/server-1.sql'));
  else copyFileSync(join(root, 'test/fixtures/server-1.db'), database.location);
  // Otherwise they would have expired.
  await database.query(`update events set at = at + ${Date.now() - madeAt}`);
}

describe('a database of the first release', () => {
  const world = useOnlineSite({ prepare });

  it('lets two browsers play its waiting game to the end, with the seats that they stored then', async () => {
    const { id, tokens } = games.lobby;
    const address = world.page();
    const tabs = await Promise.all(
      tokens.map((token, seat) => {
        const seats = [{ server: world.server.url, game: id, seat, token, names: [], time: madeAt }];
        const store = (text) => (localStorage['yahtzee:online'] ??= text);
        const text = JSON.stringify({ format: 1, open: id, seats });
        return world.open(address, { prepare: (page) => page.addInitScript(store, text) });
      }),
    );
    await tabs[1].sees('panel', /Waiting for Åsa 🎲 to start.*Slow/s);
    await tabs[0].startInOrder();
    for (let round = 0; round < 13; round++) for (const tab of tabs) await tab.playTurn();

    const table = new Table(world.server.url, id, tokens);
    for (const [seat, tab] of tabs.entries()) {
      await tab.part('result').waitFor();
      await tab.matches(table);
      assert.deepEqual(await tab.counted(), [table.log.engine.state.cards[seat].total]);
      assert.deepEqual(await tab.heard('error'), []);
    }
  });
});
