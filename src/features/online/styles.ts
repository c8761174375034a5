import { css } from 'lit';

/** For the two pages of online play, which lie in the panel. */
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

  .invitation {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }

  .invitation span {
    font-size: 0.9em;
  }

  .action.online-game {
    display: grid;
    gap: 0.2em;
    padding: 0.6em 0.9em;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .online-seats {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .online-seats li {
    padding: 0.3em 0.7em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    font-size: 0.9em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  .online-seats span {
    color: var(--_muted);
    font-weight: 400;
  }
`;
