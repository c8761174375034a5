import { css } from 'lit';

export const panelStyles = css`
  :host {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: inherit;
  }

  .panel {
    height: 100%;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    border-radius: inherit;
    line-height: 1.35;
    outline: 0;
  }

  h2,
  p {
    margin: 0;
  }

  .icon svg {
    width: 1.5em;
  }

  .bar,
  .page {
    padding-inline: max(0.75em, (100% - 30em) / 2);
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding-block: 0.4em;
  }

  .bar h2 {
    flex: 1;
    font-size: 1.3em;
    font-weight: 700;
    outline: 0;
  }

  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: max(24px, 2.25em);
    height: max(24px, 2.5em);
    border-radius: var(--_small-radius);
  }

  [dir='rtl'] .back {
    scale: -1 1;
  }

  .page,
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    gap: 0.6em;
  }

  .page {
    margin-bottom: 0.6em;
    padding-block: 0.3em;
    overflow: auto;
    outline-offset: -0.17em;
  }

  /* The pages are elements only for their state, and their content lies in this grid. */
  .page {
    font-variant-numeric: tabular-nums;
  }

  .page-content {
    display: contents;
  }

  .page .note {
    padding: 0 0.9em 0.6em;
  }

  .page .note:first-child {
    padding-top: 0.6em;
  }

  .page p {
    font-size: 0.9em;
  }

  .page .question {
    margin-block: 1em;
    font-size: 1.1em;
  }

  .page .aside {
    color: var(--_muted);
    font-size: 0.82em;
  }

  h3 {
    margin: 0.4em 0 0;
    font-size: 0.95em;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }

  .choices > * {
    flex: 1 1 40%;
  }

  .action,
  .group,
  .error,
  dl div,
  .chart,
  .decisions li {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
  }

  .action {
    min-height: max(44px, 3em);
    padding: 0.3em 0.6em;
    font-size: 0.9em;
    font-weight: 700;
    line-height: 1.15;
  }

  .action.main {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
  }

  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.8em;
    min-height: 2.9em;
    padding: 0.3em 0.8em;
    font-size: 0.9em;
    cursor: pointer;
  }

  /* A row that is too narrow for its words wraps, before a word would break. */
  .choices > *,
  .line span {
    max-width: 100%;
    overflow-wrap: break-word;
  }

  .line span {
    flex: 1 1 4em;
  }

  .line ~ .line {
    border-top: 1px solid var(--_line);
  }

  [type='checkbox'] {
    flex: none;
    width: max(24px, 1.6em);
    height: max(24px, 1.6em);
    margin: 0;
    font: inherit;
    accent-color: var(--_accent);
  }

  select,
  [type='text'] {
    min-width: 0;
    max-width: 100%;
    height: max(24px, 2.3em);
    padding-inline: 0.4em;
    border: 1px solid var(--_muted);
    border-radius: var(--_small-radius);
    background: var(--_card);
    color: inherit;
    font: inherit;
  }

  .icon[aria-disabled='true'] {
    opacity: 0.3;
  }

  ::placeholder {
    color: var(--_muted);
    opacity: 1;
  }

  .seat {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
    font-size: 0.9em;
  }

  .seat.group {
    padding: 0.4em;
  }

  /* Where a name would be squeezed, it gets a row to itself. Below 16 px, phones zoom in on a text field. */
  .seat input {
    flex: 99 1 8.5em;
    font-size: 1.12em;
  }

  .seat-controls {
    display: flex;
    flex: 1 1 auto;
    align-items: center;
    gap: 0.1em;
    min-width: 0;
  }

  .seat select {
    flex: 1 1 auto;
  }

  .seat .icon {
    width: max(24px, 2em);
    height: max(24px, 2.3em);
  }

  .error {
    padding: 0.6em 0.8em;
    border: 2px solid;
  }

  .page table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: 0.82em;
    table-layout: fixed;
    hyphens: auto;
    hyphenate-limit-chars: 10;
  }

  .page th,
  .page td {
    padding: 0.35em 0.3em;
    border-bottom: 1px solid var(--_line);
    text-align: start;
    vertical-align: top;
  }

  .page thead {
    color: var(--_muted);
  }
`;
