import { css, html, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { define } from '../../elements/shared/element.js';
import { senderName } from '../../elements/shared/sender-name.js';
import { icon, span } from '../../elements/shared/templates.js';
import { dailyDate, localDay } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { displayNames, peopleIn } from '../../state/names.js';
import { loneName } from '../../state/own-name.js';
import { resumption } from '../../state/resumption.js';
import { roundWords } from '../../state/sentences.js';
import type { StoreState } from '../../state/types.js';
import type { Game } from '../../storage/game.js';
import { historyOf } from '../../storage/history.js';
import { discardGame, gamesThatWait } from '../../storage/waiting-list.js';

function kindWords(t: Translator, game: Game): string {
  const { engine, challenge } = game;
  if (challenge) return t.text('waiting:challenge', { name: senderName(t, challenge) });
  if (dailyDate(game.engine.seed)) return t.text('mode:daily');
  if (peopleIn(engine.players).length > 1) return t.text('mode:friends');
  return t.text(engine.players.some(({ computer }) => computer) ? 'mode:computer' : 'mode:solo');
}

/** What tells a game from the others: its kind, who plays, and its day. */
function describeGame(t: Translator, game: Game): string {
  const { engine, practice, leftAt } = game;
  const { players } = engine;
  const isNameless = players.length === 1 && loneName(players) === '';
  const names = !isNameless && t.list(displayNames(t, players).map((name) => t.isolate(name)));
  const day = dailyDate(game.engine.seed) ?? (leftAt && localDay(leftAt));
  return [kindWords(t, game), practice && t.text('practice'), names, day && t.date(day)].filter(Boolean).join(' · ');
}

function renderEntry({ screen: { t, config, data }, store, navigation }: PanelPage, game: Game): TemplateResult {
  const { rules, state } = game.engine;
  const name = describeGame(t, game);
  const resume = (): void => {
    // The page has come up under the finger that opened it.
    if (store.taps.rejects()) return;
    store.dispatch({ type: 'switch-game', ...resumption(config, game) });
    store.dispatch({ type: 'begin-play' });
  };
  const proceed = (): void => {
    discardGame(data, game);
    store.dispatch({ type: 'stored' });
    navigation.back();
    // With the last game gone, the list has nothing to show.
    if (!waitingGames(store.state).length) navigation.back();
  };
  const discard = (): void =>
    navigation.confirm({ title: 'discard', question: 'confirmDiscard', subject: name, answer: 'discard', proceed });
  const progress = t.text('resumeWaiting', { round: roundWords(t, rules, state), rules: t.text(`rules:${rules.id}`) });
  return html`<div class="waiting">
    <button part="panel-button" class="action" tabindex="0" @click=${resume}>${span(name)} ${span(progress, 'aside')}</button>
    <button class="icon" tabindex="0" aria-label=${t.text('discardWaiting', { name })} @click=${discard}>${icon('M5 7h14M10 4h4M7 7l1 13h8l1-13')}</button>
  </div>`;
}

/** The games that the player can go back to. */
export const waitingGames = ({ config, data, game }: StoreState): Game[] =>
  config.oneGame ? [] : gamesThatWait(data.waiting.value, historyOf(data).value, game, localDay());

const styles = css`
  .waiting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3em;
  }

  .waiting .action {
    display: grid;
    gap: 0.2em;
    align-content: center;
    padding: 0.5em 0.8em;
    overflow: hidden;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .page .waiting .aside {
    font-size: 0.9em;
    font-weight: 400;
  }
`;

/** The games that wait, each to be resumed or discarded. */
export class WaitingPage extends PanelPage {
  static override styles = styles;

  protected override render(): TemplateResult[] {
    return waitingGames(this.screen).map((game) => renderEntry(this, game));
  }
}

define('yahtzee-waiting-page', WaitingPage);
