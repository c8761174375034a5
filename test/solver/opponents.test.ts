import { expect } from '@open-wc/testing';
import { YahtzeeEngine } from '../../src/engine/index.js';
import { chooseMove } from '../../src/solver/index.js';
import { faces, finish, game, refuses, SETS, write } from '../engine/support.js';
import { loadedGame, makeMove, nameOf, playOut, solved } from './support.js';

const LEVELS = ['easy', 'medium', 'expert'];

async function average(rules, level, games) {
  const strategy = await solved(rules);
  let total = 0;
  for (let seed = 0; seed < games; seed++) {
    total += playOut(new YahtzeeEngine({ rules, seed }), strategy, level).state.cards[0].total;
  }
  return total / games;
}

/** A game with only these boxes open. */
function lateGame(rules, ...open) {
  const loaded = loadedGame(rules);
  for (const { id } of loaded.engine.rules.categories) if (!open.includes(id)) write(loaded.engine, `1 2 2 4 6 ${id}`);
  return loaded;
}

describe('chooseMove', () => {
  for (const [level, low, high] of [
    ['easy', 150, 185],
    ['medium', 205, 230],
  ]) {
    it(`averages ${low} to ${high} at ${level}`, async () => {
      expect(await average('official', level, 300)).to.be.within(low, high);
    });
  }

  for (const rules of ['yatzy', 'yacht']) {
    it(`gets better with each level under ${rules}`, async () => {
      const [easy, medium] = [await average(rules, 'easy', 100), await average(rules, 'medium', 100)];
      const { expectedScore } = await solved(rules);
      expect(easy).to.be.within(expectedScore / 2, medium);
      expect(medium).to.be.below(expectedScore);
    });
  }

  for (const level of LEVELS) {
    it(`takes one of rank's moves at ${level}, from the state alone`, async () => {
      const strategy = await solved('official');
      const engine = new YahtzeeEngine({ rules: 'official', players: ['Ann', 'Bo'], seed: level });
      while (engine.state.status !== 'over') {
        if (!engine.state.dice[0]) engine.roll();
        const move = chooseMove(engine.state, level, strategy);
        const moves = strategy.rank(engine.state);
        expect(level === 'expert' ? moves.slice(0, 1) : moves).to.deep.include(move);
        expect(chooseMove(structuredClone(engine.state), level, strategy)).to.eql(move);
        makeMove(engine, move);
      }
    });

    it(`rolls the 1 of 6 6 6 6 1 for a last Yahtzee at ${level}, and writes the box when it misses`, async () => {
      for (const rules of SETS) {
        const strategy = await solved(rules);
        const { rollAs } = lateGame(rules, 'yahtzee');
        const moves = [1, 2, 3].map(() => nameOf(chooseMove(rollAs(faces('6 6 6 6 1')), level, strategy)));
        expect(moves).to.eql(['keep 6666', 'keep 6666', 'score yahtzee']);
      }
    });

    it(`sees the obvious at ${level}`, async () => {
      const strategy = await solved('official');
      const choose = ({ rollAs }, dice) => nameOf(chooseMove(rollAs(faces(dice)), level, strategy));
      expect(choose(loadedGame('official'), '3 3 3 3 3')).to.equal('score yahtzee');
      expect(choose(loadedGame('official'), '2 3 4 5 6')).to.equal('score large-straight');
      expect(choose(loadedGame('official'), '6 6 6 6 1')).to.equal('keep 6666');
      expect(choose(lateGame('official', 'large-straight'), '2 3 4 5 5')).to.equal('keep 2345');
      expect(choose(lateGame('official', 'ones'), '1 6 6 6 5')).to.equal('keep 1');
      expect(choose(lateGame('official', 'ones', 'twos'), '2 6 6 6 5')).to.equal('keep 2');
    });
  }

  it('refuses a state with no move to make, an unknown level, and what is no strategy', async () => {
    const strategy = await solved('simple');
    const { state } = game('simple', '1 2 3 3 5');
    refuses(() => chooseMove(game('simple').state, 'easy', strategy), 'not-rolled');
    refuses(() => chooseMove(finish(game('simple')).state, 'easy', strategy), 'game-over');
    refuses(() => chooseMove(state, 'hard', strategy), 'bad-players', 'easy, medium, expert');
    expect(() => chooseMove(state, 'easy', solved('simple'))).to.throw(TypeError, 'solve() resolves to');
  });
});
