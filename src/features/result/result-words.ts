import { hedged, wholePoints } from '../../elements/shared/number-words.js';
import { senderName } from '../../elements/shared/sender-name.js';
import type { Translator } from '../../i18n/translator.js';
import type { Hideable } from '../../state/config.js';
import { personAddressed, playersOf } from '../../state/names.js';
import { nameOf, withServerShare } from '../../state/sentences.js';
import type { Game } from '../../storage/game.js';
import { ownPlayers } from '../../storage/own-players.js';
import type { Place } from '../../storage/statistics.js';
import type { DailyStatus } from '../../storage/streaks.js';
import type { Summary } from './ending.js';

/** What the result card is drawn from. */
export interface ResultFacts {
  readonly game: Game;
  readonly summary: Summary;
  /** Given for today's daily game. */
  readonly daily?: DailyStatus;
  readonly hidden: ReadonlySet<Hideable>;
}

/** Who won, where there was somebody to beat. */
function outcomeWords(t: Translator, game: Game): string | undefined {
  const { challenge } = game;
  const { state } = game.engine;
  const players = playersOf(game);
  const { winners } = state;
  const { total } = state.cards[winners[0]];
  if (challenge) {
    if (total === challenge.total) return t.text('resultTie');
    return total > challenge.total
      ? t.text('resultYouWin')
      : t.text('wins', { name: senderName(t, challenge), total: challenge.total });
  }
  if (players.length === 1) return;
  if (winners.length > 1) return t.text('resultTie');
  return winners[0] === personAddressed(players)
    ? t.text('resultYouWin')
    : t.text('resultWins', { name: nameOf(t, players, winners[0]) });
}

/** "Your" is left out where several people play at this screen. */
function placeWords(t: Translator, { place, of, isNewBest }: Place, isShared: boolean): string {
  if (isNewBest) return t.text('newBest');
  if (of === undefined) return t.text(isShared ? 'placeAloneNamed' : 'placeAlone', { place });
  if (of > 1) return t.text(isShared ? 'placeNamed' : 'place', { place, games: of });
  return t.text(isShared ? 'firstGameNamed' : 'firstGame');
}

/** The lines beside the score, the most important first. Where there was somebody to beat, each says whose it is. */
export function resultLines(t: Translator, { game, summary, daily, hidden }: ResultFacts): string[] {
  const { seat = 0, place, review, expert, exact = true } = summary;
  const players = playersOf(game);
  const { cards, winners } = game.engine.state;
  const isShared = ownPlayers(game).length > 1;
  const name = players.length > 1 ? nameOf(t, players, seat) : t.text('you');
  const outcome = outcomeWords(t, game);
  const named = (figures: string): string => (outcome ? t.text('figuresOf', { name, figures }) : figures);
  const signed = (points: number): string => hedged(t, exact, wholePoints(t, points, true));

  const { total } = cards[seat];
  const hasWon = game.challenge ? total > game.challenge.total : winners.every((winner) => winner === seat);
  const rank = place && placeWords(t, place, isShared);
  // Under a line that names another winner, the large score and the place would be taken for theirs.
  const ownScore = [`${name} ${t.number(total)}`, rank].filter(Boolean).join(' · ');
  const streak = !!daily?.streak && t.text('streakAndBest', { streak: daily.streak, best: daily.bestStreak });
  return [
    outcome && withServerShare(t, outcome, players, game.engine.state),
    hasWon ? rank && (isShared ? named(rank) : rank) : summary.seat !== undefined && ownScore,
    expert !== undefined && t.text('expertScored', { total: hedged(t, exact, t.number(expert)) }),
    // Several people at one screen have one streak between them.
    streak && (isShared ? streak : named(streak)),
    review &&
      !hidden.has('review') &&
      named(t.text('luckAndChoices', { luck: signed(review.luck), choices: signed(-review.lost) })),
  ].filter((line) => typeof line === 'string');
}
