// A league's calendar, its dice, and its tables beside a plain model. The server runs in this process, on its clock.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import fc from 'fast-check';
import { sql } from 'kysely';
import { postgresIn, sqliteIn } from '../../scripts/lib/databases.js';
import { createApp } from '../../server/src/app.ts';
import { openDatabase } from '../../server/src/database/open.ts';
import { Store } from '../../server/src/database/store.ts';
import { readDay, todayIn, writeDay } from '../../server/src/leagues/calendar.ts';
import { faceOf } from '../../server/src/leagues/dice.ts';
import { updateStandings } from '../../server/src/leagues/standings.ts';
import { log } from '../../server/src/log.ts';
import { readOptions } from '../../server/src/options.ts';
import { times } from '../../src/rules/data.ts';
import { scratchFolder } from '../support/npm.js';
import { assertRefused, bodyOf, secret } from './support/client.js';
import { DAY_MS, onPostgres } from './support/index.js';
import { Entrant } from './support/league.js';

const MONDAY = readDay('2027-03-01');

const folder = scratchFolder();
const opened = [];
let scratch, servers, store;
let now = (MONDAY + 0.5) * DAY_MS;

async function serve(...flags) {
  const database = await openDatabase(scratch.location);
  store = new Store(database);
  const app = await createApp(store, readOptions(flags, {}));
  opened.push(app, database);
  return { url: await app.listen({ host: '127.0.0.1', port: 0 }) };
}

before(async () => {
  log.level = 'error';
  scratch = onPostgres ? await postgresIn(folder) : sqliteIn(folder);
  Date.now = () => now++;
  servers = [await serve('--no-rate-limit'), await serve('--no-rate-limit')];
});
after(async () => {
  for (const part of opened) await part.close();
  await scratch?.stop();
  rmSync(folder, { recursive: true, force: true });
});

it('ends a day where the date changes, whatever the clocks do', () => {
  for (const [zone, time, date, end] of [
    ['Europe/Oslo', '2027-10-30T22:00Z', '2027-10-31', '2027-10-31T23:00Z'],
    ['Europe/Oslo', '2027-10-30T21:59:59.999Z', '2027-10-30', '2027-10-30T22:00Z'],
    ['Pacific/Kiritimati', '2027-12-31T10:00Z', '2028-01-01', '2028-01-01T10:00Z'],
    ['Asia/Kathmandu', '2027-01-01T00:00Z', '2027-01-01', '2027-01-01T18:15Z'],
    // These went from 24:00 to 01:00, and from 24:00 back to 23:00.
    ['America/Sao_Paulo', '2017-10-14T12:00Z', '2017-10-14', '2017-10-15T03:00Z'],
    ['America/Sao_Paulo', '2018-02-17T12:00Z', '2018-02-17', '2018-02-18T03:00Z'],
  ]) {
    const { day, endsAt } = todayIn(zone, Date.parse(time));
    assert.deepEqual([writeDay(day), endsAt], [date, Date.parse(end)], `${time} in ${zone}`);
  }
});

it('deals even faces, on which the secret, the day, the round, the roll and the die all bear', () => {
  const first = { day: '2027-03-01', round: 1, roll: 1, die: 0 };
  const series = {
    secret: (n) => faceOf(`${n}`, first, 6),
    day: (n) => faceOf('a', { ...first, day: writeDay(n) }, 6),
    ...Object.fromEntries(
      ['round', 'roll', 'die'].map((part) => [part, (n) => faceOf('a', { ...first, [part]: n }, 6)]),
    ),
  };
  for (const [part, face] of Object.entries(series)) {
    const faces = times(1200, face);
    const counts = times(6, (side) => faces.filter((face) => face === side + 1).length);
    // Fair dice pass this limit 999 times in 1,000.
    assert.ok(counts.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0) < 20.5, `${part}: ${counts}`);
  }
  // A try that is under way during an upgrade must go on with the same dice. Python's hmac gave these.
  assert.deepEqual(
    times(5, (die) => faceOf('a', { ...first, die }, 20)),
    [9, 16, 1, 9, 13],
  );
});

/** A table as the manual defines it, from results of the form `{ player, day, total }`. */
function modelTable(results, period, day) {
  const weekOf = (day) => Math.floor((day - MONDAY) / 7);
  const counts = { day: (other) => other === day, week: (other) => weekOf(other) === weekOf(day), all: () => true }[
    period
  ];
  const sum = (totals) => totals.reduce((a, b) => a + b, 0);
  const rows = [...new Set(results.map(({ player }) => player))].flatMap((player) => {
    const totals = results.filter((result) => result.player === player && counts(result.day)).map(({ total }) => total);
    if (totals.length < (period === 'all' ? 5 : 1)) return [];
    const best = totals.toSorted((a, b) => b - a).slice(0, 5);
    return { player, total: period === 'all' ? Math.round((100 * sum(totals)) / totals.length) / 100 : sum(best) };
  });
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter(({ total }) => total > row.total).length }))
    .sort((a, b) => a.place - b.place || (a.player < b.player ? 1 : -1));
}

/** Reads every page of the tables of these days, of their weeks and of all time. It gives the number of rows. */
async function assertTables(reader, league, results, days) {
  const plain = ({ player, total, place }) => ({ player, total, place });
  const mondays = new Set(days.map((day) => day - ((day - MONDAY) % 7)));
  let compared = 0;
  for (const [period, day] of [
    ...days.map((day) => ['day', day]),
    ...[...mondays].map((day) => ['week', day + 6]),
    ['all', 0],
  ]) {
    const expected = modelTable(results, period, day);
    const own = expected.find(({ player }) => player === reader.player);
    for (let first = 0, after; !first || first < expected.length; first += 50) {
      const page = await reader.table(league, { period, day: writeDay(day), ...(after && { after }) });
      const wanted = expected.filter((row, index) => row === own || (index >= first && index < first + 50));
      assert.deepEqual([page.rows.map(plain), page.count], [wanted, expected.length], `${period} ${day - MONDAY}`);
      assert.deepEqual(plain(page.own), plain(own ?? reader));
      assert.equal(!!(after = page.next), first + 50 < expected.length);
    }
    compared += expected.length;
  }
  return compared;
}

