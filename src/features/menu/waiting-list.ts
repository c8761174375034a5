import { css, html, nothing, type TemplateResult } from 'lit';
import type { PanelPage } from '../../elements/panel/index.js';
import { subheading } from '../../elements/panel/templates.js';
import { senderName } from '../../elements/shared/sender-name.js';
import { icon, span, type Content } from '../../elements/shared/templates.js';
import { dailyDate, localDay } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { displayNames } from '../../state/names.js';
import { loneName, peopleIn } from '../../state/own-name.js';
import { resumption } from '../../state/resumption.js';
import { roundWords } from '../../state/sentences.js';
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
    store.dispatch({ type: 'switch-game', ...resumption(config, game) });
    store.dispatch({ type: 'begin-play' });
  };
  const proceed = (): void => {
    discardGame(data, game);
    store.dispatch({ type: 'stored' });
    navigation.back();
  };
  const discard = (): void =>
    navigation.confirm({ title: 'discard', question: 'confirmDiscard', subject: name, answer: 'discard', proceed });
  const progress = t.text('resumeWaiting', { round: roundWords(t, rules, state), rules: t.text(`rules:${rules.id}`) });
  return html`<div class="waiting">
    <button part="panel-button" class="action" tabindex="0" @click=${resume}>${span(name)} ${span(progress, 'aside')}</button>
    <button class="icon" tabindex="0" aria-label=${t.text('discardWaiting', { name })} @click=${discard}>${icon('M5 7h14M10 4h4M7 7l1 13h8l1-13')}</button>
  </div>`;
}

/** The menu's list of the games that wait. */
export function renderWaiting(menu: PanelPage): Content {
  const { t, config, data, game } = menu.screen;
  const games = config.oneGame ? [] : gamesThatWait(data.waiting.value, historyOf(data).value, game, localDay());
  if (!games.length) return nothing;
  return html`${subheading(t.text('waitingGames'))} ${games.map((other) => renderEntry(menu, other))}`;
}

export const waitingStyles = css`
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
