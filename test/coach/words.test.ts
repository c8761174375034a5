import { expect } from '@open-wc/testing';
import '../../src/features/coach/index.js';
import { chanceWords } from '../../src/features/coach/reason-words.js';
import { translatorFor } from '../../src/i18n/translator.js';

describe("the coach's words", () => {
  it('never round a chance to 0% or 100%', () => {
    expect(
      [0, 1e-9, 0.0099, 0.01, 0.556, 0.99, 0.9951, 1].map((chance) => chanceWords(translatorFor('en'), chance)),
    ).to.eql(['0%', 'under 1%', 'under 1%', '1%', '56%', '99%', 'over 99%', '100%']);
  });
});
