// Leagues over HTTP: who is in one, what a try allows, and what nobody may see.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { faceOf } from '../../server/src/leagues/dice.ts';
import { MAX_LEAGUE_SIZE, MAX_LEAGUES } from '../../src/online/league-protocol.ts';
import { assertRefused, bodyOf, openStream, secret, SHORT } from './support/client.js';
import { launchServer, startServer } from './support/index.js';
import { Entrant, Try } from './support/league.js';
import { MEMBER_SECRET, memberToken } from './support/players.js';

const ROLL = { type: 'roll', held: [] };
process.env.YAHTZEE_MEMBER_SECRET = MEMBER_SECRET;

let server;
const goTo = (time) => server.restart({ clockAhead: Date.parse(time) - Date.now() });
before(async () => {
  server = await startServer({ rateLimit: false });
  // Far from midnight, so that no day turns in the middle of a test.
  await goTo('2027-03-10T12:00Z');
});
after(() => server?.stop());

const people = (...names) => Promise.all(names.map((name) => Entrant.named(server.url, name)));
const namesIn = (rows) => rows.map(({ name }) => name).sort();
const tracesIn = ({ unranked }) => unranked.map(({ name, reason }) => `${name}: ${reason}`);

/** A new league, and its members, of whom the first is the owner. */
async function leagueOf(names, options) {
  const members = await people(...names);
  const league = await members[0].startLeague(options);
  for (const member of members.slice(1)) bodyOf(await member.join(league), 201);
  return [league, ...members];
}

describe('a league', () => {
  it('is made from what somebody typed, and tells anybody with its link what it is', async () => {
    const [league, ann] = await leagueOf(['Ann'], { name: ' The\n\u202e<b>s ', timeZone: ' america/new york ' });
    const known = { league, name: 'The <b>s', rules: 'simple', timeZone: 'America/New_York', size: 1, isClosed: false };
    const { rules } = await new Entrant(server.url).get(`/leagues/${league}`);
    assert.equal(rules.categories.length, SHORT.categories.length);
    assert.deepEqual(await new Entrant(server.url).get(`/leagues/${league}`), { ...known, rules });
    const own = { isOwner: true, today: '2027-03-10', dayEndsAt: Date.parse('2027-03-11T05:00Z') };
    assert.deepEqual(await ann.entry(league), { ...known, rules, ...own });
    assert.deepEqual(bodyOf(await ann.join(league)), await ann.entry(league));
    const played = await server.database.query(`select has_played from players where id = '${ann.player}'`);
    assert.equal(played[0].has_played, 1);
  });

  it('refuses bad input, and whatever is past its limits', async () => {
    const [league, ann] = await leagueOf(['Ann']);
    const [ben] = await people('Ben');
    const make = (changes, by = ann) => by.send('POST', '/leagues', { name: 'A', timeZone: 'UTC', ...changes });
    for (const timeZone of ['Mars/Olympus', '', '+01:00'])
      assertRefused(await make({ timeZone }), 422, 'bad-time-zone');
    for (const rules of ['poker', { extends: 'simple', dice: 11 }])
      assertRefused(await make({ rules }), 422, 'bad-rules');
    for (const name of [' \u200b', 'x'.repeat(41)]) assertRefused(await make({ name }), 422, 'bad-name');
    assertRefused(await make({ timeZone: undefined }), 400, 'bad-request');
    assertRefused(await make({}, new Entrant(server.url)), 401, 'bad-token');
    for (const id of [secret(), league.slice(0, 9), '%27']) assertRefused(await ann.join(id), 404, 'unknown-league');
    const table = (query, by = ann) => by.send('GET', `/leagues/${league}/table?${query}`);
    for (const day of ['2027-02-30', 'today', '']) assertRefused(await table(`day=${day}`), 422, 'bad-day');
    for (const query of ['period=year', 'after=1']) assertRefused(await table(query), 400, 'bad-request');
    assertRefused(await table('', ben), 403, 'not-member');
    assertRefused(await ben.send('POST', `/leagues/${league}/tries`), 403, 'not-member');

    for (let made = 1; made < MAX_LEAGUES - 1; made++) await ann.startLeague();
    const race = await Promise.all([0, -1, 0].map((index) => make({}, ann.at(server.processes.at(index)))));
    assert.deepEqual(race.map(({ status }) => status).sort(), [201, 409, 409]);
    assertRefused(await ann.join(await ben.startLeague()), 409, 'too-many-leagues');

    await server.database.query(`update leagues set size = ${MAX_LEAGUE_SIZE - 1} where id = '${league}'`);
    const joins = await Promise.all([ben, ...(await people('Cy'))].map((person) => person.join(league)));
    assert.deepEqual(joins.map(({ body }) => body.code ?? body.size).sort(), [MAX_LEAGUE_SIZE, 'league-full']);
  });

  it('is run by its owner, who hands it on, and goes with its last member', async () => {
    const [league, ann, ben, cy, di] = await leagueOf(['Ann', 'Ben', 'Cy', 'Di']);
    const [ed] = await people('Ed');
    const path = `/leagues/${league}`;
    assertRefused(await ben.send('PATCH', path, { isClosed: true }), 403, 'not-owner');
    assertRefused(await ben.send('GET', `${path}/members`), 403, 'not-owner');
    assertRefused(await ben.remove(league, cy), 403, 'not-owner');
    assert.equal(bodyOf(await ann.send('PATCH', path, { isClosed: true })).isClosed, true);
    assertRefused(await ed.join(league), 403, 'league-closed');
    bodyOf(await ben.join(league), 200);
    bodyOf(await ann.send('PATCH', path, { isClosed: false }));
    bodyOf(await ed.join(league), 201);

    // Neither leaving before a removal nor leaving after it undoes it.
    for (const [by, whom] of [[di], [ann, di], [di], [ann, ed]]) bodyOf(await by.remove(league, whom), 204);
    for (const removed of [di, ed]) assertRefused(await removed.join(league), 403, 'removed');
    const { members } = await ann.get(`${path}/members`);
    assert.deepEqual(members.map(({ name }) => name).join(), 'Ann,Ben,Cy');

    await ann.remove(league);
    assert.deepEqual([await ann.entry(league), (await ben.entry(league)).isOwner], [undefined, true]);
    await ben.send('DELETE', '/me');
    const { isOwner, size } = await cy.entry(league);
    assert.deepEqual([isOwner, size], [true, 1]);
    const { path: events } = await cy.play(league);
    await cy.remove(league);
    assertRefused(await ann.join(league), 404, 'unknown-league');
    assertRefused(await cy.send('GET', events), 404, 'unknown-game');
  });
});

