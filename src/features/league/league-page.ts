import { html, nothing, type TemplateResult } from 'lit';
import { inviteLink, inviteLinkField, inviteLinkStyles, shareInviteLink } from '../../elements/panel/invite-link.js';
import { qrCode, qrStyles } from '../../elements/panel/qr-code.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import type { Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import type { JoinedLeague } from '../../online/league-protocol.js';
import { JoinPage } from './join-page.js';
import './standings-view.js';
import { Standings, type Comparison } from './standings.js';
import { pageStyles } from './styles.js';
import { doneWords, dueWords, midnightWords, nameWords } from './words.js';

/** One league: today's try, the tables and the link. */
export class LeaguePage extends JoinPage {
  static override styles = [pageStyles, qrStyles, inviteLinkStyles];
  static override properties = { standings: { state: true }, shareResult: { state: true } };

  declare private standings?: Standings;
  declare private shareResult?: MessageKey;
  /** The day that it was when the tables were first fetched. */
  #today?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    this.league ??= this.play.viewed!;
    if (!this.hasUpdated) void this.lookUp();
    void this.standings?.refresh();
  }

  protected override updated(): void {
    const league = this.#joined;
    if (league?.today === this.#today) return;
    this.#today = league?.today;
    this.standings = league && new Standings(this.store, this.play.account, league.league, league.today);
    void this.standings?.load();
  }

  protected override render(): TemplateResult {
    const { t } = this.screen;
    const league = this.#joined;
    if (!league) return this.renderInvitation();
    // A new league needs people before it needs scores.
    const needsPeople = league.size === 1 && league.isOwner && !league.isClosed;
    const { play } = this;
    const showMembers = (): void => this.navigation.open('league:members', { league: league.league });
    const backToOwnGame = (): void => {
      play.close();
      this.store.dispatch({ type: 'begin-play' });
    };
    return html`${this.renderTitle(league)} ${needsPeople ? this.#renderLink(league, true) : nothing}
      ${this.#renderToday(league, !needsPeople)} ${this.#renderStandings(league)}
      ${paragraph(midnightWords(t, league.timeZone), 'aside')} ${needsPeople ? nothing : this.#renderLink(league, false)}
      ${this.renderProblem()}
      <div class="choices">
        ${league.isOwner ? action(t.text('league:members'), showMembers) : nothing}
        ${action(
          t.text('league:leave'),
          this.unlessStray(() => this.#leave(league)),
        )}
      </div>
      ${play.open ? action(t.text('online:ownGame'), backToOwnGame) : nothing}`;
  }

  get #joined(): JoinedLeague | undefined {
    return this.play.membership.find(this.league);
  }

  #renderToday(league: JoinedLeague, isMain: boolean): TemplateResult {
    const { t } = this.screen;
    const { play } = this;
    const next = play.membership.due.find((due) => due.league === league);
    const open = this.unlessStray(() => play.play(league, next ? next.begun : league.todaysTry));
    if (next) return action(dueWords(t, next), open, isMain ? 'main' : '');
    return html`${paragraph(doneWords(t, league))}
    ${league.todaysTry?.status === 'lost' ? nothing : action(t.text('dailySee'), open)}`;
  }

  #renderStandings(league: JoinedLeague): Content {
    if (!this.standings) return nothing;
    const compare = ({ detail: comparison }: CustomEvent<Comparison>): void =>
      this.navigation.open('league:compare', { comparison });
    return html`<yahtzee-league-standings
      exportparts="league-table"
      .t=${this.screen.t}
      .standings=${this.standings}
      .league=${league}
      @compare=${compare}
    ></yahtzee-league-standings>`;
  }

  #renderLink({ league, isClosed }: JoinedLeague, isMain: boolean): TemplateResult {
    const { t, config } = this.screen;
    if (isClosed) return paragraph(t.text('league:closed'));
    const link = inviteLink(config, `league.${league}`);
    const share = async (): Promise<void> => {
      this.shareResult = await shareInviteLink(this, link);
      if (this.shareResult) this.say(t.text(this.shareResult));
    };
    return html`${inviteLinkField(t.text('online:link'), link)}
    ${action(t.text(this.shareResult ?? 'online:shareLink'), () => void share(), isMain ? 'main' : '')}
    ${qrCode(link, t.text('online:qrCode'))}`;
  }

  #leave(league: JoinedLeague): void {
    const { play, navigation } = this;
    const leave = async (): Promise<void> => {
      if (play.open?.about.league === league.league) play.close();
      await play.membership.leave(league.league);
      if (this.isConnected) navigation.back();
    };
    navigation.confirm({
      title: 'league:leave',
      question: league.isOwner ? 'league:confirmHandOn' : 'league:confirmLeave',
      subject: nameWords(this.screen.t, league),
      answer: 'league:leave',
      proceed: () => {
        navigation.back();
        void this.attempt(leave);
      },
    });
  }
}

define('yahtzee-league-page', LeaguePage);
