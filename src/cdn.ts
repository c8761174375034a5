// The entry of the two scripts in dist/cdn/.
export * from './index.js';
export { YahtzeeEngine } from './engine/engine.js';
