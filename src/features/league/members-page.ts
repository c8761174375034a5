import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { action, checkbox } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { span } from '../../elements/shared/templates.js';
import type { MemberPage } from '../../online/league-protocol.js';
import type { Person } from '../../online/player-protocol.js';
import { BasePage } from './base-page.js';
import { fetchMembers, removeMember, setClosed } from './requests.js';
import { nameWords } from './words.js';

/** For a league's owner: who is in it, and whether others may join. */
export class MembersPage extends BasePage {
  static override properties = { list: { state: true }, wantsClosed: { state: true } };

  declare league: string;
  /** All the server's pages so far. */
  declare private list?: MemberPage;
  /** What the box shows while the server is being told. */
  declare private wantsClosed?: boolean;

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.list) this.#fetchMore();
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const { list } = this;
    const isClosed = this.wantsClosed ?? !!this.play.membership.find(this.league)?.isClosed;
    const members = repeat(
      list?.members ?? [],
      ({ player }) => player,
      (member) => this.#renderMember(member),
    );
    const hasMore = list ? !!list.next : !!this.problem;
    return html`<div class="group">${checkbox('isClosed', t.text('league:isClosed'), isClosed, (on) => this.#close(on))}</div>
      ${this.renderProblem()} ${list ? html`<ul class="group league-members">${members}</ul>` : nothing}
      ${hasMore ? action(t.text(list ? 'online:more' : 'retry'), () => this.#fetchMore()) : nothing}`;
  }

  #renderMember(member: Person): TemplateResult {
    const { t } = this.screen;
    const name = nameWords(t, member);
    const remove = html`<button
      part="panel-button"
      class="action"
      tabindex="0"
      aria-label=${t.text('online:removeName', { name })}
      @click=${this.unlessStray(() => this.#remove(member))}
    >${span(t.text('online:remove'))}</button>`;
    const isOwn = member.player === this.play.account.me?.player;
    return html`<li><bdi .textContent=${name}></bdi> ${isOwn ? span(`(${t.text('online:seatYou')})`) : remove}</li>`;
  }

  #fetchMore(): void {
    void this.attempt(async () => {
      const { members, next } = await fetchMembers(this.play.account.api, this.league, this.list?.next);
      this.list = { members: [...(this.list?.members ?? []), ...members], next };
    });
  }

  #close(isClosed: boolean): void {
    const { account } = this.play;
    // While another request is under way, the box goes back to what is true.
    this.requestUpdate();
    void this.attempt(async () => {
      this.wantsClosed = isClosed;
      try {
        await setClosed(account.api, this.league, isClosed);
        await account.refresh();
      } finally {
        this.wantsClosed = undefined;
      }
    });
  }

  #remove(member: Person): void {
    const { account } = this.play;
    const remove = async (): Promise<void> => {
      await removeMember(account.api, this.league, member.player);
      this.list = { ...this.list, members: this.list!.members.filter((other) => other !== member) };
      void account.refresh();
      await this.focusAfterUpdate('[name=isClosed]');
    };
    this.navigation.confirm({
      title: 'online:remove',
      question: 'league:confirmRemove',
      subject: nameWords(this.screen.t, member),
      answer: 'online:remove',
      proceed: () => {
        this.navigation.back();
        void this.attempt(remove);
      },
    });
  }
}

define('yahtzee-league-members-page', MembersPage);
