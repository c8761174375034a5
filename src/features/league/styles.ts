import { css } from 'lit';

/** All pages share the panel's styles, so each rule here names a league's page or something that only those have. */
export const pageStyles = css`
  .league-page .action[aria-disabled='true'] {
    opacity: 0.5;
  }

  /* Below 16 px, phones zoom in on a text field. */
  .league-page .line [type='text'] {
    flex: 2 1 7em;
    width: 7em;
    font-size: 1.12em;
  }

  .league-title {
    font-size: 1.1em;
    font-weight: 700;
  }

  h3.league-title {
    margin-block: 0 -0.4em;
    font-size: 1.2em;
  }

  .action.league-row {
    display: grid;
    align-content: center;
    gap: 0.2em;
    padding: 0.6em 0.9em;
    font-weight: 400;
    text-align: start;
  }

  .league-members {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .league-members li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    min-height: 3.4em;
    padding: 0.3em 0.8em;
    font-size: 0.9em;
  }

  .league-members li + li {
    border-top: 1px solid var(--_line);
  }

  .league-members li > :not(bdi) {
    flex: none;
  }

  .league-rounds thead th {
    position: sticky;
    top: -0.4em;
    z-index: 1;
    background: var(--_paper);
    color: var(--_ink);
  }

  .page .league-rounds thead th {
    vertical-align: bottom;
  }

  .page .league-rounds tbody th {
    padding-bottom: 0;
    border: 0;
    color: var(--_muted);
    font-weight: 400;
  }

  .league-rounds .rolls {
    container-type: inline-size;
  }

  /* Five dice fit a column, and so do six. */
  .league-rounds yahtzee-dice-row {
    font-size: min(0.9em, 9.7cqi);
  }

  .league-rounds .six yahtzee-dice-row {
    font-size: min(0.9em, 8.1cqi);
  }

  .league-rounds span {
    display: block;
  }

  .league-rounds .final {
    font-size: 1.4em;
  }

  .league-rounds .written {
    font-weight: 700;
  }

  .league-rounds .so-far {
    color: var(--_muted);
  }
`;
