// Finds boxes by the names that people type: "Three of a Kind", "3 of a kind", "3k", "sm straight", "1s".
import type { Category, Pattern } from 'yahtzee-elements/engine';

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const FACE_NAMES = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
const GROUP_NAMES: Record<number, string[]> = { 2: ['pair'], 3: ['trips', 'triple'], 4: ['quads'] };
const ALL_ALIKE_NAMES = ['yahtzee', 'yahtzy', 'yatzee', 'yatzy', 'yacht'];

/** Short forms that aren't simply the start of their word. */
const SYNONYMS = new Map(
  Object.entries({
    small: ['sml', 'little', 'short', 'low'],
    large: ['lg', 'lge', 'lrg', 'big', 'long', 'high'],
    straight: ['strt', 'strait', 'run'],
    kind: ['oak', 'ok', 'x'],
  }).flatMap(([word, forms]) => forms.map((form) => [form, word])),
);

/** Runs of letters and runs of digits, so that "3k" is two words and punctuation doesn't count. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+|\d+/gu) ?? [];

const ofAKind = (count: number): string[] => [`${count} of a kind`, `${NUMBER_WORDS[count - 1]} of a kind`];

/** What people call a box that asks this of the dice, whatever its label. */
function namesOfPattern(pattern: Pattern, dice: number): string[] {
  if (pattern.type === 'face') {
    return [`${pattern.face}s`, FACE_NAMES[pattern.face - 1] ?? '', pattern.face === 1 ? 'aces' : ''];
  }
  if (pattern.type === 'all-alike') return [...ALL_ALIKE_NAMES, ...ofAKind(dice)];
  if (pattern.type !== 'groups' || pattern.sizes.length > 1) return [];
  return [...ofAKind(pattern.sizes[0]), ...(GROUP_NAMES[pattern.sizes[0]] ?? [])];
}

/** A box's other names: its label with digits for number words, its initials, and those of its pattern. */
function nicknamesOf({ label, pattern }: Category, dice: number): string[][] {
  const words = wordsOf(label);
  const withDigits = words.map((word) => (NUMBER_WORDS.includes(word) ? `${NUMBER_WORDS.indexOf(word) + 1}` : word));
  const initials = words.length === 2 ? [[words[0][0] + words[1][0]]] : [];
  return [withDigits, ...initials, ...namesOfPattern(pattern, dice).map(wordsOf)].filter((name) => name.length);
}

/** A number must be typed whole, and a word may be cut short. */
const abbreviates = (typed: string, word: string): boolean =>
  /\d/.test(typed) ? typed === word : word.startsWith(typed) || SYNONYMS.get(typed) === word;

/** Whether the typed words abbreviate some of the name's words, in order. */
function isWithin(typed: string[], name: string[]): boolean {
  let matched = 0;
  for (const word of name) if (matched < typed.length && abbreviates(typed[matched], word)) matched++;
  return matched === typed.length;
}

/** The boxes that fit the text best, whatever their columns. */
function boxesFitting(text: string, boxes: readonly Category[], dice: number): Category[] {
  const typed = wordsOf(text);
  if (!typed.length) return [];
  // A number alone is always a place on the card: "3" is the third box, and never "3 of a kind".
  if (typed.every((word) => /\d/.test(word))) {
    return boxes.filter((_, index) => /^#?\d+\.?$/.test(text) && index + 1 === Number(typed[0]));
  }

  const isSame = (name: string[]): boolean => name.join('') === typed.join('');
  const isStartOf = (name: string[]): boolean => abbreviates(typed[0], name[0] ?? '') && isWithin(typed, name);
  const bestFirst: ((box: Category) => boolean)[] = [
    ({ label }) => isSame(wordsOf(label)),
    (box) => [wordsOf(box.row ?? box.id), ...nicknamesOf(box, dice)].some(isSame),
    ({ label }) => isStartOf(wordsOf(label)),
    (box) => nicknamesOf(box, dice).some(isStartOf),
    ({ label }) => isWithin(typed, wordsOf(label)),
  ];
  return bestFirst.map((fits) => boxes.filter(fits)).find((found) => found.length) ?? [];
}

/** The boxes that fit the text best: one if it is clear, and none if it names no box. "Fours x2" names a column too. */
export function boxesNamed(text: string, boxes: readonly Category[], dice: number): Category[] {
  const [, name, column] = (boxes[0].multiplier && /^(.*?\p{L}.*?)(?: *[x×*] *| +)(\d+)$/u.exec(text)) || [];
  if (!column) return boxesFitting(text, boxes, dice);
  return boxesFitting(name, boxes, dice).filter(({ multiplier }) => multiplier === Number(column));
}

/** A box's label, with its column if it has one. */
export const nameOfBox = ({ label, multiplier }: Category): string => (multiplier ? `${label} x${multiplier}` : label);
