import { define } from '../shared/element.js';
import { YahtzeeScorecard, type CategorySelectDetail } from './scorecard.js';

define('yahtzee-scorecard', YahtzeeScorecard);

export { YahtzeeScorecard, type CategorySelectDetail };

declare global {
  interface HTMLElementTagNameMap {
    'yahtzee-scorecard': YahtzeeScorecard;
  }
  interface GlobalEventHandlersEventMap {
    'yahtzee-category-select': CustomEvent<CategorySelectDetail>;
  }
}
