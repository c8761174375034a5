// The demo's one way into a game's shadow roots. The browser has no call that gives the computed style of a `::part()`,
// so this looks for the parts by their public names, at any depth.
import { blend, parseColour, type Colour } from './colour.js';

/** Every element under one, those in shadow roots included. */
export const descendantsOf = (element: Element): Element[] =>
  [...(element.shadowRoot?.children ?? []), ...element.children].flatMap((child) => [child, ...descendantsOf(child)]);

/** The element that this one is drawn inside. */
function parentOf({ assignedSlot, parentElement, parentNode }: Element): Element | null {
  return assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : parentElement);
}

/** An element and those that it is drawn inside, from the inside out, as far as the game. */
export const layersOf = (element: Element | null): Element[] =>
  !element || element.localName === 'yahtzee-game' ? [] : [element, ...layersOf(parentOf(element))];

/** Whether the element has all these part names, which are separated by spaces as in `::part()`. */
export const isPart = (element: Element, names: string): boolean =>
  names.split(' ').every((name) => element.part.contains(name));

const WHITE: Colour = [255, 255, 255, 1];

/** The colour that the backgrounds of these layers come to, with what shows through them. */
export const backgroundOf = (layers: Element[]): Colour =>
  layers.reduceRight((below, layer) => blend(parseColour(getComputedStyle(layer).backgroundColor), below), WHITE);
