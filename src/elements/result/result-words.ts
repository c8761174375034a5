import type { Translator } from '../../i18n/translator.js';
import type { DailyStatus } from '../../storage/daily.js';
import type { Challenge, Game } from '../../storage/game.js';
import { hedged, wholePoints } from '../coach/move-words.js';
import { personAddressed, playersOf } from '../common/names.js';
import type { Feature } from '../game/attributes.js';
import { nameOf } from '../message/sentences.js';
import type { Summary } from './ending.js';

/** What the result card is drawn from. */
export interface ResultFacts {
  readonly game: Game;
  readonly summary: Summary;
  /** Given for today's daily game. */
  readonly daily?: DailyStatus;
  readonly hidden: ReadonlySet<Feature>;
}

export const senderName = (t: Translator, { name }: Challenge): string => (name ? t.isolate(name) : t.text('aFriend'));

/** Who won, where there was somebody to beat. */
function outcomeWords(t: Translator, game: Game): string | undefined {
  const { challenge } = game;
  const { state } = game.engine;
  const players = playersOf(game);
  const { winners } = state;
  const { total } = state.cards[winners[0]];
  if (challenge) {
    if (total === challenge.total) return t.text('resultTie');
    return total > challenge.total ? t.text('resultYouWin') : t.text('resultWins', { name: senderName(t, challenge) });
  }
  if (players.length === 1) return;
  if (winners.length > 1) return t.text('resultTie');
  return winners[0] === personAddressed(players)
    ? t.text('resultYouWin')
    : t.text('resultWins', { name: nameOf(t, players, winners[0]) });
}

function placeWords(t: Translator, { summary: { place } }: ResultFacts): string | undefined {
  if (!place) return;
  if (place.isNewBest) return t.text('newBest');
  if (place.of === undefined) return t.text('placeAlone', { place: place.place });
  return place.of > 1 ? t.text('place', { place: place.place, games: place.of }) : t.text('firstGame');
}

/** The large score is the winner's. If that is somebody else's, this says whose score the place is for. */
function ownPlaceWords(t: Translator, facts: ResultFacts): string | undefined {
  const { players, state } = facts.game.engine;
  const { seat } = facts.summary;
  const words = placeWords(t, facts);
  if (!words || seat === undefined || state.winners.includes(seat)) return words;
  return `${nameOf(t, players, seat)} ${t.number(state.cards[seat].total)} · ${words}`;
}

/** The lines beside the score, the most important first. */
export function resultLines(t: Translator, facts: ResultFacts): string[] {
  const { game, summary, daily, hidden } = facts;
  const { review, expert, exact = true } = summary;
  const signed = (points: number): string => hedged(t, exact, wholePoints(t, points, true));
  return [
    outcomeWords(t, game),
    ownPlaceWords(t, facts),
    expert !== undefined && t.text('expertScored', { total: hedged(t, exact, t.number(expert)) }),
    !!daily?.streak && t.text('streakAndBest', { streak: daily.streak, best: daily.bestStreak }),
    review &&
      !hidden.has('review') &&
      t.text('luckAndChoices', { luck: signed(review.luck), choices: signed(-review.lost) }),
  ].filter((line) => typeof line === 'string');
}
