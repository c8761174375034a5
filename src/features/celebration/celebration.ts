import { html, nothing, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { times } from '../../rules/data.js';
import { celebrationStyles } from './styles.js';

const COLOURS = ['#ffc94d', '#ff8fc7', '#5cdcc3', '#93b8ff', '#fff'];
/** Turning by this many degrees from one piece to the next spreads any number of them evenly. */
const GOLDEN_ANGLE = 137.5;

function renderPiece(index: number): TemplateResult {
  const reach = 0.35 + ((index * 7) % 10) / 14;
  const style = `--_angle:${index * GOLDEN_ANGLE}deg;--_reach:${reach};background:${COLOURS[index % COLOURS.length]}`;
  return html`<i .style=${style}></i>`;
}

/** Confetti over whatever holds it, once. With a headline, it covers all of that for a moment. It takes no clicks. */
export class Celebration extends PortableElement {
  static override styles = [commonStyles, celebrationStyles];
  static override properties = passedDown('headline');

  declare headline?: string;

  protected override render(): TemplateResult {
    const { headline } = this;
    return html`<div class="stage ${headline ? 'grand' : ''}" aria-hidden="true">
      ${times(headline ? 48 : 24, renderPiece)} ${headline ? html`<b .textContent=${headline}></b>` : nothing}
    </div>`;
  }
}

define('yahtzee-celebration', Celebration);
