// Hidden sample games, light and dark, that always have a held die, a written box, a hint and two players. The builder
// measures them, since the preview may be in any state.
import type { YahtzeeGame } from 'yahtzee-elements';
import { YahtzeeEngine } from 'yahtzee-elements/engine';
import { parseColour, toHex } from './colour.js';
import { findContrastProblems, type ContrastProblem } from './contrast.js';
import type { Scheme } from './design.js';
import { colourFields, sizeFields, type ColourField } from './fields.js';
import { backgroundOf, descendantsOf, isPart, layersOf } from './parts.js';

export type SingleScheme = Exclude<Scheme, 'light dark'>;

/** What the design comes to once it is drawn. */
export interface Measurements {
  /** Each colour field's colour in use, as `#rrggbb` by custom property. */
  colours: Map<string, string>;
  /** Each size field's number in use, by custom property. */
  sizes: Map<string, number>;
  problems: (ContrastProblem & { scheme: SingleScheme })[];
}

/** What a colour field shows until its part is drawn. */
const UNKNOWN_COLOUR = '#808080';

function sampleEngine(rolls: number): YahtzeeEngine {
  const engine = new YahtzeeEngine({
    // So few boxes that the coach has its answer at once.
    rules: { extends: 'simple', categories: ['ones', 'twos', 'sixes', 'chance'] },
    players: ['A', 'B'],
    roller: ({ index }) => [6, 6, 6, 1, 3][index],
  });
  while (engine.state.round === 1) {
    engine.roll();
    engine.score('ones');
  }
  engine.roll();
  engine.hold(0);
  for (let roll = 1; roll < rolls; roll++) engine.roll({ keepHolds: true });
  return engine;
}

/** Adds a game whose hint rings dice, and one whose hint rings a box. */
function addSamples(scheme: SingleScheme): YahtzeeGame[] {
  return [1, 3].map((rolls) => {
    const game = document.createElement('yahtzee-game');
    game.noStorage = true;
    game.hidden = true;
    game.coach = 'always';
    game.runningTotals = true;
    game.engine = sampleEngine(rolls);
    game.style.colorScheme = scheme;
    return document.body.appendChild(game);
  });
}

const samples = { light: addSamples('light'), dark: addSamples('dark') };

/** Resolves once the hints show. If the solver can't load they never do, and the rest is measured without them. */
export async function whenSamplesShowHints(): Promise<void> {
  const showsHint = (game: YahtzeeGame): boolean => descendantsOf(game).some((each) => isPart(each, 'hint-mark'));
  for (let tries = 0; tries < 100 && !Object.values(samples).flat().every(showsHint); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

function colourInUse(elements: Element[], { part, style }: ColourField): string {
  // The last, because the first die is held.
  const element = elements.findLast((each) => isPart(each, part));
  if (!element) return UNKNOWN_COLOUR;
  if (style === 'backgroundColor') return toHex(backgroundOf(layersOf(element)));
  return toHex(parseColour(getComputedStyle(element)[style]));
}

/** Reads colours and sizes in the scheme that is on show, and checks contrast in each scheme that the design allows. */
export function measureSamples(allowed: Scheme, preferred: SingleScheme): Measurements {
  const checked: SingleScheme[] = allowed === 'light dark' ? ['light', 'dark'] : [allowed];
  const shown = samples[allowed === 'light dark' ? preferred : allowed];
  const elements = shown.flatMap(descendantsOf);
  const style = getComputedStyle(shown[0]);
  return {
    colours: new Map(colourFields.map((field) => [field.property, colourInUse(elements, field)])),
    sizes: new Map(
      sizeFields.map(({ property, initial }) => [
        property,
        parseFloat(style.getPropertyValue(property) || `${initial}`),
      ]),
    ),
    problems: checked.flatMap((scheme) =>
      findContrastProblems(samples[scheme]).map((problem) => ({ ...problem, scheme })),
    ),
  };
}
