import { css } from 'lit';

export const noticeStyles = css`
  :host {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: block;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_gap);
    margin-top: var(--_gap);
    padding: 0.5em;
    border: 2px solid;
    border-radius: var(--_radius);
    background: var(--_paper);
  }

  span {
    font-size: 0.82em;
  }

  .notice > span {
    flex: 3 1 14em;
  }

  /* The buttons move to a row of their own together, so that the last doesn't look like the main one. */
  .notice > div {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    gap: var(--_gap);
  }

  .notice > :empty {
    display: none;
  }

  .button {
    flex: 1 1 auto;
  }
`;
