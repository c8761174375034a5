import { css, html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { senderName } from '../../elements/shared/sender-name.js';
import { standingStyles } from '../../elements/shared/standing-styles.js';
import { duelWords, renderStandings, type Standing } from '../../elements/shared/standings.js';
import { dailyDate } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { PanelOpening } from '../../state/types.js';
import type { ChallengeLink } from '../../storage/challenge-link.js';
import type { Challenge } from '../../storage/game.js';
import type { Answer } from './answer.js';

const styles = css`
  .duel {
    padding: 0.45em;
  }

  .duel p.outcome {
    margin-block: 0.3em 0.5em;
    font-size: 1.3em;
  }
`;

/** What the page is opened with. */
export interface AnswerOpening extends PanelOpening {
  readonly link: ChallengeLink;
  readonly answer: Answer;
  onPlay(): void;
}

const rowOf = (t: Translator, score: Challenge, isOwn: boolean, nameless: MessageKey): Standing => ({
  name: senderName(t, score, isOwn ? 'you' : nameless),
  total: score.total,
  isOwn,
  note: score.assisted ? t.text('assisted') : undefined,
});

/** Who won a challenge. It lies over the game in hand, and changes nothing until somebody chooses to play. */
export class AnswerPage extends PanelPage {
  static override styles = [standingStyles, styles];

  protected override render(): TemplateResult {
    const { t, panel, ownGame } = this.screen;
    const { link, answer, onPlay } = panel as AnswerOpening;
    const { reader } = answer;
    const sent = rowOf(t, answer.sent, reader === 'sent', 'challenger');
    const reply = rowOf(t, link.challenge, reader === 'reply', 'aFriend');
    const date = dailyDate(link.seed);
    const kind = [t.text(`rules:${link.rules.id}`), ...(date ? [t.text('daily'), t.date(date)] : [])];
    const wouldWait = !reader && ownGame.engine.state.status === 'playing';
    return html`${paragraph(kind.join(' · '), 'aside')}
      <div class="group duel">${paragraph(duelWords(t, sent, reply), 'outcome')} ${renderStandings(t, [sent, reply])}</div>
      ${wouldWait ? paragraph(t.text('challengeWaiting')) : nothing}
      ${reader ? action(t.text('backToGame'), () => this.navigation.back(), 'main') : action(t.text('playSameDice'), onPlay, 'main')}`;
  }
}

define('yahtzee-answer-page', AnswerPage);