describe('a try', () => {
  it('is one, when it is begun at once on every process', async () => {
    const [league, ann] = await leagueOf(['Ann']);
    const tries = await Promise.all([0, -1, 0, -1].map((index) => ann.at(server.processes.at(index)).begin(league)));
    assert.equal(new Set(tries.map(({ id }) => id)).size, 1);
    const [{ type, day, name, ...create }, ...rest] = tries[0].events;
    assert.deepEqual([type, create.league, day, name, rest.length], ['create', league, '2027-03-10', 'Ann', 1]);
    assert.deepEqual((await ann.entry(league)).todaysTry, { game: tries[0].id, day, status: 'playing' });
    assert.deepEqual((await ann.me()).games, []);
  });

  it("has the faces of its league's secret, whatever is held, and takes only rolls and boxes", async () => {
    const [league, ann, ben] = await leagueOf(['Ann', 'Ben']);
    const [{ secret: key }] = await server.database.query(`select secret from leagues where id = '${league}'`);
    const faces = (round, roll) =>
      [0, 1, 2, 3, 4].map((die) => faceOf(key, { day: '2027-03-10', round, roll, die }, 6));
    const [hers, his] = [await (await ann.begin(league)).act(), await (await ben.begin(league)).act()];
    await hers.act({ type: 'roll', held: [0, 1] });
    assert.deepEqual(hers.events.at(-1).faces, [...faces(1, 1).slice(0, 2), ...faces(1, 2).slice(2)]);

    const others = [{ type: 'skip', seat: 0 }, { type: 'rename', name: 'Bo' }, { type: 'leave' }, { type: 'rematch' }];
    for (const action of others) assertRefused(await hers.send(action), 409, 'not-in-try');
    assertRefused(await hers.send({ type: 'score', category: 'ones', total: 999 }), 400, 'bad-request');
    assertRefused(await ben.send('POST', `/games/${hers.id}/seats`, {}), 409, 'already-started');
    assertRefused(await ann.send('POST', `/games/${hers.id}/reactions`, { emoji: '👏' }), 403, 'not-playing');

    for (const game of [hers, his]) assert.deepEqual((await game.finish()).events.at(-2).faces, faces(2, 1));
    const { rows } = await ann.table(league);
    assert.deepEqual(Object.fromEntries(rows.map(({ name, total }) => [name, total])), {
      Ann: hers.total,
      Ben: his.total,
    });
    assert.deepEqual((await ann.me()).games, []);
    assert.ok(!server.output().includes(key));
  });

  it('gives nothing away to anybody who has not finished their own', async () => {
    const [league, ann, ben] = await leagueOf(['Ann', 'Ben']);
    const [stranger] = await people('Cy');
    const hers = await (await ann.begin(league)).act(ROLL, { id: 'first' });
    await hers.finish();

    async function assertHidden(reader, status, code) {
      for (const query of ['', '?after=2', '?after=999'])
        assertRefused(await reader.send('GET', hers.path + query), status, code);
      const stream = await openStream(
        `${server.url}/v1${hers.path}`,
        reader.key && { authorization: `Bearer ${reader.key}` },
      );
      assert.equal(stream.status, status);
      assertRefused(await reader.send('GET', `/leagues/${league}/dice`), status, code);
      // The repeat of an action is answered with its events.
      const repeat = await hers.send(ROLL, { id: 'first', after: 2, by: reader });
      assertRefused(repeat, ...(status === 401 ? [401, 'bad-token'] : [403, 'not-playing']));
    }
    await assertHidden(new Entrant(server.url), 401, 'bad-token');
    await assertHidden(new Entrant(server.url, secret()), 401, 'bad-token');
    await assertHidden(stranger, 403, 'not-member');
    await assertHidden(ben, 403, 'play-first');
    const his = await (await ben.begin(league)).act();
    await his.act();
    await assertHidden(ben, 403, 'play-first');
    const { rows, own, unranked } = await ben.table(league);
    assert.deepEqual(rows, [{ player: ann.player, name: 'Ann', place: 1, total: hers.total }]);
    assert.deepEqual([own, unranked], [{ player: ben.player, name: 'Ben' }, [{ ...own, reason: 'unfinished' }]]);

    const stream = await openStream(`${server.url}/v1${his.path}?presence=true`, {
      authorization: `Bearer ${ben.key}`,
    });
    await his.finish();
    await stream.reach(his.log.length);
    stream.close();
    assert.deepEqual([stream.events, stream.presence], [his.events, undefined]);
    const { game } = (await ben.table(league)).rows.find(({ name }) => name === 'Ann');
    assert.deepEqual((await new Try(ben, game).read()).events, hers.events);
    assert.deepEqual(bodyOf(await hers.send(ROLL, { id: 'first', after: 2 })).events, hers.events.slice(2, 3));
    await ann.remove(league, ben);
    await assertHidden(ben, 403, 'not-member');
  });

  it("shows its day's faces to its finisher, and no other day's, and is listed for its own player", async () => {
    const rules = { ...SHORT, saveRolls: true };
    const [league, ann, ben] = await leagueOf(['Ann', 'Ben'], { rules });
    const other = await ann.startLeague({ rules });
    const hers = await ann.begin(league);
    const listed = async (person, query = '') => (await person.get(`/leagues/${league}/tries${query}`)).tries;
    // The two rolls that she saves make the second round as long as one can be.
    for (const action of [ROLL, { type: 'score', category: 'ones' }, ...Array(5).fill(ROLL)]) await hers.act(action);
    assertRefused(await ann.send('GET', `/leagues/${league}/dice`), 403, 'play-first');
    assert.deepEqual(await listed(ann), []);
    await hers.act({ type: 'score', category: 'chance' });

    const { faces } = await ann.get(`/leagues/${league}/dice?day=2027-03-10`);
    const rolled = hers.events.filter(({ type }) => type === 'roll').map((event) => event.faces);
    assert.deepEqual([faces.length, faces[0].length, faces[0][0], ...faces[1]], [2, 3, ...rolled]);
    for (const path of [`${league}/dice?day=2027-03-11`, `${league}/dice?day=2027-03-01`, `${other}/dice`])
      assertRefused(await ann.send('GET', `/leagues/${path}`), 403, 'play-first');
    for (const path of ['dice?day=soon', 'tries?from=2027-02-30'])
      assertRefused(await ann.send('GET', `/leagues/${league}/${path}`), 422, 'bad-day');

    const [{ begunAt, ...entry }, ...more] = await listed(ann, '?from=2027-03-10');
    assert.deepEqual([entry, more], [{ game: hers.id, day: '2027-03-10' }, []]);
    assert.ok(Math.abs(begunAt - hers.events[0].at) < 60_000);
    assert.deepEqual([await listed(ann, '?from=2027-03-11'), await listed(ben)], [[], []]);
  });

  it('is not had twice by leaving or by losing its log, and leaves a trace', async () => {
    const [league, ann, ben, cy, di] = await leagueOf(['Ann', 'Ben', 'Cy', 'Di']);
    const [his, cys, dis] = [await ben.play(league), await cy.play(league), await di.begin(league)];
    await Promise.all([ben.remove(league), cy.send('DELETE', '/me'), di.remove(league)]);
    assertRefused(await dis.send(ROLL), 403, 'not-member');
    const table = await ann.table(league);
    assert.deepEqual([table.rows, tracesIn(table).sort()], [[], [': left', 'Ben: left', 'Di: left']]);
    assertRefused(await ann.send('GET', cys.path), 404, 'unknown-game');

    await server.database.query(`delete from events where game in ('${his.id}', '${dis.id}')`);
    for (const [{ id, person }, state] of [
      [his, { status: 'finished', total: his.total }],
      [dis, { status: 'lost' }],
    ]) {
      const own = { game: id, day: '2027-03-10' };
      assert.deepEqual(bodyOf(await person.join(league), 201).todaysTry, { ...own, ...state });
      assert.deepEqual(bodyOf(await person.send('POST', `/leagues/${league}/tries`)), own);
      assertRefused(
        await person.send('POST', `/games/${id}/actions`, { id: 'a', after: 2, action: ROLL }),
        404,
        'unknown-game',
      );
    }
    assert.deepEqual(namesIn((await ann.table(league)).rows), ['Ben']);
  });

  it("is not had twice by a site's member who deletes themselves, and nor is a removal undone", async () => {
    const [league, ann] = await leagueOf(['Ann']);
    const mo = new Entrant(server.url, memberToken({ sub: 'mo', name: 'Mo', exp: 2 ** 32 }));
    await mo.join(league);
    const { id } = await mo.play(league);
    await mo.send('DELETE', '/me');
    assert.deepEqual(bodyOf(await mo.join(league), 201).todaysTry, { game: id, day: '2027-03-10', status: 'lost' });
    await ann.remove(league, await mo.me());
    await mo.send('DELETE', '/me');
    assertRefused(await mo.join(league), 403, 'removed');
  });
});

