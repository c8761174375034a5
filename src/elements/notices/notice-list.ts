import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { buttonStyles } from '../common/button-styles.js';
import { define, passedDown, PortableElement, sendUp } from '../common/element.js';
import { commonStyles } from '../common/styles.js';
import { button, span } from '../common/templates.js';
import type { Notice } from './notices.js';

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
    flex: 3 1 9em;
  }

  .button {
    flex: 1 1 4em;
  }
`;

/** The open warnings. It fires `retry-downloads`, and `dismiss-notice` with the notice. */
export class NoticeList extends PortableElement {
  static override styles = [commonStyles, buttonStyles, styles];
  static override properties = passedDown('t', 'notices');

  declare t: Translator;
  declare notices: readonly Notice[];

  protected override render(): TemplateResult[] {
    const { t } = this;
    const action = (label: string, onPress: () => void): TemplateResult =>
      button({ part: 'notice-button', className: 'button', label, onPress });
    return this.notices.map(
      (notice) =>
        html`<div part="notice" class="notice">
          ${span(t.text(notice))}
          ${notice === 'loadFailed' ? action(t.text('retry'), () => sendUp(this, 'retry-downloads')) : nothing}
          ${action(t.text('close'), () => sendUp(this, 'dismiss-notice', notice))}
        </div>`,
    );
  }
}

define('yahtzee-notice-list', NoticeList);
