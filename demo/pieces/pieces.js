import 'yahtzee-elements';
import './event-log.js';
import './house-rules.js';
import './own-table.js';

document.getElementById('loose').addEventListener('yahtzee-die-toggle', ({ target, detail }) => {
  target.held = detail.held;
});
