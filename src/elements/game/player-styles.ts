import { css } from 'lit';

export const playerTabsStyles = css`
  :host {
    display: block;
  }

  .tabs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(3em, 22%), 1fr));
    gap: 0.25em;
  }

  button {
    display: flex;
    align-items: center;
    gap: 0 0.2em;
    min-height: max(24px, 1.7em);
    padding: 0.05em 0.2em;
    border: 1px solid var(--_line);
    border-radius: var(--_small-radius);
    background: var(--_card);
    white-space: nowrap;
  }

  .nameplate {
    flex: 1 0 1.5em;
  }

  /* It has room for three digits from the start, so that no name has to make way as the game goes on. */
  b {
    min-width: 3ch;
    border-radius: 0.3em;
    font-size: var(--_label);
    text-align: end;
  }

  /* A theme gives a grand total a background. */
  b[part] {
    min-width: 0;
    padding-inline: 0.25em;
  }

  .saved {
    font-size: var(--_small-font);
  }

  .crowded button {
    flex-wrap: wrap;
    min-height: 24px;
    padding-inline: 0.15em;
  }

  [aria-current='true'] {
    background: var(--_accent);
    color: var(--_on-accent);
  }

  [aria-pressed='true'] {
    border-color: var(--_ink);
    box-shadow: 0 0.15em var(--_ink);
  }

  /* Three or four have their totals under their names, which leaves the names more room. */
  @container (width <= 32em) {
    .stacked button {
      flex-wrap: wrap;
    }

    .stacked button,
    .stacked .nameplate {
      justify-content: center;
    }

    .stacked .nameplate {
      flex-basis: 100%;
    }

    .stacked b {
      text-align: center;
    }
  }

  @container (width > 32em) {
    .tabs button {
      padding-inline: 0.4em;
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
