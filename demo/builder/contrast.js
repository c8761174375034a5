// Finds what is hard to see in a rendered game, by WCAG 2.2 AA: 4.5 to 1 for text, and 3 to 1 for pips and rings.
import { contrast, hex, over, parse } from './colour.js';
import { ancestry, backgroundOf, descendants, hasRing } from './specimen.js';

/** What to call text, by the nearest of these parts. */
const NAMES = {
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
};

const hasText = (element) =>
  [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

/** What an element draws that must be seen, as [name, colour, the element behind it, the least ratio]. */
function marksOf(element) {
  const layers = ancestry(element);
  const style = getComputedStyle(element);
  if (element.part.contains('pip')) {
    return [[layers[1].part.contains('die-held') ? 'Pips on held dice' : 'Pips', style.backgroundColor, layers[1], 3]];
  }
  if (hasRing(element)) {
    const name = layers[1].part.contains('die') ? 'The hint’s ring on dice' : 'The hint’s ring on the card';
    return [[name, style.borderTopColor, layers[2], 3]];
  }
  const part = layers.map((layer) => Object.keys(NAMES).find((name) => layer.part.contains(name))).find(Boolean);
  return part && hasText(element) ? [[NAMES[part], style.color, element, 4.5]] : [];
}

/** The worst pair of colours under each name that falls short, worst first. Patterns over a background don't count. */
export function poorContrast(games) {
  const worst = new Map();
  for (const [name, css, behind, least] of games.flatMap(descendants).flatMap(marksOf)) {
    const background = backgroundOf(behind);
    const colour = over(parse(css), background);
    const ratio = contrast(colour, background);
    if (ratio < (worst.get(name)?.ratio ?? least)) {
      worst.set(name, { name, ratio, least, colour: hex(colour), background: hex(background) });
    }
  }
  return [...worst.values()].sort((a, b) => a.ratio - b.ratio);
}
