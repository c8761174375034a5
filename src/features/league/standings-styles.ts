import { css } from 'lit';

export const standingsStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    padding: 0.4em max(0.4em, (100% - 34em) / 2);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
    color: var(--_ink);
    font-size: 0.88em;
  }

  p {
    margin: 0;
  }

  .periods,
  .pager {
    display: flex;
    gap: 0.3em;
  }

  .periods button,
  .step {
    flex: 1;
    min-height: 44px;
    padding-inline: 0.3em;
    border: 1px solid var(--_line);
    border-radius: var(--_small-radius);
  }

  .periods [aria-pressed='true'] {
    border-color: currentColor;
    background: var(--_tint);
    box-shadow: inset 0 0 0 1px;
    font-weight: 700;
  }

  [aria-disabled='true'] {
    opacity: 0.35;
  }

  .when {
    display: flex;
    align-items: center;
    min-height: 2.4em;
  }

  .when p {
    flex: 1;
    font-weight: 700;
    text-align: center;
  }

  .when button {
    display: grid;
    align-self: stretch;
    place-items: center;
    width: 44px;
    border-radius: var(--_small-radius);
  }

  .when svg {
    width: 1.4em;
  }

  .when button:dir(rtl) {
    scale: -1 1;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.1em 0.4em;
    font-weight: inherit;
    text-align: start;
  }

  tbody tr {
    height: max(28px, 2.3em);
    border-top: 1px solid var(--_line);
  }

  thead,
  .unranked,
  #note {
    color: var(--_muted);
  }

  .place,
  .figure {
    width: 0;
    white-space: nowrap;
  }

  .figure {
    text-align: end;
  }

  .total,
  [aria-current] {
    font-weight: 700;
  }

  [aria-current] {
    background: var(--_tint);
  }

  .name button {
    min-width: 24px;
    min-height: 24px;
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  .mark {
    font-weight: 400;
    overflow-wrap: normal;
  }

  #note,
  .problem {
    padding: 0.2em 0.4em;
    line-height: 1.25;
  }
`;
