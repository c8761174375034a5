import { css } from 'lit';

/** All pages share the panel's styles, so each rule here names this page. */
export const devicesStyles = css`
  yahtzee-devices-page .headline {
    outline: 0;
  }

  .page yahtzee-devices-page .lead {
    margin-top: 0.6em;
    font-size: 1.2em;
    font-weight: 700;
  }

  yahtzee-devices-page .warning {
    font-weight: 700;
  }

  yahtzee-devices-page .action[aria-disabled='true'] {
    opacity: 0.5;
  }

  yahtzee-devices-page .apart {
    margin-top: 1.4em;
  }

  .page yahtzee-devices-page .code {
    padding: 0.3em;
    border-radius: var(--_radius);
    background: var(--_tint);
    font: 700 min(1.9em, 10cqi) / 1.2 ui-monospace, monospace;
    letter-spacing: 0.08em;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }

  /* Below 16 px, phones zoom in on a text field. */
  yahtzee-devices-page [part='code-field'] {
    flex: 3 1 9em;
    width: 9em;
    font-family: ui-monospace, monospace;
    font-size: 1.12em;
  }

  yahtzee-devices-page .devices {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  yahtzee-devices-page li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
    padding-block: 0.4em;
    padding-inline: 0.8em 0.4em;
  }

  yahtzee-devices-page li + li {
    border-top: 1px solid var(--_line);
  }

  yahtzee-devices-page li div {
    display: grid;
    flex: 1 1 7em;
    justify-items: start;
    font-size: 0.9em;
  }
`;
