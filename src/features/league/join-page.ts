import { html, nothing, type TemplateResult } from 'lit';
import { action, paragraph } from '../../elements/panel/templates.js';
import type { Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import { MAX_LEAGUE_SIZE, type League } from '../../online/league-protocol.js';
import { isId } from '../../online/protocol.js';
import { sentences } from '../../state/sentences.js';
import { BasePage } from './base-page.js';
import { fetchLeague } from './requests.js';
import { leagueFacts, midnightWords, nameWords } from './words.js';

/** With these, pressing Join again would be of no use. */
const FINAL: readonly (MessageKey | undefined)[] = ['league:closed', 'league:full', 'league:removed', 'league:unknown'];

/** A league's page as somebody who isn't in it sees it. */
export class JoinPage extends BasePage {
  static override properties = { about: { state: true } } as typeof BasePage.properties;

  /** The id, which may be that of a link that was cut short. */
  declare league: string;
  declare private about?: League;

  /** Finds out what the league is, and whether the player is in it. */
  protected async lookUp(): Promise<void> {
    const { account, membership } = this.play;
    if (!isId(this.league)) return this.complain('online:cutLink');
    await this.attempt(async () => {
      const [about] = await Promise.all([
        fetchLeague(account.api, this.league, account.isMember),
        membership.refresh(!account.me && !account.failure),
      ]);
      this.about = about;
      if (membership.find(this.league)) return;
      if (about.isClosed) this.complain('league:closed');
      else if (about.size >= MAX_LEAGUE_SIZE) this.complain('league:full');
    });
  }

  protected renderInvitation(): TemplateResult {
    const { t, config } = this.screen;
    const { about, play } = this;
    const isFinal = FINAL.includes(this.problem) || this.problem === 'online:cutLink';
    const offersOrdinary = this.league === config.league && !config.hidden.has('daily');
    const playOrdinary = this.unlessStray(() => {
      play.membership.passOver(this.league);
      play.playOrdinary();
    });
    return html`${about ? this.renderTitle(about) : nothing} ${isFinal ? this.renderProblem() : this.#renderNextStep()}
    ${offersOrdinary ? action(t.text('league:ordinary'), playOrdinary, isFinal ? 'main' : '') : nothing}
    ${about && !isFinal && !play.account.token ? this.#renderLinkOffer() : nothing}`;
  }

  protected renderTitle(league: League): TemplateResult {
    const { t } = this.screen;
    return html`<h3 class="league-title" tabindex="-1"><bdi .textContent=${nameWords(t, league)}></bdi></h3>
      ${paragraph(leagueFacts(t, league), 'aside')}`;
  }

  #renderNextStep(): TemplateResult {
    const { t } = this.screen;
    const { about } = this;
    if (about) {
      return html`${paragraph(sentences(t.text('league:about'), midnightWords(t, about.timeZone)))}
      ${this.renderSubmit('league:join', () => this.#join())}`;
    }
    if (!this.problem) return paragraph(t.text('online:checking'));
    return html`${this.renderProblem()} ${action(t.text('retry'), () => void this.lookUp(), 'main')}`;
  }

  /** Somebody who joined again from a second browser would be in the table twice. */
  #renderLinkOffer(): Content {
    const { t } = this.screen;
    const showDevices = (): void => this.store.dispatch({ type: 'open-page', page: 'devices' });
    return html`${paragraph(t.text('league:elsewhere'), 'aside')} ${action(t.text('online:linkDevice'), showDevices)}`;
  }

  #join(): void {
    // The site's league opens under the finger that pressed Daily.
    if (this.store.taps.rejectsStrayTap()) return;
    this.submitAsPlayer(async (name) => {
      await this.play.membership.join(this.league, name);
      await this.focusAfterUpdate('.action.main');
    });
  }
}
