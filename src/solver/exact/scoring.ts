import { has, times } from '../../rules/data.js';
import { optionsFor } from '../../rules/options.js';
import { countFace, points as pointsIn } from '../../rules/patterns.js';
import type { Boxes, Category, Rules } from '../../rules/types.js';
import type { Task } from '../in-slices.js';
import { ROLLS } from './keeps.js';
import type { Outcome, Scoring } from './plan.js';
import { MAX_SOURCES, packRuns, type Step } from './steps.js';

/** A box as the solver knows it. */
export interface Box {
  readonly id: string;
  readonly bit: number;
  /** Its outcomes' indexes, by their points. */
  readonly outcomes: Map<number, number>;
  /** The points of each roll that is no joker. */
  byRoll: number[];
}

/**
 * Where only the count of one face matters, it asks once for each count. With a call for every roll of every box, V8
 * would optimise `points`, and spend longer on that than on all the calls.
 */
function pointsByRoll(category: Category, rolls: number[][]): number[] {
  const { pattern, score } = category;
  if (pattern.type !== 'face' || score === 'all') return rolls.map((faces) => pointsIn(category, faces));
  const byCount: number[] = [];
  return rolls.map((faces) => (byCount[countFace(faces, pattern.face)] ??= pointsIn(category, faces)));
}

/** Turns rules into steps with no branches. All that it knows of points and of allowed boxes is from `rules/`. */
export function* compileScoring(rules: Rules, keeps: number[][]): Task<[Scoring, Box[]]> {
  const { categories, joker, extraYahtzeeBonus } = rules;
  const isYahtzee = ({ id }: Category): boolean => id === 'yahtzee' && (joker !== 'none' || extraYahtzeeBonus > 0);
  const isLower = ({ section }: Category): boolean => section === 'lower';
  const isPlain = (category: Category): boolean => isLower(category) && !isYahtzee(category);
  const keyed = categories.filter((category) => !isPlain(category));
  const ordered = [...keyed, ...categories.filter(isPlain)];
  const flag = 1 << keyed.length;
  const boxes = ordered.map(({ id }, index): Box => ({
    id,
    bit: (index < keyed.length ? 1 : 2) << index,
    outcomes: new Map(),
    byRoll: [],
  }));
  const bitsOf = (test: (category: Category) => boolean): number =>
    boxes.reduce((bits, { bit }, index) => (test(ordered[index]) ? bits | bit : bits), 0);
  const yahtzee = bitsOf(isYahtzee);
  const lower = bitsOf(isLower);

  const ask = (written: number, roll: number): Boxes =>
    optionsFor(
      rules,
      Object.fromEntries(boxes.filter(({ bit }) => bit & written).map(({ id }) => [id, 0])),
      keeps[roll],
    );
  // Cards differ to a joker only in whether `yahtzee`, its own boxes and the lower ones are written, so the emptiest
  // card of each kind answers for the rest. With no joker, the empty card answers for all.
  const jokers = times(6, (roll) => {
    const own = bitsOf((box) => !isLower(box) && box.pattern.type === 'face' && box.pattern.face === roll + 1);
    const cards = [0, yahtzee, yahtzee | own, yahtzee | own | lower];
    return { own, options: cards.map((card) => ask(joker === 'none' || !yahtzee ? 0 : card, roll)) };
  });

  const outcomes: Outcome[] = [];
  const jokerOptions = jokers.flatMap(({ options }) => options);
  const rolls = keeps.slice(0, ROLLS);
  for (const [index, box] of boxes.entries()) {
    const { id, bit } = box;
    const byRoll = (box.byRoll = pointsByRoll(ordered[index], rolls));
    for (const points of new Set(
      [0].concat(
        byRoll,
        jokerOptions.map((options) => (has(options, id) ? options[id] : 0)),
      ),
    )) {
      const marks = bit === yahtzee && points && extraYahtzeeBonus ? bit | flag : bit;
      box.outcomes.set(points, outcomes.push({ marks, points, gain: bit & lower ? 0 : points }) - 1);
    }
    yield;
  }

  // By depth: a step needs only shallower ones, so within a depth they can be sorted into long runs.
  const steps: Step[][] = [];
  const depths: number[] = [];
  const known = new Map<string, number>();
  let rowCount = ROLLS + outcomes.length;
  /** A row with the best of these rows. Many rolls ask for the same, and share it. */
  const bestOf = (rows: number[]): number => {
    if (rows.length < 2) return rows[0] ?? 0; // Only a full card has none, and it gets no turn.
    if (rows.length > MAX_SOURCES) return bestOf([bestOf(rows.splice(0, MAX_SOURCES)), ...rows]);
    const name = rows.join();
    if (!known.has(name)) {
      const depth = Math.max(...rows.map((row) => depths[row] ?? 0));
      (steps[depth] ??= []).push([rowCount, ...rows]);
      depths[rowCount] = depth + 1;
      known.set(name, rowCount++);
    }
    return known.get(name)!;
  };
  const rowOf = (box: Box, points: number): number => ROLLS + box.outcomes.get(points)!;
  const jokerRows = jokers.map(({ own, options }) => ({
    own,
    rows: options.map((allowed) =>
      bestOf(boxes.filter(({ id }) => has(allowed, id)).map((box) => rowOf(box, allowed[box.id]))),
    ),
  }));
  // Points never do harm, so any roll may be offered the best zero, even in a box where it would score.
  const zero = bestOf(boxes.map((box) => rowOf(box, 0)));
  // Within three faces' boxes, or within the lower ones, few rolls differ.
  const groups = [boxes.slice(0, 3), boxes.slice(3, 6), boxes.slice(6)];
  const rollSteps: Step[] = [];
  for (let roll = 6; roll < ROLLS; roll++) {
    const rows = groups.map((group, index) => {
      const scored = group.filter(({ byRoll }) => byRoll[roll]).map((box) => rowOf(box, box.byRoll[roll]));
      return bestOf(index && scored.length ? scored : [zero, ...scored]);
    });
    yield void rollSteps.push([roll, ...rows]);
  }

  const shared = steps.flatMap((level) => level.sort((a, b) => a.length - b.length));
  const places: number[] = [];
  shared.forEach(([row], index) => (places[row] = ROLLS + outcomes.length + index));
  const renumber = (rows: number[]): number[] => rows.map((row) => places[row] ?? row);

  return [
    {
      keyBits: keyed.length + 1,
      allPlain: (1 << (boxes.length - keyed.length)) - 1,
      outcomes,
      scoring: packRuns([...shared, ...rollSteps].map(renumber)),
      rowCount: Math.max(rowCount, keeps.length),
      yahtzee,
      lower,
      jokers: jokerRows.map(({ own, rows }) => ({ own, rows: renumber(rows) })),
    },
    boxes,
  ];
}
