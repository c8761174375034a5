// Registers <yahtzee-game>. This is the one place where the element meets its features.
import './elements/die/index.js';
import { YahtzeeGame } from './elements/game/game.js';
import './elements/scorecard/index.js';
import { define } from './elements/shared/element.js';
import { features } from './features/index.js';
import type { YahtzeeEventMap } from './state/public-events.js';

YahtzeeGame.features = features;
define('yahtzee-game', YahtzeeGame);

export type { YahtzeeAction, YahtzeeEvent, YahtzeeEventMap } from './state/public-events.js';
export type { YahtzeeData } from './state/yahtzee-data.js';
export { YahtzeeGame };

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-game': YahtzeeGame;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends YahtzeeEventMap {}
}