describe('two players who are linked', () => {
  it('keep the earlier try of a day, whichever of them is merged, and the table says so', async () => {
    for (const isFirstMerged of [true, false]) {
      const [league, ann, twin] = await leagueOf(['Ann', 'Ann']);
      const [first, second] = [await (await ann.begin(league)).act(), await twin.play(league)];
      await (isFirstMerged ? ann.mergeInto(twin) : twin.mergeInto(ann));
      const table = await twin.table(league);
      assert.deepEqual([table.rows, tracesIn(table)], [[], ['Ann: second-try', 'Ann: unfinished']]);
      assertRefused(await twin.send('GET', second.path), 404, 'unknown-game');
      const kept = await twin.play(league);
      const { isOwner, size, todaysTry } = await twin.entry(league);
      assert.deepEqual([kept.id, isOwner, size, todaysTry.total], [first.id, true, 1, kept.total]);
    }
  });

  it('are both removed if one was', async () => {
    const [league, ann, ben, cy, di] = await leagueOf(['Ann', 'Ben', 'Cy', 'Di']);
    const [fresh] = await people('Ed');
    for (const removed of [ben, cy]) await ann.remove(league, removed);
    await di.play(league);
    await Promise.all([ben.mergeInto(fresh), di.mergeInto(cy)]);
    for (const person of [fresh, di]) assertRefused(await person.join(league), 403, 'removed');
    assert.deepEqual([(await ann.entry(league)).size, (await ann.table(league)).count], [1, 0]);
  });
});

