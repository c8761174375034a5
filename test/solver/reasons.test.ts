import { expect } from '@open-wc/testing';
import { Hand, Scorecard, YahtzeeEngine } from '../../src/engine/index.js';
import { mistakesOf } from '../../src/features/coach/mistakes.js';
import { optionsFor } from '../../src/rules/options.js';
import { solve } from '../../src/solver/index.js';
import { explain } from '../../src/solver/reasons/explain.js';
import { verdictOn } from '../../src/solver/reasons/verdict.js';
import { loadedGame, makeMove, nameOf, solved } from './support.js';

const FACES = [1, 2, 3, 4, 5, 6];

function memoize(work) {
  const known = new Map();
  return (faces, rollsLeft) => {
    const key = `${faces} ${rollsLeft}`;
    if (!known.has(key)) known.set(key, work(faces, rollsLeft));
    return known.get(key);
  };
}

/** The chance that best play ends the turn with a card that passes the test, by trying every fall of the dice in order. */
function enumerate(strategy, card, kept, rollsLeft, test) {
  const afterRoll = memoize((dice, left) => {
    const options = optionsFor(strategy.rules, card.boxes, dice);
    const [move] = strategy.rank({ status: 'playing', player: 0, cards: [card], dice, rollsLeft: left, options });
    return move.type === 'keep' ? afterKeep(move.faces, left) : +test(card.score(move.category, Hand.of(dice)));
  });
  const afterKeep = memoize((faces, left) => {
    let falls = [faces];
    while (falls[0].length < strategy.rules.dice) falls = falls.flatMap((fall) => FACES.map((face) => [...fall, face]));
    return falls.reduce((total, fall) => total + afterRoll(fall.sort(), left - 1), 0) / falls.length;
  });
  return afterKeep(kept, rollsLeft);
}

const openBoxes = (rules, card) => rules.categories.filter(({ id }) => !(id in card.boxes));

const upperBoxes = (rules, column) =>
  rules.categories.filter(({ section, multiplier = 1 }) => section === 'upper' && multiplier === column);

/** A column's plain subtotal after all alike of the best face in each of its open upper boxes. */
const atBest = (rules, card, column) =>
  upperBoxes(rules, column).reduce(
    (sum, { id, pattern }) => sum + (id in card.boxes ? card.boxes[id] / column : rules.dice * pattern.face),
    0,
  );

