import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { clientTurn, isStream, Table, useOnlineSite } from './support.js';

describe('names and addresses in online play', () => {
  const world = useOnlineSite();

  for (const attributes of ['', 'share-url=""']) {
    it(`leaves the page's query and fragment out of an invitation${attributes && `, with ${attributes}`}`, async () => {
      const address = world.page(attributes);
      const ann = await world.open(`${address}?session=SECRET#access_token=ABC`);
      const link = await ann.create('Ann');
      assert.equal(link, `${address}?yahtzee=${(await ann.stored()).seats[0].game}`);
    });
  }

  it('refuses a name that shows nothing, and sends a clean one', async () => {
    const ann = await world.open(world.page());
    await ann.part('online').click();
    await ann.part('name-field').fill('\u200b\u3164');
    await ann.part('join-button').click();
    await ann.sees('panel', 'Type your name first');
    await ann.join('\u202eAnn\u3164 Lee\u200b');
    const posts = ann.requests.filter((request) => request.method() === 'POST');
    assert.deepEqual(
      posts.map((request) => request.postDataJSON().name),
      ['Ann Lee', 'Ann Lee'],
    );
  });

  it("uses the one name of the person at this screen, which a guest's doesn't replace", async () => {
    const address = world.page('player-name="Annie"');
    const ann = await world.open(address);
    await ann.part('online').click();
    assert.equal(await ann.part('name-field').inputValue(), 'Annie');
    await ann.join('Ann');
    const guest = await world.open(await ann.part('invite-link').inputValue(), { sameAs: ann });
    await guest.press('Join as another player');
    assert.equal(await guest.part('name-field').inputValue(), '');
    await guest.join('Ben');
    await ann.press('Leave the game');
    await ann.part('solo').click();
    assert.deepEqual(
      (await ann.state()).cards.map(({ name }) => name),
      ['Ann'],
    );
  });

  it('keeps a name from an older game from reversing any line', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const withOldName = async (route) => {
      if (isStream(route.request())) return route.continue();
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('"Ann"', '"\\u202eAnn"') });
    };
    const ben = await world.open(`${world.page('manual-roll')}?yahtzee=${table.id}`, {
      prepare: (page) => page.route(/events\?after=0$|\/me$/, withOldName),
    });
    const seesClean = async (part, text) => {
      await ben.sees(part, text);
      assert.equal(await ben.page.getByText(/\u202e/).count(), 0);
    };
    await seesClean('panel', 'Ann invites you');
    await ben.join('Ben');
    await seesClean('panel', 'Waiting for Ann');
    await table.read();
    await table.act(0, { type: 'start' });
    await seesClean('status', 'Ann’s turn');
    await ben.part('players-button').click();
    await ben.press('All online games');
    await seesClean('panel-button', /With Ann\s+Ann’s turn/);
    await ben.press('Back to your own game');
    await clientTurn(table);
    await ben.page.reload();
    await seesClean('notice', 'your game with Ann');
  });
});
