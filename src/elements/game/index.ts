import { define } from '../common/element.js';
import '../die/index.js';
import '../scorecard/index.js';
import type { YahtzeeEventMap } from './events.js';
import { YahtzeeGame } from './game.js';

define('yahtzee-game', YahtzeeGame);

export type { YahtzeeAction, YahtzeeEvent, YahtzeeEventMap } from './events.js';
export type { YahtzeeData } from '../backup/types.js';
export { YahtzeeGame };

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-game': YahtzeeGame;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends YahtzeeEventMap {}
}
