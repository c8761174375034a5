import { css } from 'lit';

export const padStyles = css`
  :host {
    display: block;
  }

  .keys {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(40px, 2.5em), 1fr));
    gap: 0.2em;
  }

  .keys .button {
    min-height: max(44px, 2.2em);
    border-radius: var(--_small-radius);
    font-size: 1.25em;
  }
`;