/** Holds all that a reason says to the engine's own cards and to plain enumeration. */
function check(strategy, card, state, { reason, equal }, played?) {
  const { rules } = strategy;
  const moves = strategy.rank(state);
  const [best] = moves;
  const where = `${reason?.type} for ${state.dice} with ${state.rollsLeft} left on ${JSON.stringify(card.boxes)}`;
  const written = (box) => card.score(box, Hand.of(state.dice));
  const thisTurn = (test) => enumerate(strategy, card, best.faces, state.rollsLeft, test);
  const leadOver = (name) => best.expected - moves.find((move) => nameOf(move) === name).expected;
  if (equal) {
    expect(nameOf(equal), where).to.not.equal(nameOf(best));
    expect(leadOver(nameOf(equal)), where).to.be.below(0.05);
  }
  if (!reason) return expect([best.type, !!equal], where).to.eql(['score', true]);
  for (const { face, category } of reason.also ?? []) {
    expect(best.faces, where).to.include(face);
    expect(category, where).to.not.equal(reason.category);
    expect(
      thisTurn(({ boxes }) => !(category in card.boxes) && boxes[category] > 0),
      where,
    ).to.be.above(0);
  }
  const savesRolls = best.type === 'score' && rules.saveRolls && state.rollsLeft && openBoxes(rules, card).length > 1;
  if (savesRolls && !played) expect(reason.type, where).to.be.oneOf(['saves-rolls', 'earns-bonus']);
  const named = [reason.category, best.category].map((name) => rules.categories.find(({ id }) => id === name));
  const column = named.find((box) => box?.section === 'upper')?.multiplier ?? 1;
  const expectChance = (stated, exact) => {
    expect(stated, where).to.be.closeTo(exact, 1e-12);
    expect([stated === 0, stated === 1], where).to.eql([exact === 0, exact === 1]);
  };

  switch (reason.type) {
    case 'aim': {
      const { category, points, orMore, chance } = reason;
      expect(Math.min(chance, points), where).to.be.above(0);
      return expectChance(
        chance,
        thisTurn(({ boxes }) => (orMore ? boxes[category] >= points : boxes[category] === points)),
      );
    }
    case 'aim-upper-bonus':
      expect(reason.points / rules.upperBonus.points, where).to.be.oneOf(rules.columns ?? [1]);
      return expectChance(
        reason.chance,
        thisTurn(({ upperBonus }) => upperBonus === card.upperBonus + reason.points),
      );
    case 'aim-yahtzee-bonus':
      expect(reason.points / rules.extraYahtzeeBonus, where).to.be.oneOf(rules.columns ?? [1]);
      return expectChance(
        reason.chance,
        thisTurn(({ yahtzeeBonus }) => yahtzeeBonus === card.yahtzeeBonus + reason.points),
      );
    case 'bonus-chance': {
      const bonusChance = (after) => {
        const earned = (full) => atBest(rules, full, column) >= rules.upperBonus.threshold;
        if (upperBoxes(rules, column).every(({ id }) => id in after.boxes)) return +earned(after);
        expect(openBoxes(rules, after), where).to.have.length(1);
        return enumerate(strategy, after, [], rules.rolls + (rules.saveRolls ? state.rollsLeft : 0), earned);
      };
      expectChance(reason.chance, bonusChance(written(best.category)));
      return expectChance(reason.otherChance, bonusChance(written(reason.category)));
    }
    case 'bonus-at-stake':
      expect(atBest(rules, written(best.category), column), where).to.be.at.least(rules.upperBonus.threshold);
      return expect(atBest(rules, written(reason.category), column), where).to.be.below(rules.upperBonus.threshold);
    case 'earns-bonus':
      return expect(written(best.category).upperBonus - card.upperBonus, where)
        .to.equal(reason.points)
        .and.be.above(0);
    case 'saves':
      expect(state.options[reason.category], where).to.be.at.least(state.options[best.category]);
      return expect(reason.lead, where)
        .to.equal(leadOver(`score ${reason.category}`))
        .and.be.at.least(0.05);
    case 'stop':
    case 'saves-rolls': {
      const keep = (!equal && played) || moves.find(({ type }) => type === 'keep');
      expect(reason.rolls, where).to.equal(savesRolls ? state.rollsLeft : undefined);
      return expect(reason.lead, where).to.equal(leadOver(nameOf(keep)));
    }
    case 'lead':
      return expect(reason.lead, where)
        .to.equal(leadOver(nameOf(reason.other)))
        .and.be.at.least(0.05);
    default:
      return expect([reason.type, moves.length], where).to.eql(['only-move', 1]);
  }
}

/** Plays a game by the best moves, with a slip at every fifth, and checks each reason. Returns their types. */
function checkGame(strategy, seed, firstDice?) {
  const { rules } = strategy;
  const engine = new YahtzeeEngine({ rules, seed });
  const types = [];
  const slips = [];
  let card = new Scorecard(rules);
  if (firstDice) engine.apply({ type: 'roll', faces: firstDice });
  while (engine.state.status !== 'over') {
    if (!engine.state.dice[0]) engine.roll();
    const { state } = engine;
    const explanation = explain(strategy, state);
    check(strategy, card, state, explanation);
    const moves = strategy.rank(state);
    const move =
      (types.push(explanation.reason?.type) + seed) % 5 || types.length === 1 ? moves[0] : (moves[1] ?? moves[0]);
    if (move !== moves[0]) slips.push({ index: types.length - 1, card, state, move });
    if (move.type === 'score') card = card.score(move.category, Hand.of(state.dice));
    makeMove(engine, move);
  }

  const [{ decisions }] = strategy.review(engine);
  for (const { index, card, state, move } of slips) {
    const verdict = verdictOn(strategy, state, move);
    const { best, lost } = decisions[index];
    expect(verdict).to.deep.include({ move, best, lost, options: state.options });
    if (!rules.saveRolls) expect(decisions[index].roll).to.equal(rules.rolls - state.rollsLeft);
    check(strategy, card, state, verdict, move);
  }
  for (const { decision, state } of mistakesOf(engine, 0, decisions)) {
    const slip = slips.find(({ index }) => decisions[index] === decision);
    expect({ ...state, held: [], canUndo: true }).to.eql({ ...slip.state, held: [], canUndo: true });
  }
  return types;
}