describe('the organiser', () => {
  async function run(...args) {
    const program = launchServer(['league', ...args, '--database', server.database.location]);
    return `${await program.exited}: ${program.output}`;
  }

  it("makes the site's league, exports it, removes a member and deletes it, while the server runs", async () => {
    const made = await run('create', 'Club', '--time-zone', 'Europe/Oslo', '--rules', JSON.stringify(SHORT));
    const [, league] = /^0: ([\w-]{22})\n/.exec(made);
    const [sum, quoted, cheat] = await people('=1+1', 'Å "b";=2', 'Cheat');
    await sum.join(league);
    await sum.remove(league);
    for (const person of [sum, quoted, cheat]) assert.equal(bodyOf(await person.join(league), 201).isOwner, false);
    const [{ total, id }] = [await sum.play(league), await quoted.play(league), await cheat.play(league)];
    assert.match(await run('remove', `https://example.org/?yahtzee=league.${league}`, cheat.player), /^0: Removed/);
    assertRefused(await cheat.join(league), 403, 'removed');

    const [csv, weeks, list, badZone] = await Promise.all([
      run('export', league),
      run('export', league, '--period', 'week', '--from', '2027-03-14'),
      run('list'),
      run('create', 'Club', '--time-zone', 'Oslo'),
    ]);
    assert.deepEqual(csv.split('\r\n'), [
      '0: \ufeffname,day,place,total,unranked,player',
      `'=1+1,2027-03-10,1,${total},,${sum.player}`,
      `"Å ""b"";=2",2027-03-10,1,${total},,${quoted.player}`,
      `Cheat,2027-03-10,,,left,${cheat.player}`,
      '',
    ]);
    assert.equal(weeks.split('\r\n')[1], `'=1+1,2027-03-08,1,${total},1,${sum.player}`);
    assert.match(list.split('\n')[1], new RegExp(`^${league} +site +2 +open +house +Europe/Oslo +Club$`));
    assert.match(badZone, /^1: .*such as Europe\/Oslo/);

    assert.match(await run('delete', league), /^0: Deleted Club/);
    assert.equal(await sum.entry(league), undefined);
    const tables = ['members', 'tries', 'standings', 'counts'].map(
      (name) => `league_${name} where league = '${league}'`,
    );
    for (const rows of [...tables, `leagues where id = '${league}'`, `events where game = '${id}'`]) {
      assert.deepEqual(await server.database.query(`select 1 from ${rows}`), [], rows);
    }
  });
});

