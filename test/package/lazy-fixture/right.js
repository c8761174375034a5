import { visitors } from './shared.js';

export default () => visitors;
