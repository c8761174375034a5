import { css } from 'lit';

export const markStyles = css`
  .mark {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border: 1px solid #0003;
    border-radius: 1em;
    /* Steps of the golden angle keep the seats' hues apart, however many there are. */
    background: hsl(calc(42 + var(--_seat) * 137.5) 85% 78%);
    color: #1c2b30;
    color-scheme: only light;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
  }

  /* It is no part of the text, which a page may read, copy or translate. */
  .mark::before {
    content: attr(data-sign);
  }

  /* A name that is too long wraps to a second line, which is out of sight. */
  .nameplate {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.3em;
    height: 1.5em;
    overflow: hidden;
    font-size: var(--_small-font);
    white-space: nowrap;
  }

  .nameplate span {
    unicode-bidi: plaintext;
  }
`;
