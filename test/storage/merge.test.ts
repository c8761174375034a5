import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mergeBackup } from '../../src/storage/backup.js';
import { addDays } from '../../src/storage/daily.js';
import { mergeSettings } from '../../src/storage/merge.js';
import { clearStatistics } from '../../src/storage/statistics.js';
import { statisticsOf } from '../../src/storage/counting.js';
import { check, finish } from '../engine/support.js';
import { backupOf, device, fakeTime, play, record, send, shortGame, shown } from './support.js';

function merged(...backups) {
  const data = device({}, '');
  for (const backup of backups) mergeBackup(data, backup);
  return backupOf(data);
}

const expectSame = (a, b) => expect(JSON.stringify(a) === JSON.stringify(b), 'the same JSON').to.equal(true);

function expectLaws([a, b, c]) {
  const all = merged(merged(a, b), c);
  expectSame(merged(a, a), a);
  expectSame(merged(a, b), merged(b, a));
  expectSame(merged(a, merged(b, c)), all);
  expectSame(merged(c, all, b, a), all);
}

const index = fc.nat(2);
const total = fc.integer({ min: 5, max: 30 });
const step = (type, fields = {}) => fc.record({ type: fc.constant(type), on: index, total, ...fields });
const STEPS = [
  step('games', { count: fc.integer({ min: 1, max: 150 }) }),
  step('games', { count: fc.integer({ min: 1, max: 150 }) }),
  step('send', { to: index }),
  step('daily', { to: index }),
  step('undo'),
];
const script = (...more) => fc.array(fc.oneof(...STEPS, ...more), { minLength: 70, maxLength: 80 });

/** Shrinking a script of thousands of games would take minutes. */
const checkScripts = (property, numRuns) => fc.assert(property, { seed: 1956, numRuns, endOnFailure: true });

describe('merging devices', () => {
  const setTime = fakeTime();

  /** Plays a script on three devices. Returns them, and what a player who saw every game once would count. */
  function run(steps) {
    const devices = [0, 1, 2].map(() => device({}, ''));
    const truth = { games: 0, points: 0 };
    const expectGame = (points) => Object.assign(truth, { games: truth.games + 1, points: truth.points + points });
    for (const [day, { type, on, to, total, count }] of steps.entries()) {
      const date = addDays('2026-01-01', day);
      const data = devices[on];
      setTime(`${date}T12:00Z`);
      if (type === 'send') send(data, devices[to]);
      if (type === 'clear') statisticsOf(data).update(clearStatistics);
      for (let game = 0; game < count; game++) {
        const points = 5 + ((total + game) % 26);
        play(data, [points, 17], { players: [['Ann', 'Bo'][game % 2], { computer: 'easy' }] });
        expectGame(points);
      }
      if (type === 'daily' || type === 'shared') {
        const same = type === 'daily' ? { seed: `daily-${date}` } : { id: `shared-${day}` };
        play(data, total, same);
        play(devices[to], 35 - total, same);
        expectGame(total);
      }
      if (type === 'undo') {
        const { id } = play(data, 35 - total);
        const again = shortGame(total, { id });
        again.engine.markAssisted();
        finish(again.engine);
        record(data, again);
        expectGame(total);
      }
    }
    return { devices, truth };
  }

  it('counts each of thousands of games once, whenever three devices are merged', () => {
    let games = 0;
    const property = fc.property(script(), (steps) => {
      const { devices, truth } = run(steps);
      for (const from of devices) for (const to of devices) send(from, to);
      const first = backupOf(devices[0]);
      for (const data of devices) {
        expect(shown(data)).to.include(truth);
        expectSame(backupOf(data), first);
        play(data, 5);
        expect(JSON.stringify(statisticsOf(data).value).length).to.be.below(100_000);
      }
      games += truth.games;
    });
    checkScripts(property, 3);
    expect(games).to.be.above(5000);
  });

  it('is idempotent, commutative and associative, also with clearing and with games finished on two devices', () => {
    const steps = script(step('clear'), step('shared', { to: index }));
    checkScripts(
      fc.property(steps, (steps) => expectLaws(run(steps).devices.map(backupOf))),
      4,
    );
  });

  it('counts a game that was finished on two devices once, also after both have played on and archived it', () => {
    const [phone, laptop] = [device({}, ''), device({}, '')];
    play(phone, 10, { id: 'shared' });
    const later = play(laptop, 30, { id: 'shared' });
    // The phone archives its ending before it hears of the other.
    for (let count = 0; count < 300; count++) play(phone, 5);
    send(phone, laptop);
    record(laptop, later);
    for (let count = 0; count < 300; count++) play(laptop, 5);
    send(laptop, phone);
    for (const data of [phone, laptop]) expect(shown(data)).to.include({ games: 601, points: 3010 });
  });

  it("takes another device's new ending after an undo, and the old one doesn't come back", () => {
    const [phone, laptop] = [device(), device()];
    const first = play(phone, 30);
    send(phone, laptop);
    const again = shortGame(10, { id: first.id });
    again.engine.markAssisted();
    finish(again.engine);
    record(laptop, again);
    send(laptop, phone);
    record(phone, first);
    expect(shown(phone)).to.deep.include({ games: 1, points: 10, high: [] });
  });

  it('clears on every device the games that the clearing one knew, and no others', () => {
    const [phone, laptop] = [device(), device()];
    play(laptop, 30);
    send(laptop, phone);
    play(laptop, 7);
    play(phone, 29);
    const before = backupOf(phone);
    statisticsOf(phone).update(clearStatistics);
    play(phone, 8);
    mergeBackup(phone, before);
    send(phone, laptop);
    send(laptop, phone);
    for (const data of [phone, laptop]) expect(shown(data)).to.include({ games: 2, points: 15 });
  });

  it('writes nothing when a merge brings nothing new', () => {
    const [phone, laptop] = [device({ 'game:settings': '{"sound":true,"format":1}' }), device()];
    play(phone, 20, { seed: 'daily-2026-12-25' });
    send(phone, laptop);
    const writes = () => [phone.area.writes, laptop.area.writes];
    const before = writes();
    send(phone, laptop);
    send(laptop, phone);
    expect(writes()).to.eql(before);
  });
});

describe('merging settings', () => {
  it('takes the later choice of each, also one that goes back to following the page', () => {
    const older = { format: 1, sound: true, lang: 'sv', keepHolds: true, changedAt: { sound: 1, lang: 5 } };
    const newer = { format: 1, lang: 'de', manualRoll: true, keepHolds: false, changedAt: { sound: 2, keepHolds: 1 } };
    expect(mergeSettings(older, newer)).to.eql({
      format: 1,
      lang: 'sv',
      manualRoll: true,
      keepHolds: false,
      changedAt: { sound: 2, lang: 5, keepHolds: 1 },
    });
  });

  it('gives the same in any order, also with equal or missing times', () => {
    const some = (fields) => fc.record(fields, { requiredKeys: [] });
    const changedAt = some({ sound: fc.nat(2), lang: fc.nat(2) });
    const settings = some({ sound: fc.boolean(), lang: fc.constantFrom('sv', 'de', undefined), changedAt });
    const backup = settings.map((chosen) => {
      const data = device();
      data.settings.set({ format: 1, ...chosen });
      return backupOf(data);
    });
    check(fc.property(fc.tuple(backup, backup, backup), expectLaws));
  });
});
