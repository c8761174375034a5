import { css, html, type TemplateResult } from 'lit';
import { buttonStyles } from '../shared/button-styles.js';
import { define, passedDown, PortableElement } from '../shared/element.js';
import type { NoticeView } from '../shared/feature.js';
import { commonStyles } from '../shared/styles.js';
import { button, span } from '../shared/templates.js';

const styles = css`
  :host {
    position: sticky;
    bottom: 0;
    z-index: 1;
    display: block;
  }

  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--_gap);
    margin-top: var(--_gap);
    padding: 0.5em;
    border: 2px solid;
    border-radius: var(--_radius);
    background: var(--_paper);
  }

  span {
    font-size: 0.82em;
  }

  .notice > span {
    flex: 3 1 14em;
  }

  .button {
    flex: 1 1 4em;
  }
`;

/** The open warnings, each with its buttons. */
export class NoticeList extends PortableElement {
  static override styles = [commonStyles, buttonStyles, styles];
  static override properties = passedDown('notices');

  declare notices: readonly NoticeView[];

  protected override render(): TemplateResult[] {
    return this.notices.map(
      ({ text, choices }) =>
        html`<div part="notice" class="notice">
          ${span(text)} ${choices.map((choice) => button({ part: 'notice-button', className: 'button', ...choice }))}
        </div>`,
    );
  }
}

define('yahtzee-notice-list', NoticeList);
