import 'yahtzee-elements';
import './custom-game.js';
import './event-log.js';
import './house-rules.js';

for (const die of document.getElementById('loose')?.querySelectorAll('yahtzee-die') ?? []) {
  die.addEventListener('yahtzee-die-toggle', ({ detail }) => (die.held = detail.held));
}
