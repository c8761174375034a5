import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { addMessages } from '../../src/i18n/catalog.js';
// Keys are checked once the panels have brought their English.
import '../../src/elements/panels/panels.js';

/** What a call warns of on the console. */
function warnings(call) {
  const { warn } = console;
  const lines = [];
  console.warn = (line) => lines.push(line);
  try {
    call();
  } finally {
    console.warn = warn;
  }
  return lines;
}

describe('a slip that would pass unnoticed', () => {
  for (const [options, named] of [
    ['official', 'official'],
    [{ rule: 'official' }, '"rule"'],
    [{ player: ['Ann'], seed: 1 }, '"player"'],
    [['Ann', 'Bo'], 'YahtzeeEngine'],
    [42, '42'],
  ]) {
    it(`is named for new YahtzeeEngine(${JSON.stringify(options)}), which still runs`, () => {
      let engine;
      const lines = warnings(() => (engine = new YahtzeeEngine(options)));
      expect(lines).to.have.length(1);
      expect(lines[0]).to.include(named);
      engine.roll();
      expect([engine.rules.id, engine.state.status]).to.eql(['simple', 'playing']);
    });
  }

  it('is named for a mistyped message key', () => {
    const lines = warnings(() => addMessages('tlh', { rol: 'Toss', undo: 'Oops' }));
    expect(lines).to.have.length(1);
    expect(lines[0]).to.include('"rol"');
  });

  it('is not found in right calls', () => {
    const lines = warnings(() => {
      for (const nothing of [undefined, null, {}]) new YahtzeeEngine(nothing);
      const engine = new YahtzeeEngine({ rules: 'yacht', players: ['Ann'], seed: 1, roller: () => 6 });
      engine.roll({ keepHolds: true });
      YahtzeeEngine.fromJSON(engine.toJSON());
      addMessages('tlh', { roll: 'Toss', 'box:Two Triples': 'Twice three' });
    });
    expect(lines).to.eql([]);
  });
});