describe('the tables', () => {
  it('follow the results, as members play at once, leave, return, merge and are deleted', async () => {
    const SEATS = 4;
    const seat = fc.nat(SEATS - 1);
    const change = fc.record({ type: fc.constantFrom('leave', 'join', 'join', 'merge', 'delete'), seat, other: seat });
    // Each member rolls 1 to 3 times. One who rolls 0 times begins and doesn't finish.
    const rolls = fc.tuple(...times(SEATS, () => fc.option(fc.nat(3), { freq: 8 })));
    const plans = fc.array(fc.record({ rolls, change: fc.option(change, { freq: 2 }) }), {
      minLength: 9,
      maxLength: 10,
    });
    const seen = { rows: 0, averages: 0, merge: 0, leave: 0, delete: 0 };

    const property = fc.asyncProperty(plans, async (plan) => {
      const reader = await Entrant.named(servers[0].url, 'Reader');
      const league = await reader.startLeague({ rules: { extends: 'simple', categories: ['chance'] } });
      await store.write(sql`update leagues set secret = ${JSON.stringify(plan)} where id = ${league}`);
      const members = new Set();
      async function newcomer(index) {
        const person = await Entrant.named(servers[index % 2].url, 'Member');
        bodyOf(await person.join(league), 201);
        members.add(person.player);
        return person;
      }
      const people = await Promise.all(times(SEATS, newcomer));
      /** In the order in which they began. */
      let tries = [];
      const results = () => tries.filter(({ player, total }) => total && members.has(player));

      for (const [index, { rolls, change }] of plan.entries()) {
        const day = MONDAY + index;
        now = (day + 0.5) * DAY_MS;
        const begun = [];
        for (const [seat, person] of people.entries()) {
          if (rolls[seat] !== null && members.has(person.player)) begun.push([await person.begin(league), rolls[seat]]);
        }
        const play = async ([game, rolls]) => {
          const move = ({ position }) =>
            position.roll < rolls ? { type: 'roll', held: [] } : { type: 'score', category: 'chance' };
          return { player: game.person.player, day, total: rolls && (await game.finish(move)).total };
        };
        tries.push(...(await Promise.all(begun.map(play))));
        if (!change) continue;

        const [person, other] = [people[change.seat], people[change.other]];
        if (change.type === 'join') {
          await person.join(league);
          members.add(person.player);
        } else if (change.type === 'leave') {
          await person.remove(league);
          members.delete(person.player);
        } else if (change.type === 'delete' || person !== other) {
          await (change.type === 'delete' ? person.send('DELETE', '/me') : person.mergeInto(other));
          const wasMember = members.delete(person.player);
          if (change.type === 'merge') {
            if (wasMember) members.add(other.player);
            for (const one of tries) if (one.player === person.player) one.player = other.player;
            tries = tries.filter(
              (one) => one === tries.find(({ player, day }) => player === one.player && day === one.day),
            );
          }
          people[change.seat] = await newcomer(change.seat);
        } else continue;
        seen[change.type]++;
      }
      const member = people.find(({ player }) => members.has(player)) ?? reader;
      seen.rows += await assertTables(
        member,
        league,
        results(),
        plan.map((_, index) => MONDAY + index),
      );
      seen.averages += modelTable(results(), 'all').length;
      assert.equal((await reader.entry(league)).size, members.size + 1);
    });
    await fc.assert(property, { seed: 22, numRuns: 5, endOnFailure: true });
    assert.ok(seen.rows > 80 && seen.averages > 4 && seen.merge && seen.leave && seen.delete, JSON.stringify(seen));
  });

  it('come in pages, with ties across them and the reader on each', async () => {
    // Totals on either side of a round hundred, where the counts change from single scores to bands.
    const total = fc.oneof(fc.constantFrom(0, 99, 100, 101, 200), fc.nat(450));
    const members = fc.array(fc.array(total, { minLength: 4, maxLength: 7 }), { minLength: 101, maxLength: 160 });
    const property = fc.asyncProperty(members, fc.boolean(), async (totals, isOneTotal) => {
      const reader = await Entrant.named(servers[0].url, 'Reader');
      const league = await reader.startLeague();
      const results = totals.flatMap((own, index) => {
        const player = index ? `player_${secret()}` : reader.player;
        return own.map((total, day) => ({ player, day: MONDAY + day, total: isOneTotal && !day ? 100 : total }));
      });
      const rows = results.map(({ player, day, total }) => sql`(${league}, ${player}, ${day}, '', 0, ${total})`);
      await store.write(
        sql`insert into league_tries (league, player, day, game, begun_at, total) values ${sql.join(rows)}`,
        ...updateStandings(sql`league = ${league}`),
      );
      await assertTables(reader, league, results, [MONDAY, MONDAY + 5]);
    });
    await fc.assert(property, { seed: 22, numRuns: 5, endOnFailure: true });
  });
});

it('limits the leagues that one address makes', async () => {
  const { url } = await serve();
  for (const name of ['Ann', 'Ben', 'Cy']) {
    const person = await Entrant.named(url, name);
    for (let made = 0; made < 10; made++) await person.startLeague();
  }
  const last = await Entrant.named(url, 'Di');
  assertRefused(await last.send('POST', '/leagues', { name: 'One more', timeZone: 'UTC' }), 429, 'rate-limited');
});
