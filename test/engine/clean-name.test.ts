import { expect } from '@open-wc/testing';
import { cleanName } from '../../src/engine/clean-name.js';

describe('cleaning a name', () => {
  it('keeps the names that people have', () => {
    const names = [
      'Zoë',
      "O'Brien",
      'Nguyễn Thị',
      'علی\u200cرضا',
      'श्रीमती',
      '山田 太郎',
      '👩\u200d👩\u200d👧',
      '❤️',
      '<b>',
    ];
    expect(names.map(cleanName)).to.eql(names);
  });

  it('makes one line of visible text', () => {
    const typed = [
      ' Ann\r\n\tLee ',
      'Ann\0 Lee',
      '\u202eAnn Lee\u202c',
      'Ann \u200b Lee',
      'Ann\u3164Lee',
      'Ann Lee\ud83d',
    ];
    for (const name of typed) expect(cleanName(name)).to.equal('Ann Lee');
  });

  it('gives one spelling to an accent, however it was typed', () => {
    expect(cleanName('Zoe\u0308')).to.equal('Zoë');
  });

  it('cuts a tower of accents down to four', () => {
    expect(cleanName(`x${'\u0301'.repeat(39)}`)).to.equal(`x${'\u0301'.repeat(4)}`);
  });

  it('cuts a tower that has joiners in it too', () => {
    expect(cleanName(`x${'\u0301\u200d'.repeat(39)}y`)).to.equal(`x${'\u0301\u200d'.repeat(4)}y`);
  });

  it('is empty when nothing would show', () => {
    const blanks = [
      '',
      ' ',
      '\u200b',
      '\u3164',
      '\u2800',
      '\u200d',
      '\ufe0f',
      '\u0301',
      '\u{e0041}',
      '\u2066\u2069',
      '\0',
    ];
    for (const name of blanks) expect(cleanName(name)).to.equal('');
  });
});
