import { css } from 'lit';

/** The look of the buttons: `.button`, and `.button.primary` for the one obvious next action. */
export const buttonStyles = css`
  .button {
    min-height: max(44px, 2.75em);
    padding-inline: 0.2em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_card);
    color: var(--_ink);
    font-weight: 700;
    overflow-wrap: break-word;
  }

  .button.primary {
    border-color: transparent;
    background: var(--_accent);
    color: var(--_on-accent);
    box-shadow: inset 0 -0.2em #0004;
    font-weight: 700;
  }

  .button[aria-disabled='true'] {
    opacity: 0.42;
  }

  .button[aria-disabled='false']:active {
    translate: 0 1px;
  }

  @media (forced-colors: active) {
    .button[aria-disabled='true'] {
      opacity: 1;
      color: GrayText;
    }
  }
`;
