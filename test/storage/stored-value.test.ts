import { expect } from '@open-wc/testing';
import { StoredValue } from '../../src/storage/stored-value.js';
import { memoryArea } from './support.js';

const listFormat = { empty: [], parse: JSON.parse };
const open = (area) => new StoredValue(area, 'key', listFormat);
const add = (stored, item) => stored.update((list) => [...list, item]);
const texts = (area) => Object.fromEntries(area.texts);

describe('a stored value', () => {
  it("builds on another tab's change", () => {
    const area = memoryArea();
    const [one, two] = [open(area), open(area)];
    add(one, 1);
    add(two, 2);
    add(one, 3);
    expect(texts(area)).to.eql({ key: '[1,2,3]' });
  });

  it("doesn't bring back what another tab has cleared", () => {
    const area = memoryArea();
    const stored = open(area);
    add(stored, 1);
    area.texts.clear();
    add(stored, 2);
    expect(texts(area)).to.eql({ key: '[2]' });
  });

  for (const trouble of ['blocked', 'full']) {
    it(`says so while storage is ${trouble}, and afterwards stores all that it has kept`, () => {
      const area = memoryArea();
      const stored = open(area);
      add(stored, 1);
      area[trouble] = true;
      add(stored, 2);
      expect([stored.value, area.problems.at(-1)]).to.eql([[1, 2], { type: 'not-saving' }]);
      area[trouble] = false;
      add(stored, 3);
      expect(texts(area)).to.eql({ key: '[1,2,3]' });
    });
  }

  it('sets unreadable text aside with the cause, beside earlier copies and never twice', () => {
    const area = memoryArea({ 'key:unreadable-1': 'earlier' });
    for (let visit = 0; visit < 2; visit++) {
      area.texts.set('key', '[oops');
      add(open(area), 1);
    }
    expect(texts(area)).to.eql({ key: '[1]', 'key:unreadable-1': 'earlier', 'key:unreadable-2': '[oops' });
    expect(area.problems[0]).to.include({ type: 'unreadable', key: 'key', keptAs: 'key:unreadable-2' });
    expect(area.problems[0].cause).to.include('JSON');
  });

  it("doesn't overwrite unreadable text until there is room for a copy", () => {
    const area = Object.assign(memoryArea({ key: '[oops' }), { full: true });
    const stored = open(area);
    add(stored, 1);
    expect(texts(area)).to.eql({ key: '[oops' });
    expect(area.problems.find(({ type }) => type === 'unreadable').keptAs).to.equal('key');
    area.full = false;
    add(stored, 2);
    expect(texts(area)).to.eql({ key: '[1,2]', 'key:unreadable-1': '[oops' });
  });

  it('touches no storage without a key', () => {
    const area = Object.assign(memoryArea(), { blocked: true });
    const stored = new StoredValue(area, undefined, listFormat);
    add(stored, 1);
    expect([stored.value, area.problems]).to.eql([[1], []]);
  });
});