const SHORT = {
  extends: 'official',
  categories: ['fours', 'sixes', 'full-house', 'yahtzee'],
  upperBonus: { threshold: 30, points: 35 },
};

describe('the reason for a move', () => {
  for (const id of ['simple', 'official', 'free-joker', 'yatzy', 'yacht']) {
    it(`is true all through a game of ${id} that opens with five alike`, async () => {
      expect(checkGame(await solved(id), id.length, [3, 3, 3, 3, 3])).to.include('aim');
    }).timeout(120000);
  }

  it('is true under other rolls and jokers, whatever its type', async () => {
    const types = new Set();
    for (const [rolls, joker] of [
      [1, 'forced'],
      [2, 'free'],
      [2, 'none'],
      [3, 'forced'],
      [4, 'free'],
      [5, 'none'],
    ]) {
      const strategy = await solve({ ...SHORT, rolls, joker });
      for (let seed = 0; seed < (rolls > 2 ? 2 : 8); seed++) {
        for (const type of checkGame(strategy, seed, seed % 2 ? [6, 6, 6, 6, 6] : undefined)) types.add(type);
      }
    }
    expect([...types]).to.include.members([
      ...['aim', 'aim-upper-bonus', 'aim-yahtzee-bonus', 'earns-bonus', 'bonus-chance', 'bonus-at-stake'],
      ...['saves', 'stop', 'lead', 'only-move'],
    ]);
  }).timeout(240000);

  it('is true on an estimate, with columns and saved rolls', async () => {
    const types = new Set();
    for (const change of [{ columns: [2, 3] }, { saveRolls: true }, { columns: [3, 1], saveRolls: true }]) {
      const rules = {
        ...SHORT,
        dice: 3,
        categories: ['fours', 'sixes', 'yahtzee'],
        upperBonus: { threshold: 20, points: 35 },
        ...change,
      };
      const strategy = await solve(rules, { estimate: true });
      for (let seed = 0; seed < 12; seed++) {
        for (const type of checkGame(strategy, seed, seed % 2 ? [6, 6, 6] : undefined)) types.add(type);
      }
    }
    expect([...types]).to.include.members([
      ...['aim', 'aim-upper-bonus', 'aim-yahtzee-bonus', 'earns-bonus', 'bonus-chance', 'bonus-at-stake'],
      ...['saves', 'stop', 'saves-rolls'],
    ]);
  }).timeout(120000);

  it('gives the chances that are known by heart', async () => {
    const aim = async (box, dice) => {
      const rules = { extends: 'simple', categories: [box] };
      return explain(await solve(rules), loadedGame(rules).rollAs(dice)).reason;
    };
    const yahtzee = await aim('yahtzee', [6, 6, 6, 6, 1]);
    expect(yahtzee).to.include({ type: 'aim', category: 'yahtzee', points: 50, orMore: false });
    expect(yahtzee.chance).to.be.closeTo(11 / 36, 1e-12);
    expect((await aim('large-straight', [2, 3, 4, 5, 5])).chance).to.be.closeTo(5 / 9, 1e-12);
  });

  it('gives the aim but no chance for a turn that is too long to follow quickly', async () => {
    const rules = { extends: 'simple', dice: 8, rolls: 10, categories: ['yahtzee'] };
    const state = loadedGame(rules).rollAs([6, 6, 6, 1, 2, 3, 4, 5]);
    const { reason } = explain(await solve(rules, { estimate: true }), state);
    expect(reason).to.eql({ type: 'aim-box', category: 'yahtzee', also: [] });
  });

  it('knows that entered dice came after no roll, and left none', async () => {
    const strategy = await solve(SHORT);
    const engine = new YahtzeeEngine({ rules: SHORT });
    engine.enter([4, 4, 4, 4, 1]);
    engine.score('sixes');
    const [{ decisions }] = strategy.review(engine);
    expect(decisions[0].roll).to.be.null;
    const [{ decision, state }] = mistakesOf(engine, 0, decisions);
    expect(verdictOn(strategy, state, decision.move).reason).to.include({ type: 'bonus-at-stake', category: 'sixes' });
  });
});
