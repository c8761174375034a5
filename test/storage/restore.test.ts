import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { mergeBackup, readBackup } from '../../src/storage/backup.js';
import { clearStatistics } from '../../src/storage/statistics.js';
import { statisticsOf } from '../../src/storage/counting.js';
import { check } from '../engine/support.js';
import { backupOf, device, fakeTime, play, send, shown } from './support.js';

const restore = (data, file) => mergeBackup(data, readBackup(file), 'restore');
const clear = (data) => statisticsOf(data).update(clearStatistics);
const playMany = (data, count, total) => Array.from({ length: count }, () => play(data, total));

describe('restoring statistics', () => {
  fakeTime();

  it('gives exactly the games of the device and of the file, whatever was played, cleared and synced before', () => {
    const step = fc.tuple(fc.constantFrom('play', 'clear', 'back up', 'sync', 'restore'), fc.nat(2), fc.nat());
    const property = fc.property(fc.array(step, { minLength: 15, maxLength: 25 }), (steps) => {
      const devices = [0, 1, 2].map(() => device({}, ''));
      const files = [];
      // Each game has a total of its own.
      let nextTotal = 5;
      const totalsOf = (data) => shown(data).recent.map(({ total }) => total);
      for (const [action, which, other] of steps) {
        const data = devices[which];
        if (action === 'play') play(data, nextTotal++);
        else if (action === 'clear') clear(data);
        else if (action === 'sync') send(devices[other % 3], data);
        else if (action === 'back up' || !files.length) files.push({ file: backupOf(data), totals: totalsOf(data) });
        else {
          const { file, totals } = files[other % files.length];
          const [before, expected] = [backupOf(data), [...new Set([...totalsOf(data), ...totals])]];
          restore(data, file);
          expect(totalsOf(data)).to.have.members(expected);
          restore(data, file);
          for (const synced of [before, file]) mergeBackup(data, synced);
          expect(totalsOf(data)).to.have.members(expected);
        }
      }
    });
    check(property, 300);
  });

  it('brings back games that are kept only as sums, after each of two clearings', () => {
    const data = device({}, '');
    playMany(data, 205, 10);
    const earlier = backupOf(data);
    playMany(data, 10, 20);
    const later = backupOf(data);
    for (let round = 0; round < 2; round++) {
      clear(data);
      restore(data, earlier);
      expect(shown(data)).to.include({ games: 205, points: 2050 });
      play(data, 30);
      for (const file of [later, earlier, later]) restore(data, file);
      expect(shown(data)).to.include({ games: 216, points: 2280 });
    }
  });

  it("keeps a daily game that the file's device has played too, and cleared", () => {
    const [phone, laptop] = [device(), device()];
    for (const data of [phone, laptop]) play(data, 12, { seed: 'daily-2026-12-25' });
    clear(laptop);
    restore(phone, backupOf(laptop));
    expect(shown(phone)).to.include({ games: 1, points: 12 });
  });
});
