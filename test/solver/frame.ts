// Runs in a frame with a Content Security Policy, and tells the test how its solve went.
import { solve } from '../../src/solver/index.js';

let workerMessages = 0;
window.Worker = class extends Worker {
  constructor(url) {
    super(url);
    this.addEventListener('message', () => workerMessages++);
  }
};
const { expectedScore } = await solve('yacht');
parent.postMessage({ expectedScore, inWorker: workerMessages > 0 }, '*');
