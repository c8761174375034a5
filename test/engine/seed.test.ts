import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';

function firstRoll(seed, rules = 'simple') {
  const engine = new YahtzeeEngine({ seed, rules });
  engine.roll();
  return engine.state.dice.join(' ');
}

// People share seeds and keep saves. If one of these fails, mend the generator and leave the numbers alone.
describe('the frozen generator', () => {
  const golden = [
    [42, '4 4 4 2 2'],
    ['42', '4 4 4 2 2'],
    [0, '1 6 5 3 4'],
    ['', '5 3 6 4 5'],
    ['yahtzee', '5 1 6 2 4'],
    ['daily-2030-01-31', '5 5 2 2 6'],
    ['größe 🎲', '6 2 3 6 5'],
    ['x'.repeat(1000), '5 4 1 2 5'],
  ];
  for (const [seed, dice] of golden) {
    it(`opens seed ${JSON.stringify(seed).slice(0, 20)} with ${dice}`, () => expect(firstRoll(seed)).to.equal(dice));
  }

  it('gives the same faces for other dice', () => {
    expect([2, 7, 20].map((sides) => firstRoll(42, { extends: 'simple', dice: 10, sides }))).to.eql([
      '2 2 2 1 1 2 1 2 2 2',
      '4 5 5 2 2 4 2 7 6 6',
      '11 13 13 6 4 11 5 20 17 17',
    ]);
  });

  it('gives the same 12,000 faces over every round, player, roll and index of a large game', async () => {
    const rules = { extends: 'yatzy', dice: 10, rolls: 10, sides: 20 };
    const engine = new YahtzeeEngine({ seed: 42, rules, players: Array(8).fill('') });
    const faces = [];
    engine.subscribe(({ dice }, { type }) => type === 'roll' && faces.push(...dice));
    while (engine.state.status !== 'over') {
      if (engine.state.rollsLeft) engine.roll();
      else engine.score(Object.keys(engine.state.options)[0]);
    }
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(faces.join()));
    const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
    expect(hex).to.equal('1e9a3efe305cb254e1aa53170d69a952b19a621ed0f62a459dd8fe023d0ec751');
  });
});

describe('seeded dice', () => {
  it('depend on their place alone: not on holds, earlier turns, the rule set or the other players', () => {
    const [plain, busy] = [{}, { rules: 'yatzy', players: ['Ann', 'Bo'] }].map(
      (options) => new YahtzeeEngine({ seed: 'place', ...options }),
    );
    plain.roll();
    plain.score('ones');
    for (let turn = 0; turn < 2; turn++) {
      busy.roll();
      busy.roll();
      busy.score('chance');
    }
    for (const engine of [plain, busy]) engine.roll();
    expect(busy.state.dice).to.eql(plain.state.dice);
    busy.hold(0);
    busy.hold(1);
    for (const engine of [plain, busy]) engine.roll();
    expect(busy.state.dice.slice(2)).to.eql(plain.state.dice.slice(2));
  });

  it('show each face about equally often', () => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let seed = 0; seed < 6000; seed++) for (const face of firstRoll(seed).split(' ')) counts[face - 1]++;
    // Three standard deviations of a count are 194.
    for (const count of counts) expect(count).to.be.closeTo(5000, 194);
  });

  it('take a fresh seed from crypto.getRandomValues by default, and the save has it', () => {
    const seed = () => new YahtzeeEngine().toJSON().seed;
    expect(seed()).not.to.equal(seed());
    crypto.getRandomValues = (words) => words.fill(0xffffffff);
    try {
      expect(seed()).to.equal(seed());
      expect(firstRoll(undefined)).to.equal(firstRoll(seed()));
    } finally {
      delete crypto.getRandomValues;
    }
  });
});
