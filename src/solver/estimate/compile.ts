import { columnsOf, yahtzeeBoxes } from '../../rules/columns.js';
import { has, times } from '../../rules/data.js';
import { extraBonusFor, extraBonusIn, optionsFor } from '../../rules/options.js';
import type { Boxes, Category, Rules } from '../../rules/types.js';
import type { Task } from '../in-slices.js';
import { listKeeps } from '../keeps.js';
import { describeBoxes } from './describe.js';
import type { Entry, Offers, Plan } from './plan.js';

/** The most saved rolls worth telling apart: what eight turns can save. Good play seldom hoards more. */
export const mostSavedIn = ({ saveRolls, rolls, categories }: Rules): number =>
  saveRolls ? Math.min((rolls - 1) * Math.min(8, categories.length - 1), 32) : 0;

/** Turns rules into a plan. All that it knows of points and of allowed boxes is from the engine's own code. */
export function* compilePlan(rules: Rules): Task<Plan> {
  const { dice, sides, rolls, categories, upperBonus, joker, extraYahtzeeBonus } = rules;
  const keeps = yield* listKeeps(rules);
  const indexesOf = (some: readonly Category[]): number[] => some.map((box) => categories.indexOf(box));
  const upper = categories.filter(({ section }) => section === 'upper');
  const lower = categories.filter(({ section }) => section === 'lower');
  const yahtzees = joker !== 'none' || extraYahtzeeBonus ? yahtzeeBoxes(rules) : [];
  const columns = columnsOf(rules);
  const bonuses = (upperBonus?.points ? columns : []).map(({ multiplier, categories }) => ({
    threshold: upperBonus!.threshold * multiplier,
    points: upperBonus!.points * multiplier,
    multiplier,
    boxes: indexesOf(categories.filter((box) => upper.includes(box))),
  }));
  const bonusOf = categories.map((_, box) => bonuses.findIndex(({ boxes }) => boxes.includes(box)));

  const entries: Entry[] = [];
  const entriesOf = categories.map((): number[] => []);
  /** The index of the entry that these points make in a box. It is added if it is new. */
  function entryFor(box: number, points: number): number {
    const gain = bonusOf[box] < 0 ? 0 : points;
    const forfeits = !points && yahtzees.includes(categories[box]);
    const known = entriesOf[box].find((at) => entries[at].gain === gain && entries[at].forfeits === forfeits);
    if (known !== undefined) return known;
    entriesOf[box].push(entries.length);
    return entries.push({ box, gain, forfeits }) - 1;
  }
  categories.forEach((_, box) => entryFor(box, 0));

  const offers: Offers[] = [];
  function addOffers(written: Boxes, faces: number[]): void {
    const options = optionsFor(rules, written, faces);
    const extra = extraBonusFor(rules, written, faces);
    const points = categories.map(({ id }) => (has(options, id) ? options[id] : -Infinity));
    offers.push({
      entries: points.map((scored, box) => entryFor(box, Math.max(scored, 0))),
      points: points.map((scored, box) => scored + extraBonusIn(categories[box], scored, extra)),
    });
  }
  for (let roll = 0; roll < keeps.rollCount; roll++) {
    addOffers({}, keeps.faces[roll]);
    yield;
  }

  // Cards differ to a joker only in whether its own boxes and the lower ones are written, and whether the `yahtzee`
  // boxes hold points. So the emptiest card of each kind answers for the rest, in the order that `offersFor` expects.
  const jokers = times(yahtzees.length && sides, (index) => {
    const faces = times(dice, () => index + 1);
    const own = upper.filter(({ pattern }) => pattern.type === 'face' && pattern.face === faces[0]);
    for (const written of [[], own, [...own, ...lower]]) {
      for (const points of [1, 0]) {
        addOffers(Object.fromEntries([...yahtzees, ...written].map(({ id }) => [id, points])), faces);
      }
    }
    return {
      roll: keeps.faces.findIndex((set) => set[0] === faces[0] && set.at(-1) === faces[0]),
      own: indexesOf(own),
    };
  });

  const traits = yield* describeBoxes(rules, keeps, offers, entries);
  return {
    sides,
    rolls,
    mostSaved: mostSavedIn(rules),
    keeps,
    boxes: categories.map((category, box) => ({
      lower: lower.includes(category),
      bonus: bonusOf[box],
      entries: entriesOf[box],
      ...traits[box],
    })),
    height: columns[0].categories.length,
    bonuses,
    entries,
    yahtzees: indexesOf(yahtzees),
    jokers,
    offers,
  };
}
