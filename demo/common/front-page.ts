import 'yahtzee-elements';
import './copy-buttons.js';
import './offline.js';
