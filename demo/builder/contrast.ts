// Finds what is hard to see in a rendered game, by WCAG 2.2 AA.
import { blend, contrastRatio, parseColour, toHex } from './colour.js';
import { backgroundOf, descendantsOf, isPart, layersOf } from './parts.js';

/** Something whose colour is too close to its background's. Both are `#rrggbb`. */
export interface ContrastProblem {
  name: string;
  ratio: number;
  requiredRatio: number;
  colour: string;
  background: string;
}

/** Text, a pip or a ring, with the elements that it is drawn on. */
interface Foreground {
  name: string;
  cssColour: string;
  behind: Element[];
  requiredRatio: number;
}

const TEXT_RATIO = 4.5;
const GRAPHICS_RATIO = 3;

/** What to call text, by the nearest of these parts. */
const TEXT_NAMES = Object.entries({
  heading: 'The heading',
  tray: 'Text on the tray',
  'roll-button': 'The roll button',
  'undo-button': 'The lesser buttons',
  'hint-button': 'The lesser buttons',
  message: 'Messages',
  'player-current': 'The player in turn',
  player: 'The other players',
  category: 'Categories',
  box: 'Written scores',
  total: 'Totals',
  section: 'Lesser text on the card',
});

const hasText = (element: Element): boolean =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/** What an element draws that must be seen, if anything. */
function foregroundOf(element: Element): Foreground | undefined {
  const layers = layersOf(element);
  const isInside = (part: string): boolean => layers.some((layer) => isPart(layer, part));
  const style = getComputedStyle(element);

  if (isPart(element, 'pip')) {
    const name = isInside('die-held') ? 'Pips on held dice' : 'Pips';
    return { name, cssColour: style.backgroundColor, behind: layers.slice(1), requiredRatio: GRAPHICS_RATIO };
  }
  if (isPart(element, 'hint-mark')) {
    // The ring is drawn around its die or category, and so on whatever is behind that.
    const ringed = layers.findIndex((layer) => isPart(layer, 'die') || isPart(layer, 'category'));
    const name = isInside('tray') ? 'The hint’s ring on dice' : 'The hint’s ring on the card';
    return { name, cssColour: style.borderTopColor, behind: layers.slice(ringed + 1), requiredRatio: GRAPHICS_RATIO };
  }
  if (!hasText(element)) return undefined;
  const [nearest] = layers.flatMap((layer) => TEXT_NAMES.filter(([part]) => isPart(layer, part)));
  return nearest && { name: nearest[1], cssColour: style.color, behind: layers, requiredRatio: TEXT_RATIO };
}

/** The worst pair of colours under each name that falls short, worst first. Patterns over a background don't count. */
export function findContrastProblems(games: Element[]): ContrastProblem[] {
  const foregrounds = games.flatMap(descendantsOf).flatMap((element) => foregroundOf(element) ?? []);
  const worst = new Map<string, ContrastProblem>();
  for (const { name, cssColour, behind, requiredRatio } of foregrounds) {
    const background = backgroundOf(behind);
    const colour = blend(parseColour(cssColour), background);
    const ratio = contrastRatio(colour, background);
    if (ratio < (worst.get(name)?.ratio ?? requiredRatio)) {
      worst.set(name, { name, ratio, requiredRatio, colour: toHex(colour), background: toHex(background) });
    }
  }
  return [...worst.values()].sort((a, b) => a.ratio - b.ratio);
}
