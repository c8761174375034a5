import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { diceToKeep, ruleOfThumb } from '../../src/match/rule-of-thumb.js';
import { check, game, SETS, VARIANTS } from '../engine/support.js';

/** Plays a game to its end. Gives its total, and the saved rolls after each turn. */
function play(rules, seed) {
  const engine = new YahtzeeEngine({ rules, seed });
  const saved = [];
  while (engine.state.status !== 'over') {
    if (!engine.state.dice[0]) engine.roll();
    const move = ruleOfThumb(engine.rules, engine.state);
    if (move.type === 'score') {
      engine.score(move.category);
      saved.push(engine.state.savedRolls?.[0]);
    } else {
      diceToKeep(engine.state, move.faces).forEach((held, index) => engine.hold(index, held));
      engine.roll();
    }
  }
  return { total: engine.state.cards[0].total, saved };
}

const games = (rules) => Array.from({ length: 20 }, (_, seed) => play(rules, seed));
const average = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const averageTotal = (played) => average(played.map(({ total }) => total));

describe('the rule of thumb', () => {
  it('puts good dice in a high column, and poor ones in a low one', () => {
    const choice = (dice) => {
      const engine = game('triple', dice);
      return ruleOfThumb(engine.rules, engine.state).category;
    };
    expect(['6 6 6 6 6', '2 3 4 5 6', '1 1 2 4 6'].map(choice)).to.eql(['yahtzee-x3', 'large-straight-x3', 'ones-x1']);
  });

  it('scores more in Triple than on three separate cards', () => {
    expect(averageTotal(games('triple'))).to.be.above(6 * averageTotal(games('simple')));
  });

  it('saves rolls in Maxi Yatzy, and spends them to good effect', () => {
    const played = games('maxi-yatzy');
    const without = games({ extends: 'maxi-yatzy', saveRolls: false });
    expect(average(played.map(({ saved }) => Math.max(...saved)))).to.be.within(3, 15);
    expect(averageTotal(played)).to.be.above(averageTotal(without) + 40);
  });

  it('finishes a game under any rules with legal moves', () => {
    const houseRules = fc.record({
      extends: fc.constantFrom(...SETS, ...VARIANTS),
      dice: fc.integer({ min: 1, max: 10 }),
      sides: fc.oneof(fc.constant(2), fc.integer({ min: 2, max: 20 })),
      saveRolls: fc.boolean(),
      joker: fc.constantFrom('forced', 'none'),
    });
    check(
      fc.property(houseRules, (rules) => void expect(play(rules, 1).total).to.be.at.least(0)),
      30,
    );
  });
});
