import { define } from '../shared/element.js';
import { YahtzeeDie, type DieToggleDetail } from './die.js';

define('yahtzee-die', YahtzeeDie);

export { YahtzeeDie, type DieToggleDetail };

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-die': YahtzeeDie;
  }
  interface GlobalEventHandlersEventMap {
    'yahtzee-die-toggle': CustomEvent<DieToggleDetail>;
  }
}
