import { css, html, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { span } from './templates.js';

/** How far the solver has come. */
export function renderProgress(t: Translator, progress: number): TemplateResult {
  const label = t.text('solving');
  return html`<div class="solving">${span(label)}<progress aria-label=${label} max="1" value=${progress}></progress></div>`;
}

export const progressStyles = css`
  progress {
    display: block;
    width: 100%;
    accent-color: var(--_accent);
  }

  .solving {
    display: grid;
    gap: 0.3em;
    width: min(100%, 14em);
    margin-inline: auto;
    text-align: center;
  }
`;
