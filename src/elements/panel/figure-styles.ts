import { css } from 'lit';

/** The tiles, chart and lists in which the panels show figures. */
export const figureStyles = css`
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5em, 30%)), 1fr));
    gap: 0.4em;
    margin: 0;
  }

  .review dl {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(5em, 40%)), 1fr));
  }

  dl div {
    display: grid;
    align-content: space-between;
    padding: 0.45em 0.55em;
  }

  dt {
    color: var(--_muted);
    font-size: 0.75em;
    line-height: 1.15;
    hyphens: auto;
  }

  dd {
    margin: 0;
    font-size: 1.3em;
    font-weight: 700;
  }

  .chart {
    display: flex;
    gap: 0.3em;
    padding: 0.5em;
  }

  .chart div {
    display: grid;
    flex: none;
    align-content: space-between;
    color: var(--_muted);
    font-size: 0.72em;
  }

  .chart svg {
    flex: 1;
    width: 0;
    height: auto;
    color: var(--_accent);
    stroke-width: 1.6;
  }

  .chart circle {
    fill: currentColor;
  }

  .level {
    stroke: var(--_muted);
    stroke-width: 0.7;
    stroke-dasharray: 3 4;
  }

  ol {
    display: grid;
    gap: 0.4em;
    margin: 0;
    padding: 0;
  }

  .scores li,
  .decisions b {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 0.8em;
  }

  .scores bdi {
    flex: 1 1 4em;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  .decisions li {
    display: block;
    padding: 0.5em 0.8em;
  }
`;
