import { css, html, type TemplateResult } from 'lit';
import { span } from './templates.js';

/** A name's first letter with its accents, or its first emoji with all that is joined to it. */
const initialOf = (name: string): string => [...new Intl.Segmenter().segment(name.toUpperCase())][0]?.segment ?? '';

/**
 * What stands for a player where their name can't: their initial, on their seat's colour. Players who share an initial
 * get their seat's number in its place, so that colour is never all that tells them apart.
 */
export function renderMark(names: readonly string[], seat: number): TemplateResult {
  const initial = initialOf(names[seat]);
  const isUnclear = /\d/.test(initial) || names.some((name, other) => other !== seat && initialOf(name) === initial);
  return html`<span class="mark" aria-hidden="true" .style=${`--_seat:${seat}`} data-sign=${isUnclear ? seat + 1 : initial}></span>`;
}

/** A player's mark, and their name wherever the whole of it fits. */
export const renderNameplate = (names: readonly string[], seat: number): TemplateResult =>
  html`<span class="nameplate">${renderMark(names, seat)}${span(names[seat])}</span>`;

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
