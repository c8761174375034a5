// The coach defines the element, in features/coach/ring.ts, since there is no advice before it has arrived.
import { html, nothing } from 'lit';
import type { Content } from './templates.js';

/** @internal */
export type DieAdvice = 'hold' | 'release';

/** The coach's ring, on a die or on the category to write. */
export const renderHintMark = (advice?: DieAdvice | 'write'): Content =>
  advice
    ? html`<yahtzee-hint-ring part="hint-mark${advice === 'release' ? ' hint-release' : ''}" advice=${advice}></yahtzee-hint-ring>`
    : nothing;
