// Like is put next to like, because gzip looks only 32 kB back.
import './elements/common/styles.js';
import './elements/die/styles.js';
import './elements/scorecard/styles.js';
import './elements/game/styles.js';
import './engine/engine.js';
import './elements/game/table.js';

export * from './index.js';
export { YahtzeeEngine } from './engine/engine.js';
