// This order of modules compresses best: it puts like next to like, and gzip looks only 32 kB back.
import './elements/scorecard/styles.js';
import './elements/game/styles.js';
import './elements/die/styles.js';
import './elements/common/styles.js';
import './rules/options.js';
import './elements/common/read-rules.js';
import './engine/seed.js';
import './elements/common/words.js';

export * from './index.js';
export { YahtzeeEngine } from './engine/engine.js';
