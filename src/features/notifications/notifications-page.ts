import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { button, type Content } from '../../elements/shared/templates.js';
import { notifierOfStore, type Notifier } from './notifier.js';

/** Turns notifications on and off, or says what stands in their way. */
export class NotificationsPage extends PanelPage {
  protected override render(): Content {
    const { t } = this.screen;
    const notifier = notifierOfStore.get(this.store);
    // The player may have been signed out, or the page may have changed its attributes, while this was open.
    if (!notifier) return paragraph(t.text('notifications:off'));
    const { status } = notifier;
    return html`${paragraph(t.text(`notifications:${status}`), status === 'on' || status === 'off' ? 'lead' : '')}
    ${status === 'install' ? this.#renderLinking(notifier) : status === 'blocked' ? nothing : this.#renderSwitch(notifier)}
    ${paragraph(t.text('notifications:about'), 'aside')}`;
  }

  #renderSwitch(notifier: Notifier): TemplateResult {
    const { t } = this.screen;
    const isOn = notifier.status === 'on';
    const onPress = async (): Promise<void> => {
      // The second half of a double tap would undo the first.
      if (notifier.isBusy || this.store.taps.rejects()) return;
      await (isOn ? notifier.turnOff() : notifier.turnOn());
      this.say(t.text(`notifications:${notifier.status}`));
    };
    return button({
      part: 'panel-button',
      className: isOn ? 'action' : 'action main',
      label: t.text(isOn ? 'notifications:turnOff' : 'notifications:turnOn'),
      off: notifier.isBusy,
      onPress,
    });
  }

  /** An installed app has storage of its own. A member has their games there as soon as they sign in to the site. */
  #renderLinking({ account }: Notifier): Content {
    const { t, pages } = this.screen;
    if (account.isMember || !pages.devices) return nothing;
    return html`${paragraph(t.text('notifications:linkApp'))}
    ${action(t.text('devices'), () => this.navigation.open('devices'))}`;
  }
}

define('yahtzee-notifications-page', NotificationsPage);
