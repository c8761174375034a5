// Hidden games, one light and one dark, that always have a held die, a written box, a hint and two players. The builder
// reads colours from them, since the preview may be in any state.
import { YahtzeeEngine } from 'yahtzee-elements/engine';
import { hex, over, parse } from './colour.js';

/** Every element under one, shadow roots included. */
export const descendants = (element) =>
  [...(element.shadowRoot ?? element).children].flatMap((child) => [child, ...descendants(child)]);

/** An element and those around it, from the inside out, as far as the game. */
export const ancestry = (element) =>
  element.localName === 'yahtzee-game' ? [] : [element, ...ancestry(element.parentElement ?? element.parentNode.host)];

export const hasRing = (element) => element.part.contains('hint-mark');

/** The colour that an element's background comes to, with what shows through it. */
export const backgroundOf = (element) =>
  ancestry(element).reduceRight(
    (below, layer) => over(parse(getComputedStyle(layer).backgroundColor), below),
    [255, 255, 255, 1],
  );

function position(rolls) {
  const engine = new YahtzeeEngine({
    // So few boxes that the coach has its answer at once.
    rules: { extends: 'simple', categories: ['ones', 'twos', 'sixes', 'chance'] },
    players: ['A', 'B'],
    roller: ({ index }) => [6, 6, 6, 1, 3][index],
  });
  for (const box of ['ones', 'ones']) {
    engine.roll();
    engine.score(box);
  }
  engine.roll();
  engine.hold(0);
  for (let roll = 1; roll < rolls; roll++) engine.roll({ keepHolds: true });
  return engine;
}

/** For each scheme, a game whose hint rings dice and one whose hint rings a box. */
export const specimens = Object.fromEntries(
  ['light', 'dark'].map((scheme) => [
    scheme,
    [1, 3].map((rolls) => {
      const game = document.createElement('yahtzee-game');
      Object.assign(game, { hidden: true, coach: 'always', runningTotals: true, engine: position(rolls) });
      game.style.colorScheme = scheme;
      return document.body.appendChild(game);
    }),
  ]),
);

/** Resolves once the hints show. If the solver can't load they never do, and the rest is checked without them. */
export async function hinted() {
  const games = Object.values(specimens).flat();
  for (let tries = 0; tries < 100 && !games.every((game) => descendants(game).some(hasRing)); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** The present value of each of these colour fields, as `#rrggbb` by property. */
export function renderedColours(scheme, fields) {
  const elements = specimens[scheme].flatMap(descendants);
  const entries = fields.map(({ property, part, style }) => {
    const found = elements.filter((element) => element.part.contains(part));
    // The last die isn't held, and Twos is open with nothing to score, which gives it a plain line.
    const element = found.findLast((each) => part !== 'category' || each.part.contains('twos'));
    if (!element) return [property, '#808080'];
    const colour = style === 'backgroundColor' ? backgroundOf(element) : parse(getComputedStyle(element)[style]);
    return [property, hex(colour)];
  });
  return Object.fromEntries(entries);
}
