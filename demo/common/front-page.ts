import 'yahtzee-elements';
import './copy-buttons.js';
