import { css } from 'lit';

/** For the pages of online play, which lie in the panel. */
export const onlineStyles = css`
  .action[aria-disabled='true'] {
    opacity: 0.5;
  }

  /* Below 16 px, phones zoom in on a text field. */
  [part='name-field'] {
    flex: 2 1 7em;
    width: 7em;
    font-size: 1.12em;
  }

  .page .lead {
    font-size: 1.1em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .action.online-game {
    display: grid;
    gap: 0.2em;
    padding: 0.6em 0.9em;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .online-game span {
    font-size: 0.92em;
  }

  .online-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2em;
  }

  .online-more summary {
    padding: 0.5em 0.2em;
    font-size: 0.9em;
    cursor: pointer;
  }

  .online-more > div {
    display: grid;
    gap: 0.6em;
  }

  .online-pages {
    margin-top: 0.6em;
  }

  .online-seats {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .online-seats li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.6em;
    padding-inline: 0.8em 0.2em;
    font-size: 0.9em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .online-seats li + li {
    border-top: 1px solid var(--_line);
  }

  /* A ring, which is filled for somebody who is here. The words beside it say the same. */
  .online-seats li::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 0.7em;
    height: 0.7em;
    border: 1px solid var(--_muted);
    border-radius: 50%;
  }

  .online-seats .here::before {
    border: 0.35em solid var(--_accent);
  }

  .online-seats div {
    flex: 1;
    padding-block: 0.3em;
  }

  .online-seats span {
    color: var(--_muted);
    font-weight: 400;
  }
`;
