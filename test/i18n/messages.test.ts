import { expect } from '@open-wc/testing';
import { en as english } from '../../src/i18n/en.js';
import { rowsOf } from '../../src/rules/columns.js';
import { ruleSets } from '../../src/rules/sets.js';
import { LANGUAGES } from './support.js';

const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);
const placeholders = (text) => [...new Set(text.match(/{[^}]*}?|}/g))].sort();

describe('the English messages', () => {
  it('have a key for each box of each built-in rule set', () => {
    const keys = Object.values(ruleSets).flatMap(({ categories }) => categories.map(({ label }) => `box:${label}`));
    expect(english).to.include.keys([...new Set(keys)]);
  });
});

for (const lang of LANGUAGES) {
  describe(`the messages in ${lang}`, () => {
    const plurals = new Intl.PluralRules(lang);
    let messages;
    before(async () => ({ messages } = await import(`../../src/i18n/languages/${lang}.ts`)));

    it('have exactly the English keys', () => {
      expect(Object.keys(messages)).to.have.members(Object.keys(english));
    });

    it('have text with the English placeholders in every form', () => {
      // A form that stands for one number alone, such as the Arabic dual, may put that number into words.
      const counts = Array.from({ length: 200 }, (_, count) => plurals.select(count + 1));
      const mayOmitCount = (form) => form !== 'many' && counts.filter((other) => other === form).length < 2;

      for (const [key, message] of Object.entries(messages)) {
        for (const [form, text] of Object.entries(formsOf(message))) {
          const needed = (name) => name !== '{count}' || !mayOmitCount(form) || text.includes(name);
          if (key !== 'listSeparator') expect(text, `${key}.${form}`).to.match(/^\S(.*\S)?$/);
          expect(placeholders(text), `${key}.${form}`).to.eql(placeholders(formsOf(english[key]).other).filter(needed));
        }
      }
    });

    it('have every plural form of the language', () => {
      for (const [key, message] of Object.entries(messages)) {
        if (typeof message === 'string' && typeof english[key] === 'string') continue;
        expect(Object.keys(formsOf(message)), key).to.have.members(plurals.resolvedOptions().pluralCategories);
        expect(formsOf(english[key]).other, key).to.include('{count}');
      }
    });

    it('leave no sentence in English', () => {
      const sentences = Object.keys(english).filter((key) => /[a-z] \S+ [a-z]/.test(formsOf(english[key]).other));
      expect(sentences).to.include('askHold');
      expect(sentences.filter((key) => formsOf(messages[key]).other === formsOf(english[key]).other)).to.eql([]);
    });

    it('tell the boxes of a card apart, and the rule sets', () => {
      const cards = Object.values(ruleSets).map((rules) => rowsOf(rules).map(({ label }) => `box:${label}`));
      for (const keys of [...cards, Object.keys(english).filter((key) => key.startsWith('rules:'))]) {
        expect(new Set(keys.map((key) => messages[key])).size, keys.join()).to.equal(keys.length);
      }
    });
  });
}
