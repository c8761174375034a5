import { inColumns, plainBox, rowsOf } from './columns.js';
import { freeze, isRecord, list, oneOf, record, wholeNumber } from './data.js';
import { fail, quote, refuse } from './error.js';
import { ruleSetIds, ruleSets } from './sets.js';
import type { Category, Pattern, Rules, RulesInput } from './types.js';

export const MAX_DICE = 10;
export const MAX_SIDES = 20;
const MAX_POINTS = 10000;
const MAX_ROWS = 40;
const MAX_COLUMNS = 4;
/** For one player in a whole game. With more, the longest game could outgrow a save. */
const MAX_ROLLS = 400;
const BAD = 'bad-rules';

/** Rules that have been through here once: hot paths pass them in again and again. */
const resolved = new WeakSet<object>(Object.values(ruleSets));

const repeated = <T>(items: T[]): T | undefined => items.find((item, index) => items.indexOf(item) < index);

function checkPattern(what: string, input: unknown): Pattern {
  const keys = { any: [], 'all-alike': [], face: ['face'], groups: ['sizes'], run: ['length', 'from'] };
  const types = Object.keys(keys) as Pattern['type'][];
  const type = oneOf(BAD, `${what}.type`, (input as Partial<Pattern> | undefined)?.type, types);
  const given = record(BAD, what, input, ['type', ...keys[type]]);
  const pattern: Record<string, unknown> = { type };
  for (const key of keys[type]) {
    const value = given[key];
    const check = (n: unknown): number =>
      wholeNumber(BAD, `${what}.${key}`, n, 1, /face|from/.test(key) ? MAX_SIDES : MAX_DICE);
    if (key === 'sizes') pattern[key] = list(BAD, `${what}.${key}`, value, 1, MAX_DICE).map(check);
    else if (key !== 'from' || value !== undefined) pattern[key] = check(value);
  }
  return pattern as Pattern;
}

function checkCategory(what: string, input: unknown, known: readonly Category[]): Category {
  if (!isRecord(input)) {
    const ids = known.map(({ id }) => id);
    return known[ids.indexOf(oneOf(BAD, what, input, ids))];
  }
  const keys = ['id', 'label', 'section', 'pattern', 'score', 'wild'];
  const { id, label, section, pattern, score, wild } = record(BAD, what, input, keys);
  // The id becomes a CSS part name, so it can hold no space, comma or colon.
  if (typeof id !== 'string' || !/^\p{L}[\p{L}\p{M}\d_-]{0,59}$/u.test(id)) {
    refuse(BAD, `${what}.id`, 'a word like "two-triples"', id);
  }
  if (typeof label !== 'string' || !label.trim() || label.length > 200) {
    refuse(BAD, `${what}.label`, 'text of 1 to 200 characters', label);
  }
  return {
    id,
    label,
    section: oneOf(BAD, `${what}.section`, section, ['upper', 'lower'] as const),
    pattern: checkPattern(`${what}.pattern`, pattern),
    score:
      score === 'all' || score === 'matched'
        ? score
        : wholeNumber(BAD, `${what}.score, unless "all" or "matched",`, score, 0, MAX_POINTS),
    ...(wild !== undefined && { wild: oneOf(BAD, `${what}.wild`, wild, [true, false]) }),
  };
}

/** Resolved rules list a box once for each column. Those copies stand for one box, so that such rules resolve again. */
function withoutCopies(input: unknown): unknown {
  if (!Array.isArray(input) || input.length > MAX_ROWS * MAX_COLUMNS) return input;
  const seen = new Set<string>();
  return [...input].flatMap((box: Category, index) => {
    if (!isRecord(box) || box.row === undefined) return [box];
    const row = checkCategory(`categories[${index}]`, plainBox(box), []);
    const text = JSON.stringify(row);
    if (seen.has(text)) return [];
    seen.add(text);
    return [row];
  });
}

