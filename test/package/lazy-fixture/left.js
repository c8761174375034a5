import { count, increment } from './counter.js';
import { visitors } from './shared.js';

export function visit() {
  increment();
  visitors.push(`左 ${count}`);
}
