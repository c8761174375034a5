import { css, html, nothing, type TemplateResult } from 'lit';
import { define, passedDown, PortableElement } from '../../elements/shared/element.js';
import { progressStyles, renderProgress } from '../../elements/shared/progress.js';
import { commonStyles } from '../../elements/shared/styles.js';
import { span } from '../../elements/shared/templates.js';
import type { Translator } from '../../i18n/translator.js';
import type { Rules } from '../../rules/types.js';
import type { Advice } from './advice.js';
import { adviceWords } from './hint-words.js';

const styles = css`
  :host {
    display: block;
    position: relative;
  }

  .advice {
    color: var(--_ink);
  }

  b,
  .reason {
    display: block;
  }

  .reason {
    text-wrap: balance;
  }

  /* A narrow game has no room for the next best moves, so there they are only for screen readers. */
  @container (width <= 38em) {
    .others {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* A wide one has room for a line of them. */
  @container (width > 38em) {
    .others {
      display: block;
      overflow: hidden;
      font-size: 0.92em;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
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
    const { main, reason, others } = adviceWords(t, this.rules, advice);
    return html`<div part="hint" class="words">
      <div class="advice"><b .textContent=${main}></b> ${span(reason, 'reason')}</div>
      ${others ? span(others, 'others') : nothing}
    </div>`;
  }
}

define('yahtzee-hint', Hint);
