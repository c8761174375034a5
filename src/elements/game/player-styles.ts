import { css } from 'lit';

export const playerTabsStyles = css`
  :host {
    display: block;
  }

  .tabs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5em, 22%), 1fr));
    gap: 0.25em;
    font-size: 0.78em;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-height: max(24px, 2.1em);
    padding-inline: 0.3em;
    border: 1px solid var(--_line);
    border-radius: var(--_small-radius);
    background: var(--_card);
    white-space: nowrap;
  }

  /* A line between the two, so that a name that ends in a number doesn't run into the total. */
  b {
    margin-inline-start: auto;
    padding-inline-start: 0.25em;
    border-inline-start: 1px solid var(--_line);
  }

  .with-saved {
    grid-template-columns: repeat(auto-fit, minmax(max(7.2em, 22%), 1fr));
  }

  .saved {
    flex: none;
    margin-inline-start: auto;
  }

  .saved + b {
    margin-inline-start: 0;
  }

  .crowded button {
    min-height: max(24px, 1.9em);
  }

  [aria-current='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 700;
  }

  [aria-pressed='true'] {
    border-color: var(--_ink);
    box-shadow: 0 0.15em var(--_ink);
  }

  @container (width > 30em) {
    .tabs {
      gap: 0.5em;
      font-size: 0.95em;
    }

    button {
      padding-inline: 0.8em;
    }
  }

  @media (forced-colors: active) {
    [aria-current='true'] {
      border: 3px solid Highlight;
    }

    [aria-pressed='true'] {
      text-decoration: underline;
    }
  }
`;
