import { css, html, nothing, type TemplateResult } from 'lit';
import { subheading } from '../../elements/panel/templates.js';
import { icon, span, type Content } from '../../elements/shared/templates.js';
import { dailyDate } from '../../engine/seed.js';
import type { Translator } from '../../i18n/translator.js';
import { displayNames, playersOf } from '../../state/names.js';
import { openFinishedGame, type FinishedGame } from '../../storage/finished-games.js';
import type { Game } from '../../storage/game.js';
import { bestOwnPlayer } from '../../storage/own-players.js';

/** A finished game, and when it ended. */
export interface PastGame {
  readonly game: Game;
  readonly time: number;
}

export const latestGameStyles = css`
  .past-game {
    display: grid;
    grid-template-columns: minmax(2.6em, max-content) minmax(0, 1fr) 1.2em;
    align-items: center;
    gap: 0 0.6em;
    width: 100%;
    min-height: max(44px, 3em);
    padding: 0.35em 0.5em 0.35em 0.8em;
    text-align: start;
  }

  .past-game + .past-game {
    border-top: 1px solid var(--_line);
  }

  .past-game b {
    font-size: 1.3em;
  }

  .past-game span {
    display: block;
    font-size: 0.9em;
  }

  [dir='rtl'] .past-game svg {
    scale: -1 1;
  }
`;

/** Each game is replayed once, however often the page is drawn. */
const replayed = new WeakMap<FinishedGame, Game | undefined>();

/** The games that can be opened, the latest first. */
export function pastGames(stored: readonly FinishedGame[]): PastGame[] {
  return stored.toReversed().flatMap((finished) => {
    if (!replayed.has(finished)) replayed.set(finished, openFinishedGame(finished));
    const game = replayed.get(finished);
    return game ? { game, time: finished.time } : [];
  });
}

/** When a game ended, and what kind of game it was. */
export function describeGame(t: Translator, { game: { engine, online }, time }: PastGame): string {
  return [
    new Date(time).toLocaleString(t.locale, { dateStyle: 'medium', timeStyle: 'short' }),
    t.text(`rules:${engine.rules.id}`),
    dailyDate(engine.seed) && t.text('daily'),
    online && t.text('mode:online'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Everybody's name and total, the winner first. */
function describeTotals(t: Translator, game: Game): string {
  const names = displayNames(t, playersOf(game));
  return game.engine.state.cards
    .map(({ total }, seat) => ({ total, name: t.isolate(names[seat]) }))
    .sort((a, b) => b.total - a.total)
    .map(({ name, total }) => `${name}\u00a0${t.number(total)}`)
    .join(' · ');
}

function renderGame(t: Translator, past: PastGame, open: () => void): TemplateResult {
  const { game } = past;
  const { cards } = game.engine.state;
  return html`<button class="past-game" tabindex="0" @click=${open}>
    <b .textContent=${t.number(cards[bestOwnPlayer(game) ?? 0].total)}></b>
    <span>${cards.length > 1 ? span(describeTotals(t, game)) : nothing} ${span(describeGame(t, past), cards.length > 1 ? 'aside' : undefined)}</span>
    ${icon('M10 6l6 6-6 6')}
  </button>`;
}

/** A button for each game, whatever its rules. */
export function renderPastGames(t: Translator, games: readonly PastGame[], open: (game: PastGame) => void): Content {
  if (!games.length) return nothing;
  return html`${subheading(t.text('latestGames'))}
    <div class="group" role="group" aria-label=${t.text('latestGames')}>
      ${games.map((game) => renderGame(t, game, () => open(game)))}
    </div>`;
}
