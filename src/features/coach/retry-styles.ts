import { css } from 'lit';

export const retryStyles = css`
  .review.retry {
    gap: 0.4em;
  }

  .retry .felt {
    --_focus: var(--_on-tray);
    padding: 0.4em 0.2em 0.7em;
    border-radius: var(--_radius);
    background: var(--_tray);
    color: var(--_on-tray);
  }

  .retry .felt .position {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.8em;
    padding: 0 0.6em 0.7em;
    font-size: 0.82em;
  }

  .retry .position :first-child {
    font-weight: 700;
  }

  .retry .dice {
    --_fit: max(44px, min(3.2em, 14cqi));
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.7em 0.45em;
  }

  /* Six dice stay in one row on the smallest phones. */
  .retry .dice:has(> :nth-child(6):last-child) {
    --_fit: 44px;
    column-gap: clamp(0px, (100% - 265px) / 5, 0.45em);
  }

  /* It has room for most answers from the start, so that the buttons and the card stay where they are. */
  .page .retry .verdict {
    align-content: center;
    min-height: 4.8em;
    font-size: 0.82em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  .retry .verdict b {
    display: block;
  }

  .retry .steps {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4em;
  }

  .retry .action {
    padding-inline: 0.2em;
    hyphens: auto;
  }

  .retry .action[aria-disabled='true'] {
    opacity: 0.45;
  }
`;
