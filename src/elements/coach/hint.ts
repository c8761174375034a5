import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import { define, passedDown, PortableElement } from '../common/element.js';
import { commonStyles } from '../common/styles.js';
import { span } from '../common/templates.js';
import { adviceWords, type Advice } from './advice.js';
import { progressStyles, renderProgress } from './progress.js';

const styles = css`
  :host,
  b,
  .details {
    display: block;
  }

  b {
    color: var(--_ink);
  }

  .details {
    font-size: 0.92em;
  }
`;

/** The coach's advice in words. */
export class Hint extends PortableElement {
  static override styles = [commonStyles, progressStyles, styles];
  static override properties = passedDown('t', 'rules', 'advice');

  declare t: Translator;
  declare rules: Rules;
  declare advice: Advice;

  protected override render(): TemplateResult {
    const { t, advice } = this;
    if (advice.status === 'solving') return html`<div part="hint">${renderProgress(t, advice.progress)}</div>`;
    const { main, details } = adviceWords(t, this.rules, advice);
    return html`<div part="hint"><b .textContent=${main}></b> ${details ? span(details, 'details') : nothing}</div>`;
  }
}

define('yahtzee-hint', Hint);
