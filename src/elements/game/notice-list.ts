import { html, type TemplateResult } from 'lit';
import { buttonStyles } from '../shared/button-styles.js';
import { define, passedDown, PortableElement } from '../shared/element.js';
import type { NoticeView } from '../shared/feature.js';
import { commonStyles } from '../shared/styles.js';
import { button, span } from '../shared/templates.js';
import { noticeStyles } from './notice-styles.js';

/** The open warnings, each with its buttons. */
export class NoticeList extends PortableElement {
  static override styles = [commonStyles, buttonStyles, noticeStyles];
  static override properties = passedDown('notices');

  declare notices: readonly NoticeView[];

  protected override render(): TemplateResult[] {
    return this.notices.map(
      ({ text, choices }) =>
        html`<div part="notice" class="notice">
          ${span(text)}
          <div>${choices.map((choice) => button({ part: 'notice-button', className: 'button', ...choice }))}</div>
        </div>`,
    );
  }
}

define('yahtzee-notice-list', NoticeList);
