import { generate } from 'lean-qr';
import { toSvgPath } from 'lean-qr/extras/svg';
import { css, html, type TemplateResult } from 'lit';

/** Scanners need this many blank modules around a code. */
const MARGIN = 4;

export const qrStyles = css`
  .qr-code {
    display: block;
    inline-size: min(11em, 100%);
    margin-inline: auto;
    border-radius: 0.5em;
    /* The outline that icons have would fill the gaps. */
    stroke: none;
    color-scheme: only light;
    forced-color-adjust: none;
  }
`;

/** A link as a QR code. It is black on white in every theme, since not all scanners read anything else. */
export function qrCode(link: string, label: string): TemplateResult {
  const code = generate(link);
  const size = code.size + 2 * MARGIN;
  return html`<svg class="qr-code" role="img" aria-label=${label} viewBox="${-MARGIN} ${-MARGIN} ${size} ${size}" shape-rendering="crispEdges">
    <rect x=${-MARGIN} y=${-MARGIN} width=${size} height=${size} fill="#fff"></rect>
    <path d=${toSvgPath(code)} fill="#000"></path>
  </svg>`;
}
