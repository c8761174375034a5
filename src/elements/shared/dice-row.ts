import { css, html, svg, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from './element.js';
import { PIPS } from './pips.js';

const styles = css`
  :host {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    margin-block: 0.3em;
  }

  svg {
    width: 1.7em;
    height: 1.7em;
    border-radius: var(--yahtzee-die-radius, 22%);
    background: var(--yahtzee-die-background, #fffdf6);
    color: var(--yahtzee-pip-color, #1c2b30);
    fill: currentColor;
    box-shadow: 0 0 0 1px var(--_muted);
    /* These are pictures, whose pips must stay darker than their faces in any colour mode, and on paper. */
    color-scheme: only light;
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .let-go {
    opacity: 0.4;
  }

  text {
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
`;

const renderPip = (cell: number): TemplateResult =>
  svg`<circle cx=${6 + 6 * (cell % 3)} cy=${6 + 6 * Math.floor(cell / 3)} r="2.3" />`;

/** So small a die has no room for more than six pips, so a higher face is a numeral. */
const renderFace = (face: number): TemplateResult | TemplateResult[] =>
  face <= 6
    ? [...PIPS[face]].map(Number).map(renderPip)
    : svg`<text x="12" y="17" .textContent=${String(face)}></text>`;

/** A small picture of dice. Whoever shows it gives it a text alternative. */
export class DiceRow extends PortableElement {
  static override styles = styles;
  static override properties = passedDown('faces', 'held');

  declare faces: readonly number[];
  /** If given, the dice at all other indexes are faded. */
  declare held?: readonly number[];

  protected override render(): TemplateResult[] {
    return this.faces.map(
      (face, index) =>
        html`<svg class=${this.held?.includes(index) === false ? 'let-go' : ''} viewBox="0 0 24 24" aria-hidden="true">${renderFace(face)}</svg>`,
    );
  }
}

define('yahtzee-dice-row', DiceRow);
