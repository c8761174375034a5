import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { inviteLinkStyles } from '../../elements/panel/invite-link.js';
import { qrStyles } from '../../elements/panel/qr-code.js';
import { labelled, paragraph } from '../../elements/panel/templates.js';
import { textField } from '../../elements/panel/text-field.js';
import { button, type Content } from '../../elements/shared/templates.js';
import { cleanName } from '../../engine/clean-name.js';
import { MAX_NAME_LENGTH } from '../../online/protocol.js';
import { playOfStore, type OnlinePlay } from './online-play.js';
import { onlineStyles } from './styles.js';

/** A page that asks for the player's name, and then takes a seat with it. The site has given a member theirs. */
export class NameForm extends PanelPage {
  static override styles = [onlineStyles, qrStyles, inviteLinkStyles];
  static override properties = { name: { state: true }, lacksName: { state: true } } as typeof PanelPage.properties;

  /** What has been typed. Until then the field has the name of the person at this screen. */
  declare protected name?: string;
  declare private lacksName?: boolean;

  protected get play(): OnlinePlay {
    return playOfStore.get(this.store)!;
  }

  protected get isMember(): boolean {
    return this.play.player.identity.account.isMember;
  }

  get #name(): string {
    return this.name ?? this.play.player.name;
  }

  /** `more` is the form's other fields. `submit` gets no name for a member. */
  protected renderForm(
    label: string,
    submit: (name?: string) => void,
    more: Content = nothing,
    isMain: boolean = true,
  ): TemplateResult {
    const onPress = (): void => this.#submit(submit);
    return html`${this.isMember ? nothing : this.#renderField(onPress)} ${more} ${this.renderSubmit(label, onPress, isMain)}
    ${this.play.player.storage.isKept || this.isMember ? nothing : paragraph(this.screen.t.text('online:notStored'))}`;
  }

  protected renderSubmit(label: string, onPress: () => void, isMain: boolean = true): TemplateResult {
    const className = isMain ? 'action main' : 'action';
    return button({ part: 'panel-button join-button', className, label, off: this.play.requests.isAsking, onPress });
  }

  #renderField(submit: () => void): TemplateResult {
    const { t } = this.screen;
    const field = textField({
      part: 'name-field',
      value: this.#name,
      maxLength: MAX_NAME_LENGTH,
      autocomplete: 'nickname',
      isInvalid: this.lacksName,
      onInput: (name) => Object.assign(this, { name, lacksName: false }),
      onEnter: submit,
    });
    return html`<div class="group">${labelled(t.text('online:yourName'), field)}</div>
      ${this.lacksName ? paragraph(t.text('online:nameNeeded'), 'error') : nothing}`;
  }

  #submit(submit: (name?: string) => void): void {
    if (this.isMember) return submit();
    const name = [...cleanName(this.#name)].slice(0, MAX_NAME_LENGTH).join('');
    if (name) return submit(name);
    this.lacksName = true;
    this.say(this.screen.t.text('online:nameNeeded'));
    void this.focusAfterUpdate('[part=name-field]');
  }
}
