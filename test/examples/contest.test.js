import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { YahtzeeEngine } from 'yahtzee-elements/engine';
import { Contest } from '../../examples/contest/contest.js';
import { root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playToEnd, playTurns, stateOf } from '../support/game.js';
import { scratchFolder } from '../support/npm.js';

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser?.close());

function scratchFile(t) {
  const folder = scratchFolder();
  t.after(() => rmSync(folder, { recursive: true }));
  return join(folder, 'contest.json');
}

/** Starts the example as its reader would, but on a free port. */
async function startContest(t) {
  const env = { PORT: '0', CONTEST_FILE: scratchFile(t) };
  const server = spawn(process.execPath, ['examples/contest/server.js'], {
    cwd: root,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  t.after(() => server.kill());
  const [line] = await once(server.stdout, 'data');
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
  const post = async (body, type = 'application/json') => {
    const response = await fetch(`${url}contest`, { method: 'POST', headers: { 'content-type': type }, body });
    return { status: response.status, ...(await response.json()) };
  };
  const current = async () => (await fetch(`${url}contest`)).json();
  return { url, post, current, enter: (name, save) => post(JSON.stringify({ name, save })) };
}

function finishedGame(options) {
  const engine = new YahtzeeEngine(options);
  while (engine.state.status !== 'over') {
    engine.roll();
    const boxes = Object.keys(engine.state.options);
    engine.score(boxes.includes('yahtzee') ? 'yahtzee' : boxes[0]);
  }
  return engine;
}

describe('the example of a weekly contest', { timeout: 180_000 }, () => {
  it('takes one game from its first roll to the leaderboard, and refuses a forged one', async (t) => {
    const { url, current, enter } = await startContest(t);
    const { page, errors } = await openPage(browser, { reducedMotion: 'reduce' });
    t.after(() => page.close());
    const reload = async () => {
      await page.goto(url);
      await page.locator('yahtzee-game').evaluate((game) => (game.rollDuration = 0));
    };
    await reload();
    await playTurns(page, 3);
    assert.equal(await page.locator('[part~="undo-button"]:visible, [part~="hint-button"]:visible').count(), 0);
    assert.equal(await page.getByLabel('Your name').isVisible(), false);

    const midway = await stateOf(page);
    await reload();
    assert.deepEqual(await stateOf(page), midway);
    const total = await playToEnd(page);
    await reload();
    assert.equal((await stateOf(page)).status, 'over');

    // It has the game's own keys in it, which a form in a slot must get.
    const name = '<b>R2 & "Zoë" 135</b>';
    await page.getByLabel('Your name').pressSequentially(name);
    await page.keyboard.press('Enter');
    await page.getByText('You are on the leaderboard.').waitFor();
    assert.deepEqual(await page.locator('ol > li').allTextContents(), [`${name}: ${total}`]);
    assert.equal(await page.locator('ol b').count(), 0);
    assert.deepEqual(errors, []);

    await page.getByRole('button', { name: 'Enter the contest' }).click();
    await page.getByText('has already entered this week').waitFor();

    const { rules, seed } = await current();
    const forged = finishedGame({ rules, seed, roller: () => 6 });
    assert.ok(YahtzeeEngine.fromJSON(forged.toJSON()).state.cards[0].total > 1000);
    const refusal = await enter('Forger', forged);
    assert.equal(refusal.status, 400);
    assert.match(refusal.error, /did not come from the seed/);

    const honest = finishedGame({ rules, seed });
    assert.equal((await enter('Bo', honest)).status, 200);
    await reload();
    const rows = [`${name}: ${total}`, `Bo: ${honest.state.cards[0].total}`];
    if (honest.state.cards[0].total > total) rows.reverse();
    assert.deepEqual(await page.locator('ol > li').allTextContents(), rows);
  });

  it('refuses a bad entry with its cause, and serves only its own files', async (t) => {
    const { url, post, current, enter } = await startContest(t);
    const { rules, seed } = await current();
    const save = finishedGame({ rules, seed });
    const refusals = [
      [enter('Ann', finishedGame({ rules, seed: 'last week' })), /another seed/],
      [enter('Ann', finishedGame({ rules: 'simple', seed })), /"simple" rules/],
      [enter('Ann', finishedGame({ rules, seed, players: ['Ann', 'Bo'] })), /solo/],
      [enter('Ann', new YahtzeeEngine({ rules, seed })), /not finished/],
      [enter('Ann'), /save/],
      ...[' ', 'x'.repeat(31), { name: 'Ann' }].map((name) => [enter(name, save), /1 to 30/]),
      [post('null'), /1 to 30/],
      [post('{'), /JSON/],
      [post(JSON.stringify({ name: 'Ann', save }), 'text/plain'), /JSON/],
      [post(' '.repeat(100_001)), /larger/],
    ];
    for (const [answer, cause] of refusals) {
      assert.equal((await answer).status, 400);
      assert.match((await answer).error, cause);
    }
    assert.deepEqual((await current()).entries, []);
    assert.equal((await fetch(`${url}server.js`)).status, 404);
  });

  it('keeps its week through a restart, and starts another on Monday', (t) => {
    const file = scratchFile(t);
    t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-01-13T23:59:59Z') });
    const { rules, seed, monday } = new Contest(file).current;
    const save = finishedGame({ rules, seed }).toJSON();
    new Contest(file).enter('Ann', save);
    const contest = new Contest(file);
    assert.deepEqual([monday, contest.current.entries.length], ['2030-01-07', 1]);

    t.mock.timers.tick(1000);
    assert.deepEqual([contest.current.monday, contest.current.entries], ['2030-01-14', []]);
    assert.throws(() => contest.enter('Bo', save), /another seed/);
  });
});