function checkRows(input: unknown, base: Rules): Category[] {
  const known = rowsOf(base);
  const rows = list(BAD, 'categories', withoutCopies(input), 1, MAX_ROWS).map((category, index) =>
    checkCategory(`categories[${index}]`, category, known),
  );
  const twice = repeated(rows.map(({ id }) => id));
  return twice ? fail(BAD, `categories has ${quote(twice)} twice. Give each box its own id.`) : rows;
}

function checkColumns(input: unknown = null): number[] | null {
  if (input === null) return null;
  const columns = list(BAD, 'columns', input, 1, MAX_COLUMNS).map((multiplier, index) =>
    wholeNumber(BAD, `columns[${index}]`, multiplier, 1, 100),
  );
  const twice = repeated(columns);
  return twice ? fail(BAD, `columns has ${twice} twice. Give each column its own multiplier.`) : columns;
}

function checkBonus(input: unknown): Rules['upperBonus'] {
  if (input === null) return null;
  const { threshold, points } = record(BAD, 'upperBonus', input, ['threshold', 'points']);
  return {
    threshold: wholeNumber(BAD, 'upperBonus.threshold', threshold, 0, MAX_POINTS),
    points: wholeNumber(BAD, 'upperBonus.points', points, 0, MAX_POINTS),
  };
}

/** Checks a rule set's id or house rules, and fills in what is left out. Throws `bad-rules`. */
export function resolveRules(input: unknown = 'simple'): Rules {
  if (!isRecord(input)) return ruleSets[oneOf(BAD, 'rules', input, ruleSetIds)];
  if (resolved.has(input)) return input as unknown as Rules;

  const base = ruleSets[oneOf(BAD, 'extends', input.extends, ruleSetIds)];
  record(BAD, 'house rules', input, [...Object.keys(ruleSets.simple), 'saveRolls', 'columns']);
  const given = (key: keyof Rules): unknown => (input[key] === undefined ? base[key] : input[key]);
  const number = (key: keyof Rules, min: number, max: number): number => wholeNumber(BAD, key, given(key), min, max);
  const saveRolls = given('saveRolls') !== undefined && oneOf(BAD, 'saveRolls', given('saveRolls'), [true, false]);
  const columns = checkColumns(given('columns'));
  const rules: Rules = {
    ...base,
    dice: number('dice', 1, MAX_DICE),
    sides: number('sides', 2, MAX_SIDES),
    rolls: number('rolls', 1, 10),
    upperBonus: checkBonus(given('upperBonus')),
    extraYahtzeeBonus: number('extraYahtzeeBonus', 0, MAX_POINTS),
    joker: oneOf(BAD, 'joker', given('joker'), ['forced', 'free', 'none'] as const),
    categories: inColumns(checkRows(given('categories'), base), columns),
    // Statistics are filed under a hash of the rules' text, so these two keys are written only where they matter.
    ...((saveRolls || base.saveRolls) && { saveRolls }),
    ...((columns || base.columns) && { columns }),
  };
  const { categories, rolls } = rules;
  if (categories.length * rolls > MAX_ROLLS) {
    fail(BAD, `${categories.length} boxes of ${rolls} rolls make over ${MAX_ROLLS} rolls. Use fewer columns or rolls.`);
  }

  if (JSON.stringify(rules) === JSON.stringify(base)) return base;
  const house = freeze<Rules>({ ...rules, id: 'house' });
  resolved.add(house);
  return house;
}

/** The box with this id. Throws `unknown-category`. */
export function findCategory({ categories }: Rules, id: unknown): Category {
  const ids = categories.map((category) => category.id);
  return categories[ids.indexOf(oneOf('unknown-category', 'The category', id, ids))];
}

/** The shortest input that resolves to these rules. */
export const rulesToJSON = (rules: Rules): RulesInput =>
  rules.id === 'house' ? { ...rules, categories: rowsOf(rules) } : rules.id;
