// A solver written to be plainly right. It asks the engine's Scorecard what happens, counts every way the dice can
// fall, and shares nothing with src/solver. It is only quick enough for the last few turns.
import { Hand, Scorecard } from '../../src/engine/index.js';
import { optionsFor } from '../../src/rules/options.js';

const ascending = (faces) => [...faces].sort();

function remember(work, nameOf = (value) => value) {
  const known = new Map();
  return (value) => {
    const name = nameOf(value);
    return known.get(name) ?? known.set(name, work(value)).get(name);
  };
}

/** The chance of each roll, as a Map from its faces as text, when these faces are kept. */
const rollsAfter = remember((kept: string) => {
  const chances = new Map();
  const throws = 6 ** (5 - kept.length);
  for (let number = 0; number < throws; number++) {
    const thrown = Array.from({ length: 5 - kept.length }, (_, die) => (Math.floor(number / 6 ** die) % 6) + 1);
    const roll = ascending([...kept, ...thrown]).join('');
    chances.set(roll, (chances.get(roll) ?? 0) + 1 / throws);
  }
  return chances;
});

/** Every way to keep some but not all of the dice. */
const keepsOf = remember((roll: string) => [
  ...new Set(Array.from({ length: 31 }, (_, bits) => [...roll].filter((_, die) => bits & (1 << die)).join(''))),
]);

/** A Map from `keep 116` or `score chance` to the expected final total, for the player in turn. */
export function referenceMoves(engine) {
  const { rules, state } = engine;

  const turnOf = (card) => {
    const scores = remember((roll: string) => {
      const faces = [...roll].map(Number);
      return Object.keys(optionsFor(rules, card.boxes, faces)).map((box) => {
        const next = card.score(box, Hand.of(faces));
        return [`score ${box}`, next.total + stillToCome(next)];
      });
    });
    const moves = (roll, rollsLeft) => [
      ...scores(roll),
      ...(rollsLeft ? keepsOf(roll).map((kept) => [`keep ${kept}`, keepWith(rollsLeft)(kept)]) : []),
    ];
    const bestWith = remember((rollsLeft) =>
      remember((roll) => Math.max(...moves(roll, rollsLeft).map(([, value]) => value))),
    );
    const keepWith = remember((rollsLeft) =>
      remember((kept) => {
        const best = bestWith(rollsLeft - 1);
        let value = 0;
        for (const [roll, chance] of rollsAfter(kept)) value += chance * best(roll);
        return value;
      }),
    );
    return { moves, keepWith };
  };

  const stillToCome = remember(
    (card) =>
      Object.keys(card.boxes).length === rules.categories.length
        ? 0
        : turnOf(card).keepWith(rules.rolls)('') - card.total,
    ({ boxes, upperSubtotal }) =>
      [
        ascending(Object.keys(boxes)),
        Math.min(upperSubtotal, rules.upperBonus?.threshold ?? 0),
        boxes.yahtzee > 0,
      ].join(),
  );

  const cards = engine.players.map(() => new Scorecard(rules));
  let [turn, dice] = [0, []];
  for (const move of engine.toJSON().moves) {
    dice = move.faces ?? dice;
    if (move.type !== 'score') continue;
    const seat = turn++ % cards.length;
    cards[seat] = cards[seat].score(move.category, Hand.of(dice));
  }
  return new Map(turnOf(cards[state.player]).moves(ascending(state.dice).join(''), state.rollsLeft));
}
