import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { PortableElement, prefersReducedMotion, sendUp } from '../shared/element.js';
import { flag, isOn } from '../shared/flag.js';
import { renderHintMark, type DieAdvice } from '../shared/hint-mark.js';
import { containKeys } from '../shared/keys.js';
import { LanguageController } from '../shared/language.js';
import { PIPS } from '../shared/pips.js';
import { commonStyles } from '../shared/styles.js';
import { classNames, span } from '../shared/templates.js';
import { dieStyles } from './styles.js';

/** How long a tumbling die shows each face. */
const FACE_MS = 90;

function renderFace(t: Translator, face: number): unknown {
  if (face > 9) return span(t.number(face), 'numeral');
  return face ? [...PIPS[9]].map((cell) => html`<i part=${PIPS[face].includes(cell) ? 'pip' : nothing}></i>`) : nothing;
}

const lock = html`<svg part="die-mark" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M9 11V9a3 3 0 0 1 6 0v2" /><path d="M8 12h8v5H8z" fill="currentColor" />
</svg>`;

/** What `yahtzee-die-toggle` carries. */
export interface DieToggleDetail {
  /** The state asked for. */
  held: boolean;
}

/**
 * One die, as a toggle button. It shows what it is given and changes nothing itself.
 *
 * @tag yahtzee-die
 * @fires {CustomEvent<DieToggleDetail>} yahtzee-die-toggle - Asks to be held or let go, with `{ held }`. It bubbles but is not composed.
 * @csspart die - The button; takes the die's background.
 * @csspart die-held - The button while it is held.
 * @csspart die-mark - The lock on a held die.
 * @csspart pip - One for each visible pip.
 * @cssprop --yahtzee-die-size - The width and height of a die.
 * @cssprop --yahtzee-die-radius - The radius of a die's corners.
 * @cssprop --yahtzee-die-background - A die's face.
 * @cssprop --yahtzee-die-held-background - A held die's face. Default: gold, or a tint of `--yahtzee-accent`.
 * @cssprop --yahtzee-pip-color - Pips and numerals.
 * @cssprop --yahtzee-pip-held-color - Pips and numerals on a held die. Default: the pip colour.
 */
export class YahtzeeDie extends PortableElement {
  static override styles = [commonStyles, dieStyles];

  static override properties: PropertyDeclarations = {
    value: { type: Number, reflect: true },
    held: { converter: flag, reflect: true },
    disabled: { converter: flag, reflect: true },
    rolling: { converter: flag, reflect: true },
    position: { type: Number },
    advice: { attribute: false },
    timed: { attribute: false },
  };

  /** The face on show: pips up to 9, then a numeral. Without one the die is blank. */
  value: number | null = null;

  /** Shows the die as held. */
  held: boolean = false;

  /** Turns the die off. It can still be focused and read. */
  disabled: boolean = false;

  /** Tumbles the die through random faces until it is turned off. Screen readers hear only that it is rolling. */
  rolling: boolean = false;

  /** The die's place in its row, from 1, for screen readers. */
  position: number | null = null;

  /**
   * What the coach says to do with this die.
   * @internal
   */
  advice?: DieAdvice;

  /**
   * Whether the game gives the passing faces of a roll as `value`, and ends the roll on time.
   * @internal
   */
  timed?: boolean;

  /** The face that is passing, while the die tumbles by itself. */
  #passingFace?: number;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #language = new LanguageController(this);

  constructor() {
    super();
    containKeys(this);
  }

  /** @internal */
  protected override willUpdate(): void {
    clearTimeout(this.#timer);
    const tumbles = isOn(this.rolling) && !this.timed && this.isConnected && !prefersReducedMotion();
    // Never the same face twice running, or the die would seem to stall.
    this.#passingFace = tumbles ? (((this.#passingFace ?? 0) + Math.floor(Math.random() * 5)) % 6) + 1 : undefined;
    if (tumbles) this.#timer = setTimeout(() => this.requestUpdate(), FACE_MS);
  }

  protected override render(): TemplateResult {
    const { t } = this.#language;
    const value = this.#passingFace ?? Number(this.value);
    const face = Number.isInteger(value) && value > 0 ? value : 0;
    const held = isOn(this.held);

    const name = this.position ? t.text('dieAt', { number: this.position }) : t.text('die');
    const facts = [isOn(this.rolling) ? t.text('dieRolling') : face ? t.number(face) : t.text('dieBlank')];
    if (held) facts.push(t.text('dieHeld'));

    return html`<div class=${classNames({ root: true, rolling: isOn(this.rolling), timed: this.timed })}>
      <button
        part=${held ? 'die die-held' : 'die'}
        tabindex="0"
        aria-label="${name}: ${facts.join(', ')}"
        aria-pressed=${held}
        aria-disabled=${isOn(this.disabled)}
        @click=${this.#ask}
      >
        ${renderHintMark(this.advice)}
        ${renderFace(t, face)}
        ${held ? lock : nothing}
      </button>
    </div>`;
  }

  #ask(): void {
    if (isOn(this.disabled)) return;
    const detail: DieToggleDetail = { held: !isOn(this.held) };
    sendUp(this, 'yahtzee-die-toggle', detail);
  }
}
