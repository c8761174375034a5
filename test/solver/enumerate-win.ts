// The last round by plain enumeration: every way for the dice to fall and every set of dice to keep, for each player in
// turn and for each list of final totals before them. It shares only the engine's scoring with the solver.
import { Hand, Scorecard } from '../../src/engine/index.js';

function remembered(work) {
  const known = new Map();
  return (...values) => {
    const key = values.join('|');
    if (!known.has(key)) known.set(key, work(...values));
    return known.get(key);
  };
}

const ascending = (faces) => [...faces].sort((a, b) => a - b);

/** Each set of faces that so many dice can show, with its chance. */
const falls = remembered((count, sides) => {
  const found = new Map();
  for (let way = 0; way < sides ** count; way++) {
    const faces = ascending(Array.from({ length: count }, (_, die) => 1 + (Math.floor(way / sides ** die) % sides)));
    found.set(faces.join(), [faces, (found.get(faces.join())?.[1] ?? 0) + sides ** -count]);
  }
  return [...found.values()];
});

/** The dice that may be kept, most first. */
const keepsOf = remembered((dice) =>
  Array.from({ length: 2 ** dice.length - 1 }, (_, held) => dice.filter((_, die) => (held >> die) & 1)).sort(
    (a, b) => b.length - a.length,
  ),
);

/** The cards of a game, as scorecards that can be written on. */
function scorecardsOf(engine) {
  const cards = engine.players.map(() => new Scorecard(engine.rules));
  let hand;
  let turn = 0;
  for (const { type, faces, category } of engine.toJSON().moves) {
    if (faces) hand = new Hand(faces, engine.rules.sides);
    if (type !== 'score') continue;
    const seat = turn++ % cards.length;
    cards[seat] = cards[seat].score(category, hand);
  }
  return cards;
}

/** For a game at the start of its last round, gives the chance to win of any move in any state from then on. */
export function enumerateWin(engine) {
  const { rules, state } = engine;
  const cards = scorecardsOf(engine);
  const finalTotal = remembered((seat, dice) => {
    const { id } = rules.categories.find(({ id }) => !Object.hasOwn(cards[seat].boxes, id));
    return cards[seat].score(id, new Hand(dice, rules.sides)).total;
  });
  const rollsFrom = remembered((kept) =>
    falls(rules.dice - kept.length, rules.sides).map(([faces, chance]) => [ascending([...kept, ...faces]), chance]),
  );

  // The highest expected total, which decides between equal chances.
  const expectedOfKeep = remembered((seat, kept, left) =>
    rollsFrom(kept).reduce((sum, [dice, chance]) => sum + chance * expectedOfRoll(seat, dice, left - 1), 0),
  );
  const expectedOfRoll = remembered((seat, dice, left) =>
    Math.max(finalTotal(seat, dice), ...(left ? keepsOf(dice) : []).map((kept) => expectedOfKeep(seat, kept, left))),
  );

  // Everybody's share of the win, once these totals are final.
  const sharesAfter = remembered((totals) => {
    if (totals.length < cards.length) {
      return sharesOfKeep(totals, [], rules.rolls + (state.savedRolls?.[totals.length] ?? 0));
    }
    const winners = totals.filter((total) => total === Math.max(...totals));
    return totals.map((total) => (total === winners[0] ? 1 / winners.length : 0));
  });
  const sharesOfBox = (totals, dice) => sharesAfter([...totals, finalTotal(totals.length, dice)]);
  const sharesOfKeep = remembered((totals, kept, left) => {
    const shares = cards.map(() => 0);
    for (const [dice, chance] of rollsFrom(kept)) {
      sharesOfRoll(totals, dice, left - 1).forEach((share, seat) => (shares[seat] += chance * share));
    }
    return shares;
  });
  const sharesOfRoll = remembered((totals, dice, left) => {
    const seat = totals.length;
    let best = { shares: sharesOfBox(totals, dice), expected: finalTotal(seat, dice) };
    for (const kept of left ? keepsOf(dice) : []) {
      const other = { shares: sharesOfKeep(totals, kept, left), expected: expectedOfKeep(seat, kept, left) };
      const gain = other.shares[seat] - best.shares[seat];
      if (gain > 1e-13 || (gain > -1e-13 && other.expected > best.expected + 1e-9)) best = other;
    }
    return best.shares;
  });

  return ({ cards, player, dice, rollsLeft }, move) => {
    const totals = cards.slice(0, player).map(({ total }) => total);
    const shares =
      move.type === 'keep' ? sharesOfKeep(totals, move.faces, rollsLeft) : sharesOfBox(totals, ascending(dice));
    return shares[player];
  };
}
