export * from './index.js';
export { YahtzeeEngine } from './engine/engine.js';
