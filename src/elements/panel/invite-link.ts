// The link that brings others to an online game or a league.
import { css, html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/types.js';
import type { Config } from '../../state/config.js';
import { pageAddress, withParameter } from '../shared/links.js';
import { share } from '../shared/sharing.js';
import { span } from '../shared/templates.js';

export const inviteLinkStyles = css`
  .invitation {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }

  .invitation span {
    font-size: 0.9em;
  }
`;

/** Nobody could join without a link, so an empty `share-url` doesn't leave it out. */
export const inviteLink = ({ shareUrl }: Config, parameter: string): string =>
  withParameter(shareUrl || pageAddress(), parameter);

export const inviteLinkField = (label: string, link: string): TemplateResult =>
  html`<label class="invitation">
    ${span(label)}
    <input
      part="invite-link"
      type="text"
      dir="ltr"
      readonly
      .value=${link}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
    />
  </label>`;

/** Gives what there is to say afterwards, which is nothing after a share sheet. `page` has the link's field. */
export async function shareInviteLink(page: Element, link: string): Promise<MessageKey | undefined> {
  const outcome = await share(link);
  if (outcome === 'refused') page.querySelector<HTMLElement>('[part=invite-link]')?.focus();
  if (outcome !== 'shared') return outcome === 'copied' ? 'online:linkCopied' : 'online:copyByHand';
}
