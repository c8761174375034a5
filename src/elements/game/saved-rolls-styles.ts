import { css } from 'lit';

export const savedRollsStyles = css`
  .saved {
    display: flex;
    align-items: center;
    gap: 0.15em;
    min-width: 0;
    font-weight: 700;
  }

  .saved svg {
    flex: none;
    width: 1em;
    stroke-width: 3;
  }
`;
