import { css } from 'lit';

export const standingStyles = css`
  p.outcome {
    margin: 0;
    font-size: 1.2em;
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }

  .standings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    margin: 0;
    padding: 0;
    list-style: none;
    line-height: 1.2;
  }

  .standings li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    padding: 0.3em 0.6em;
  }

  .standings li:not(.own) + li {
    border-top: 1px solid var(--_line);
  }

  .standings .own {
    border-radius: var(--_small-radius);
    background: var(--_tint);
  }

  .standings .own + li {
    margin-top: 0.15em;
  }

  .standings .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.85em;
    height: 1.85em;
    border: 1px solid var(--_muted);
    border-radius: 50%;
    font-size: var(--_small-font);
    font-weight: 700;
  }

  .standings .first .place {
    border-color: transparent;
    background: var(--_ink);
    color: var(--_on-ink);
  }

  .standings .who {
    display: flex;
    flex: 1 1 4em;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.1em 0.5em;
    min-width: 0;
    font-weight: 700;
  }

  .standings .own .who {
    flex-direction: column;
    align-items: start;
  }

  .standings .remark {
    color: var(--_muted);
    font-size: var(--_small-font);
    font-weight: 400;
  }

  .standings .cheered {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: var(--_ink);
    color: var(--_on-ink);
    font-weight: 700;
  }

  .standings .points {
    font-size: 1.2em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .standings .own .points {
    font-size: 2.75em;
    letter-spacing: -0.03em;
    line-height: 1;
  }

  @media (forced-colors: active) {
    .standings .own,
    .standings .cheered {
      border: 1px solid;
    }
  }
`;
