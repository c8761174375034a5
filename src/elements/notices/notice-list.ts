import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import { buttonStyles } from '../common/button-styles.js';
import { define, passedDown, PortableElement, sendUp } from '../common/element.js';
import { commonStyles } from '../common/styles.js';
import { button, span } from '../common/templates.js';
import { sentences } from '../message/sentences.js';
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
    flex: 3 1 14em;
  }

  .button {
    flex: 1 1 4em;
  }
`;

/** The open warnings. It fires `accept-notice` and `dismiss-notice`, with the notice. */
export class NoticeList extends PortableElement {
  static override styles = [commonStyles, buttonStyles, styles];
  static override properties = passedDown('t', 'notices', 'reloadEndsGame');

  declare t: Translator;
  declare notices: readonly Notice[];
  declare reloadEndsGame: boolean;

  protected override render(): TemplateResult[] {
    return this.notices.map((notice) => this.#renderNotice(notice));
  }

  #renderNotice(notice: Notice): TemplateResult {
    const { t } = this;
    const action = (label: MessageKey, onPress: () => void): TemplateResult =>
      button({ part: 'notice-button', className: 'button', label: t.text(label), onPress });
    const accept = (): void => sendUp(this, 'accept-notice', notice);
    // After a new release the old files may be gone for good, and only a reload fetches the new ones. Offline, a
    // reload could lose the page itself.
    const offersReload = notice === 'loadFailed' && navigator.onLine;
    const text = sentences(t.text(notice), offersReload && this.reloadEndsGame && t.text('reloadEndsGame'));
    return html`<div part="notice" class="notice">
      ${span(text)} ${notice === 'loadFailed' ? action('retry', accept) : nothing}
      ${offersReload ? action('reload', () => this.ownerDocument.location.reload()) : nothing}
      ${notice === 'challengeWaiting' ? action('playChallenge', accept) : nothing}
      ${action('close', () => sendUp(this, 'dismiss-notice', notice))}
    </div>`;
  }
}

define('yahtzee-notice-list', NoticeList);
