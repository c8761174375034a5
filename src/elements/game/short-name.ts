import { css, html, type TemplateResult } from 'lit';
import { span } from '../shared/templates.js';

/** Letters with their accents, and emoji with what is joined to them, so that a name is never split inside one. */
const lettersOf = (text: string): string[] => text.match(/\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*|\p{M}+/gsu) ?? [];

function sharedLength(a: string[], b: string[]): number {
  const differsAt = a.findIndex((letter, index) => letter !== b[index]);
  return differsAt < 0 ? a.length - 1 : differsAt;
}

/**
 * A name for a narrow place. Where it begins like another player's, its start gives way before the letters that tell
 * the two apart: "Ale…er" and "Ale…ra", never "Alexa…" twice.
 */
export function shortName(names: readonly string[], seat: number): TemplateResult {
  const letters = lettersOf(names[seat]);
  const others = names.filter((_, index) => index !== seat);
  const differences = others.map((other) => sharedLength(letters, lettersOf(other))).filter((place) => place >= 2);
  const isTelling = (index: number): boolean => differences.includes(index) || differences.includes(index - 1);
  const starts = [...letters.keys()].filter((index) => !index || isTelling(index) !== isTelling(index - 1));
  const pieces = starts.map((start, index) =>
    span(letters.slice(start, starts[index + 1]).join(''), isTelling(start) ? 'telling' : start ? 'rest' : undefined),
  );
  return html`<bdi class="short-name">${pieces}</bdi>`;
}

export const shortNameStyles = css`
  .short-name {
    display: flex;
    min-width: 0;
    white-space: pre;
  }

  .short-name span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .short-name .telling {
    flex: none;
  }

  .short-name .rest {
    flex-shrink: 100000;
  }
`;
