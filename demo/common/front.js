import 'yahtzee-elements';
import './copy.js';
