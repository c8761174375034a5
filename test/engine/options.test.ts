import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';

describe("the engine's options", () => {
  for (const [options, named] of [
    ['official', 'official'],
    [{ rule: 'official' }, '"rule"'],
    [{ player: ['Ann'], seed: 1 }, '"player"'],
    [['Ann', 'Bo'], 'must be an object'],
    [42, '42'],
  ]) {
    it(`are refused by name when they are ${JSON.stringify(options)}`, () => {
      expect(() => new YahtzeeEngine(options))
        .to.throw(named)
        .with.property('code', 'bad-options');
    });
  }

  it('may be left out', () => {
    for (const nothing of [undefined, null, {}]) expect(new YahtzeeEngine(nothing).rules.id).to.equal('simple');
  });
});

describe("the engine's getters", () => {
  it('give what a save has, and no way to change it', () => {
    const engine = new YahtzeeEngine({ seed: 7 });
    engine.roll();
    const before = engine.moves;
    engine.score('chance');
    expect(engine.assisted).to.be.false;
    engine.undo();
    engine.hold(1);
    const { seed, moves, assisted } = engine.toJSON();
    expect([engine.seed, engine.moves, engine.assisted]).to.eql([seed, moves, assisted]);
    expect(before).to.have.length(1);
    expect(() => (before[0].faces[0] = 6)).to.throw(TypeError);
  });
});
