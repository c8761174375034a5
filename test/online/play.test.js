import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { playTurns } from '../support/game.js';
import { clientTurn, countOf, Table, until, useOnlineSite } from './support.js';

describe('online play in browsers', () => {
  const world = useOnlineSite();
  const tableOf = (link) => new Table(world.server.url, new URL(link).searchParams.get('yahtzee'), []);
  const backupOf = ({ page }) => page.locator('yahtzee-game').evaluate((game) => game.exportData());
  const resultsIn = ({ statistics }) =>
    statistics.ledgers.flatMap(({ games }) => games.flatMap(({ results }) => results));

  it('shows nothing new and asks for nothing more without a server, or before it is used', async () => {
    // The solver's worker starts from a blob, which is no request to anybody.
    const files = (tab) =>
      tab.requests
        .map((request) => new URL(request.url()))
        .filter(({ protocol }) => protocol !== 'blob:')
        .map(({ pathname }) => pathname.replace(/\d+/, ''));
    const without = await world.open(`${world.page('', { server: '' })}?yahtzee=${'a'.repeat(22)}`);
    const unused = await world.open(world.page());
    await Promise.all([without.part('solo').waitFor(), unused.part('online').waitFor()]);
    assert.equal(await without.part('online').count(), 0);
    assert.deepEqual(files(unused), ['/page-.html', '/dist/cdn/yahtzee.js']);
    for (const tab of [without, unused]) {
      assert.equal(await tab.page.evaluate(() => localStorage.length + sessionStorage.length), 0);
      await playTurns(tab.page, 2);
      await tab.part('result').waitFor();
      assert.deepEqual(
        files(tab).filter((path) => !/^\/(page-|dist\/cdn\/(?!online))/.test(path)),
        [],
      );
    }
  });

  it('takes two people from a link to a result and a rematch, with a third watching', async () => {
    const address = world.page('storage-key="k"');
    const ann = await world.open(address);
    const link = await ann.create('Ann');
    assert.equal(await ann.part('start-button').getAttribute('aria-disabled'), 'true');
    const ben = await world.open(link);
    await ben.sees('panel', 'Ann invites you');
    await ben.join('Ben');
    assert.equal(await ben.part('start-button').count(), 0);
    await ann.hears('Ben has joined.');
    await ann.startInOrder();

    await ben.sees('status', 'Ann’s turn');
    const late = await world.open(link);
    await late.sees('message', 'You are watching.');
    for (const tab of [ben, late]) {
      await tab.part('roll-button').click({ force: true });
      await tab.sees('message', /Wait for your turn/);
    }
    for (const part of ['undo-button', 'hint-button', 'hurry-button']) assert.equal(await ann.part(part).count(), 0);
    for (const tab of [ann, ben, ann, ben]) await tab.playTurn();

    const table = tableOf(link);
    for (const tab of [ann, ben, late]) {
      await tab.matches(table);
      const rolls = table.events.filter(({ type }) => type === 'roll');
      assert.equal(rolls.length, 8);
      assert.deepEqual(
        (await tab.heard('roll')).map(({ player, dice }) => [player, dice]),
        rolls.map(({ seat, faces }) => [seat, faces]),
      );
      assert.deepEqual(
        (await tab.heard('score')).map(({ player }) => player),
        [0, 1, 0, 1],
      );
      assert.equal((await tab.heard('game-over')).length, 1);
      assert.deepEqual(await tab.heard('error'), []);
    }
    await ann.hears(/Ben keeps \d\..*Ben takes Chance/s);
    const turns = async (tab) => (await tab.heard('turn')).map(({ state, player }) => [state.round, player]);
    assert.deepEqual(await turns(ben), [
      [1, 1],
      [2, 1],
    ]);
    assert.deepEqual(await turns(late), []);

    const { cards } = table.log.engine.state;
    const [anns, bens, watchers] = await Promise.all([ann, ben, late].map(backupOf));
    assert.deepEqual(
      resultsIn(anns).map(({ name, total }) => [name, total]),
      [['Ann', cards[0].total]],
    );
    assert.deepEqual(
      resultsIn(bens).map(({ name, total }) => [name, total]),
      [['Ben', cards[1].total]],
    );
    assert.deepEqual(resultsIn(watchers), []);
    const key = await ben.key('k');
    assert.ok(!JSON.stringify([await ben.heard('turn'), ben.requests.map((sent) => sent.url())]).includes(key));

    const { winners } = table.log.engine.state;
    for (const [seat, tab] of [ann, ben, late].entries()) {
      const outcome = winners[0] === seat ? 'You win' : `${cards[winners[0]].name} wins`;
      await tab.sees('result', winners.length > 1 ? /tie/ : outcome);
    }

    await ben.part('review-button').click();
    await ben.sees('review', /Luck/);
    assert.equal(await ben.part('review').locator('option:checked').textContent(), 'Ben');
    await ann.press('Rematch');
    await late.hears('Ann has started a rematch.');
    await Promise.all([ann.sees('status', 'Round 1'), late.sees('status', 'Round 1')]);
    assert.equal(await ben.part('review').count(), 1);
    await ben.page.keyboard.press('Escape');
    await ann.hears('Ben goes first.');
    await ben.playTurn();
    await ann.playTurn();
    assert.equal(resultsIn(await backupOf(ben)).length, 1);
  });

  it('shows the result first to somebody who comes back to a game that has a rematch', async () => {
    const { table, ben, address } = await world.againstClient();
    table.tokens[1] = await ben.key();
    await ben.page.goto('about:blank');
    await table.finish();
    await table.act(0, { type: 'rematch' });
    await ben.page.clock.install();
    await ben.page.goto(address);
    await ben.sees('message', 'Ann has started a rematch.');
    await ben.page.clock.fastForward(20_000);
    await ben.matches(table);
    await ben.button('Rematch').click();
    await ben.sees('status', /Ann’s turn.*Round 1/s);
  });

  it('tumbles the dice of others, and keeps the result off the screen meanwhile', async () => {
    const { table, ben } = await world.againstClient({
      attributes: 'roll-duration="900"',
      reducedMotion: 'no-preference',
      prepare: (page) => page.clock.install(),
    });
    const { clock } = ben.page;
    await clock.pauseAt(Date.now() + 20_000);
    const [{ faces }] = await table.act(0, { type: 'roll', held: [] });
    await until(() =>
      ben.page
        .locator('yahtzee-die')
        .first()
        .evaluate((die) => die.rolling),
    );
    assert.deepEqual(await ben.heard('roll'), []);
    await clock.runFor(900);
    await ben.hears(`Rolled ${faces.join(', ')}.`);
    await table.act(0, { type: 'roll', held: [1, 3] });
    await clock.runFor(450);
    await until(async () => (await ben.part('die-held').count()) === 2);
  });

  it('plays Maxi Yatzy and Triple', async () => {
    for (const [rules, dice, rollsLeft] of [
      ['maxi-yatzy', 6, 4],
      ['triple', 5, 3],
    ]) {
      const { table, ben } = await world.againstClient({ rules });
      await clientTurn(table);
      await ben.playTurn();
      await clientTurn(table);
      await ben.matches(table);
      assert.equal(await ben.part('die').count(), dice);
      assert.equal((await ben.state()).rollsLeft, rollsLeft);
    }
  });

  it("keeps the player's own game, lists their online games, and tells of a turn in one that isn't open", async () => {
    const address = world.page('storage-key="own" manual-roll');
    const ben = await world.open(address);
    await ben.live('roll-button').click();
    await ben.live('category').click();
    const own = await ben.state();
    // The name that he is about to give is his in this game too.
    own.cards[0].name = 'Ben';
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    await ben.page.goto(`${address}?yahtzee=${table.id}`);
    await ben.join('Ben');
    await table.read();
    await table.act(0, { type: 'start' });

    await ben.part('players-button').click();
    await ben.press('All online games');
    await ben.sees('panel-button', /With Ann\s+Ann’s turn · Round 1 of 2/);
    await ben.press('Back to your own game');
    assert.deepEqual(await ben.state(), own);
    assert.equal(ben.page.url(), address);

    await clientTurn(table);
    await ben.page.reload();
    await ben.sees('notice', 'It is your turn in your game with Ann.');
    assert.deepEqual(await ben.state(), own);
    assert.deepEqual(
      (await ben.heard('turn')).map(({ state }) => state.cards.length),
      [2],
    );
    await ben.part('notice-button').filter({ hasText: 'Play' }).click();
    await ben.playTurn();

    // A script's new game must not cost the one that is out of sight.
    await ben.page.locator('yahtzee-game').evaluate((game) => game.newGame());
    assert.equal((await backupOf(ben)).waiting.length, 1);
    assert.equal((await ben.stored('own')).seats.length, 1);
  });

  it('offers the people at this screen for a new game, and not those who play from elsewhere', async () => {
    const { ben } = await world.againstClient({ attributes: 'players="Cy, Di"' });
    await ben.part('menu-button').click();
    await ben.press('New game');
    const names = ben.page.getByRole('textbox');
    await names.first().waitFor();
    assert.deepEqual(await names.evaluateAll((fields) => fields.map(({ value }) => value)), ['Cy', 'Di']);
  });

  it('lets a player leave and come back, while the server plays for them', async () => {
    const { table, ben } = await world.againstClient({ rules: 'yacht', attributes: 'manual-roll storage-key="k"' });
    // A leave in the moment of the start would pass for part of a rematch's set-up.
    await clientTurn(table);
    await ben.sees('status', 'Your turn');
    await ben.part('players-button').click();
    await ben.press('Leave the game');
    await ben.sees('panel', 'The server will play your turns');
    await ben.press('Leave the game');
    await until(async () => countOf(await table.stored(), 'leave', 1));
    await clientTurn(table);

    await ben.part('online').click();
    await ben.press(/You have left/);
    await ben.sees('message', 'The server is playing for you.');
    await ben.matches(table);
    await ben.press('Rejoin');
    await until(async () => countOf(await table.stored(), 'return', 1));
    await clientTurn(table);
    await ben.playTurn();

    table.tokens[1] = await ben.key('k');
    await table.read();
    await table.finish();
    await ben.part('result').waitFor();
    assert.deepEqual(
      resultsIn(await backupOf(ben)).map(({ unranked }) => unranked),
      [true],
    );
  });

  it("sends a script's moves to the server, and refuses those that it can't make", async () => {
    const { table, ben } = await world.againstClient();
    const attempt = (method, ...values) =>
      ben.page.locator('yahtzee-game').evaluate(
        ({ engine }, [name, args]) => {
          try {
            engine[name](...args);
          } catch (error) {
            return error.code;
          }
        },
        [method, values],
      );
    assert.equal(await attempt('roll'), 'not-your-turn');
    await clientTurn(table);
    await ben.sees('status', 'Your turn');
    assert.equal(await attempt('enter', [6, 6, 6, 6, 6]), 'bad-die');
    assert.equal(await attempt('undo'), 'nothing-to-undo');
    assert.equal(await attempt('score', 'chance'), 'not-rolled');
    assert.equal(await attempt('roll'), undefined);
    await ben.live('die').waitFor();
    assert.equal(await attempt('score', 'sevens'), 'unknown-category');
    await ben.matches(table);
    assert.equal(countOf(table.events, 'roll', 1), 1);
  });

  it('keeps held dice through a roll with keep-holds', async () => {
    const { table, ben } = await world.againstClient({ attributes: 'keep-holds' });
    await clientTurn(table);
    await ben.live('die').click();
    await ben.live('roll-button').click();
    await until(async () => (await ben.state()).rollsLeft === 1);
    assert.deepEqual((await ben.state()).held, [true, false, false, false, false]);
  });

  it('lets a second window of one browser join as another player', async () => {
    const ann = await world.open(world.page());
    const guest = await world.open(await ann.create('Ann'), { sameAs: ann });
    await guest.press('Join as another player');
    await guest.join('Ben');
    await ann.startInOrder();
    await ann.playTurn();
    await Promise.all([ann.page.reload(), guest.page.reload()]);
    await guest.playTurn();
    await ann.sees('status', /Your turn.*Round 2/s);
  });

  it('passes the start to the next in line when the host leaves the lobby', async () => {
    const table = await Table.lobby(world.server.url, { names: ['Ann'] });
    const ben = await world.open(`${world.page()}?yahtzee=${table.id}`);
    await ben.join('Ben');
    await table.join({ name: 'Cy' });
    await table.read();
    await table.act(0, { type: 'leave' });
    await ben.startInOrder();
    await ben.playTurn();
    assert.deepEqual(
      (await ben.state()).cards.map(({ name }) => name),
      ['Ben', 'Cy'],
    );
  });
});
