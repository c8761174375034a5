import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { qrCode, qrStyles } from '../../elements/panel/qr-code.js';
import { action, paragraph, subheading } from '../../elements/panel/templates.js';
import '../../elements/shared/copy-box.js';
import { define } from '../../elements/shared/element.js';
import { share } from '../../elements/shared/sharing.js';
import { span, type Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Device } from '../../online/player-protocol.js';
import { groupedCode, linkWithCode } from './codes.js';
import { DeviceList } from './device-list.js';
import { headline, renderCodeForm, renderQuestion } from './link-templates.js';
import { linkingOf, type Linking } from './linking.js';
import { devicesStyles } from './styles.js';

/** How often the page asks whether the code on show has been used. */
const CHECK_EVERY_MS = 3000;

/** Shows a code or takes one, lists the player's devices, and deletes the player. */
export class DevicesPage extends PanelPage {
  static override styles = [qrStyles, devicesStyles];
  static override properties = { news: { state: true }, shareResult: { state: true } };

  /** What became of the latest thing that the player did. */
  declare private news?: MessageKey;
  declare private shareResult?: MessageKey;
  /** There is none until this device is a player. */
  #list?: DeviceList;
  #timer?: ReturnType<typeof setInterval>;
  #headline?: string | null;
  #problem?: MessageKey;

  get #linking(): Linking {
    return linkingOf(this.store);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => document.hidden || this.#list?.checkCode(), CHECK_EVERY_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
    const { panel } = this.store.state;
    // Leaving the page is a no, unless a link has just opened it anew.
    if (panel === this.screen.panel || panel?.page !== 'devices') this.#linking.reset();
  }

  protected override update(changed: PropertyValues): void {
    this.#followAccount();
    const root = this.getRootNode() as ShadowRoot;
    const focused = root.activeElement;
    super.update(changed);
    const headline = this.querySelector<HTMLElement>('.headline');
    const isNew = !!headline && headline.textContent !== this.#headline;
    this.#headline = headline?.textContent;
    if (isNew && !focused) this.say(headline.textContent);
    // Most presses here take their own button away.
    if (focused && (isNew || !focused.isConnected)) (headline ?? (root.host as HTMLElement)).focus();
    const { problem } = this.#linking;
    if (problem !== this.#problem) this.querySelector('#code-problem')?.scrollIntoView({ block: 'nearest' });
    this.#problem = problem;
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const linking = this.#linking;
    const { question, linkedAs, account } = linking;
    if (question) return renderQuestion(this.screen, linking, question);
    if (linkedAs !== undefined) {
      return html`${headline(t.text('devices:linked', { name: t.isolate(linkedAs) }))}
      ${action(t.text('devices:goOn'), () => this.store.taps.rejects() || this.#goOn(), 'main')}`;
    }
    const list = this.#list;
    const news = this.news ? headline(t.text(this.news), 'error') : nothing;
    if (!list) return html`${news} ${renderCodeForm(this.screen, linking)}`;
    const deletion = action(t.text('devices:delete'), () => this.#askToDelete(list), 'apart');
    if (account.isMember) return html`${news} ${paragraph(t.text('devices:member'))} ${deletion}`;
    return html`${news} ${this.#renderCode(list)} ${this.#renderDevices(list)} ${renderCodeForm(this.screen, linking)} ${deletion}`;
  }

  #renderCode(list: DeviceList): TemplateResult {
    const { t, config } = this.screen;
    if (!list.shown) {
      return html`${paragraph(t.text('devices:about'))} ${action(t.text('devices:showCode'), () => this.#showCode(list), 'main')}`;
    }
    const { code } = list.shown;
    const link = linkWithCode(config, code);
    const label = t.text(this.shareResult ?? 'online:shareLink');
    return html`<p part="device-code" class="headline code" tabindex="-1" dir="ltr" translate="no" .textContent=${groupedCode(code)}></p>
      ${paragraph(t.text('devices:secret'), 'warning')} ${qrCode(link, t.text('devices:qrCode'))}
      ${paragraph(t.text('devices:useCode'))} ${action(label, () => void this.#share(link), 'main')}
      ${this.shareResult === 'online:copyByHand' ? html`<yahtzee-copy-box .label=${label} .text=${link}></yahtzee-copy-box>` : nothing}`;
  }

  #renderDevices(list: DeviceList): Content {
    const { t } = this.screen;
    const { devices, account } = list;
    if (!devices || !account.me) return nothing;
    const renderDevice = (device: Device): TemplateResult => {
      const [name, note] = this.#describe(device);
      return html`<li>
        <div><bdi .textContent=${name}></bdi> ${span(note, 'aside')}</div>
        <button
          part="panel-button"
          class="action"
          tabindex="0"
          aria-label=${`${t.text('devices:signOut')}: ${name} · ${note}`}
          @click=${() => this.#askToSignOut(list, device)}
        >${span(t.text('devices:signOut'))}</button>
      </li>`;
    };
    return html`${subheading(t.text('devices:list', { name: t.isolate(account.me.name) }))}
      <ul class="group devices">${devices.map(renderDevice)}</ul>`;
  }

  #describe({ name, isThis, linkedAt }: Device): [name: string, note: string] {
    const { t } = this.screen;
    const linked = new Date(linkedAt).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' });
    return [name || t.text('devices:unnamed'), isThis ? t.text('devices:this') : linked];
  }

  /** The list is that of the key in use, which linking, signing out and other tabs all change. */
  #followAccount(): void {
    const { account, linkedAs } = this.#linking;
    const { token } = account;
    if (linkedAs !== undefined || !token) this.#list = undefined;
    else if (token !== this.#list?.token) {
      this.news = undefined;
      this.#list = new DeviceList(account, token, (news) => {
        if (news) this.news = news;
        this.requestUpdate();
      });
      void this.#list.load();
    }
  }

  #showCode(list: DeviceList): void {
    // A second code would end the first, and a stray tap must not put a secret on the screen.
    if (list.isMakingCode || this.store.taps.rejects()) return;
    this.news = this.shareResult = undefined;
    void list.showCode();
  }

  async #share(link: string): Promise<void> {
    if (this.store.taps.rejectsStrayTap()) return;
    const outcome = await share(link);
    if (outcome === 'shared') return;
    this.shareResult = outcome === 'copied' ? 'online:linkCopied' : 'online:copyByHand';
    this.say(this.screen.t.text(this.shareResult));
    if (outcome === 'refused') void this.focusAfterUpdate('yahtzee-copy-box');
  }

  /** Back to the lobby or the list that led here. A link leads on to the list. */
  #goOn(): void {
    if (this.screen.panel?.page === 'devices') this.store.dispatch({ type: 'open-page', page: 'online' });
    else this.navigation.back();
  }

  #askToSignOut(list: DeviceList, device: Device): void {
    const question = list.devices!.length > 1 ? 'devices:confirmSignOut' : 'devices:confirmLast';
    this.#ask('devices:signOut', question, () => list.signOut(device), this.#describe(device).join(' · '));
  }

  #askToDelete(list: DeviceList): void {
    this.#ask('devices:delete', 'devices:confirmDelete', () => list.deletePlayer());
  }

  #ask(title: MessageKey, question: MessageKey, act: () => Promise<void>, subject?: string): void {
    const proceed = (): void => {
      this.news = undefined;
      this.navigation.back();
      void act();
    };
    this.navigation.confirm({ title, question, subject, answer: title, proceed });
  }
}

define('yahtzee-devices-page', DevicesPage);
