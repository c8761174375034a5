import { html, nothing, type CSSResultGroup, type PropertyDeclarations, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { labelled, paragraph } from '../../elements/panel/templates.js';
import { textField } from '../../elements/panel/text-field.js';
import { button, type Content } from '../../elements/shared/templates.js';
import { cleanName } from '../../engine/clean-name.js';
import type { MessageKey } from '../../i18n/types.js';
import { MAX_NAME_LENGTH } from '../../online/protocol.js';
import { ServerError } from '../../online/server-api.js';
import { playOfStore, type LeaguePlay } from './league-play.js';
import { problemKey } from './problems.js';
import { pageStyles } from './styles.js';

/** A typed name as the server takes it. */
export const fitName = (typed: string): string => [...cleanName(typed)].slice(0, MAX_NAME_LENGTH).join('');

/** What the pages about leagues share: one request at a time, what went wrong with it, and the player's name. */
export class BasePage extends PanelPage {
  static override styles: CSSResultGroup = pageStyles;
  static override properties: PropertyDeclarations = {
    isBusy: { state: true },
    problem: { state: true },
    typedName: { state: true },
  };

  declare protected isBusy?: boolean;
  declare protected problem?: MessageKey;
  declare private typedName?: string;

  protected get play(): LeaguePlay {
    return playOfStore.get(this.store)!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('league-page');
  }

  /** The page that holds the game may have dropped its server, and the panel is then about to close. */
  protected override shouldUpdate(): boolean {
    return playOfStore.has(this.store);
  }

  /** Makes a request, unless one is under way, and says so if it fails. */
  protected async attempt(request: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    const { account } = this.play;
    this.isBusy = true;
    this.problem = undefined;
    try {
      await request();
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      this.complain(problemKey(error, account));
    } finally {
      this.isBusy = false;
    }
  }

  protected complain(problem: MessageKey): void {
    this.problem = problem;
    this.say(this.screen.t.text(problem));
  }

  /** For a button that may have come up under the finger that opened the page. */
  protected unlessStray(act: () => void): () => void {
    return () => void (this.store.taps.rejects() || act());
  }

  protected renderProblem(): Content {
    return this.problem ? paragraph(this.screen.t.text(this.problem), 'error') : nothing;
  }

  /** The end of a form that makes the player a member. It asks for a name only if the server has none. */
  protected renderSubmit(label: MessageKey, submit: () => void, isMain: boolean = true): TemplateResult {
    const { t, isRemembered } = this.screen;
    const { token, isMember } = this.play.account;
    const field = textField({
      part: 'name-field',
      value: this.#name,
      maxLength: MAX_NAME_LENGTH,
      autocomplete: 'nickname',
      isInvalid: this.problem === 'online:nameNeeded',
      onInput: (name) => Object.assign(this, { typedName: name, problem: undefined }),
      onEnter: submit,
    });
    const className = isMain ? 'action main' : 'action';
    return html`${token ? nothing : html`<div class="group">${labelled(t.text('online:yourName'), field)}</div>`}
    ${this.renderProblem()}
    ${button({ part: 'panel-button join-button', className, label: t.text(label), off: this.isBusy, onPress: submit })}
    ${isRemembered || isMember ? nothing : paragraph(t.text('online:notStored'))}`;
  }

  /** Makes a request as the player, whose name it is given if the server doesn't know them. */
  protected submitAsPlayer(request: (name?: string) => Promise<void>): void {
    const name = this.play.account.token ? undefined : fitName(this.#name);
    if (name !== '') return void this.attempt(() => request(name));
    this.complain('online:nameNeeded');
    void this.focusAfterUpdate('[part=name-field]');
  }

  get #name(): string {
    return this.typedName ?? this.screen.ownName;
  }
}
