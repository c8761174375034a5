import { css } from 'lit';

/** The coach's ring, for the die and the scorecard. It reaches past its button, so it must not take clicks. */
export const hintMarkStyles = css`
  .hint-mark {
    position: absolute;
    inset: -0.16em;
    border: 0.16em dashed var(--_hint);
    border-radius: inherit;
    pointer-events: none;
  }
`;

/** @internal */
export type DieAdvice = 'hold' | 'release';