describe('the days of a league', () => {
  it('turn at its midnight as summer time begins, end a try after the next, and survive a wrong clock', async () => {
    await goTo('2027-03-27T22:55Z');
    const [league, ann, ben, cy, di] = await leagueOf(['Ann', 'Ben', 'Cy', 'Di'], { timeZone: 'Europe/Oslo' });
    const [anns, bens, cys] = [await ann.play(league), await (await ben.begin(league)).act(), await cy.begin(league)];
    const saturday = () => ann.table(league, { day: '2027-03-27' });

    await goTo('2031-01-01T12:00Z');
    assertRefused(await bens.send(ROLL), 409, 'too-late');
    await ann.begin(league);

    // This Sunday has 23 hours.
    await goTo('2027-03-28T21:55Z');
    const { today, dayEndsAt, todaysTry, yesterdaysTry } = await ben.entry(league);
    assert.deepEqual([today, dayEndsAt, todaysTry], ['2027-03-28', Date.parse('2027-03-28T22:00Z'), undefined]);
    assert.deepEqual(yesterdaysTry, { game: bens.id, day: '2027-03-27', status: 'playing' });
    const sunday = await ben.play(league);
    // Di could pass the dice on to Ben.
    for (const reader of [ben, di]) assertRefused(await reader.send('GET', anns.path), 403, 'play-first');
    await bens.finish();
    assert.deepEqual(namesIn((await saturday()).rows), ['Ann', 'Ben']);
    const week = await ben.table(league, { period: 'week' });
    assert.deepEqual([week.day, week.own.total], ['2027-03-22', bens.total + sunday.total]);
    await cys.act(ROLL, { id: 'in time' });

    await goTo('2027-03-28T22:00Z');
    assertRefused(await cys.send(ROLL), 409, 'too-late');
    bodyOf(await cys.send(ROLL, { id: 'in time', after: 2 }));
    assert.deepEqual(tracesIn(await saturday()), ['Cy: unfinished']);
    assert.deepEqual((await new Try(di, anns.id).read()).events, anns.events);
    assertRefused(await di.send('GET', sunday.path), 403, 'play-first');
    const { day, rows } = await ben.table(league, { period: 'week' });
    assert.deepEqual([day, rows], ['2027-03-29', []]);
  });
});
