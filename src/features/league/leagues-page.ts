import { html, nothing, type TemplateResult } from 'lit';
import { offeredRules, rulesField } from '../../elements/panel/rules-field.js';
import { labelled, paragraph, subheading } from '../../elements/panel/templates.js';
import { textField } from '../../elements/panel/text-field.js';
import { define } from '../../elements/shared/element.js';
import { span } from '../../elements/shared/templates.js';
import type { JoinedLeague } from '../../online/league-protocol.js';
import { MAX_NAME_LENGTH } from '../../online/protocol.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { BasePage, fitName } from './base-page.js';
import { doneWords, dueWords, leagueFacts, midnightWords, nameWords } from './words.js';

const timeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The player's leagues, and the form for a new one. */
export class LeaguesPage extends BasePage {
  static override properties = { leagueName: { state: true } };

  declare private leagueName?: string;

  protected override render(): TemplateResult {
    const { t, config } = this.screen;
    const { membership } = this.play;
    const { leagues, due } = membership;
    const offersSiteLeague = !!config.league && !membership.find(config.league);
    const hasRows = leagues.length > 0 || offersSiteLeague;
    const field = textField({
      value: this.leagueName ?? '',
      maxLength: MAX_NAME_LENGTH,
      autocomplete: 'off',
      isInvalid: this.problem === 'league:nameNeeded',
      onInput: (leagueName) => Object.assign(this, { leagueName, problem: undefined }),
      onEnter: () => this.#create(),
    });
    return html`${leagues.map((league) => this.#renderLeague(league))}
      ${offersSiteLeague ? this.#renderRow(config.league, t.text('league:join'), [], !due.length) : nothing}
      ${hasRows ? subheading(t.text('league:start')) : nothing} ${paragraph(t.text('league:about'))}
      <div class="group league-name">
        ${labelled(t.text('league:name'), field)} ${paragraph(midnightWords(t, timeZone()), 'aside note')}
      </div>
      ${rulesField(this.screen)} ${this.renderSubmit('league:start', () => this.#create(), !hasRows)}`;
  }

  #renderLeague(league: JoinedLeague): TemplateResult {
    const { t } = this.screen;
    const { due } = this.play.membership;
    const next = due.find((other) => other.league === league);
    const lines = [leagueFacts(t, league), next ? dueWords(t, next) : doneWords(t, league)];
    return this.#renderRow(league.league, nameWords(t, league), lines, !!next && next === due[0]);
  }

  #renderRow(league: string, title: string, lines: readonly string[], isMain: boolean): TemplateResult {
    return html`<button
      part="panel-button"
      class="action league-row ${isMain ? 'main' : ''}"
      tabindex="0"
      @click=${this.unlessStray(() => this.navigation.open('league', { league }))}
    >${span(title, 'league-title')} ${lines.map((line) => html`${span(line)} `)}</button>`;
  }

  #create(): void {
    const name = fitName(this.leagueName ?? '');
    if (!name) {
      this.complain('league:nameNeeded');
      return void this.focusAfterUpdate('.league-name input');
    }
    const rules = rulesToJSON(offeredRules(this.screen));
    this.submitAsPlayer(async (ownName) => {
      const league = await this.play.membership.create(name, rules, timeZone(), ownName);
      this.leagueName = '';
      if (this.isConnected) this.navigation.open('league', { league });
    });
  }
}

define('yahtzee-leagues-page', LeaguesPage);
