import { hedged } from '../../elements/shared/number-words.js';
import { senderName } from '../../elements/shared/sender-name.js';
import { duelWords, type Standing } from '../../elements/shared/standings.js';
import type { Translator } from '../../i18n/translator.js';
import { personAddressed, playersOf, typedName } from '../../state/names.js';
import { nameOf, withServerShare } from '../../state/sentences.js';
import { ownPlayers } from '../../storage/own-players.js';
import type { Place } from '../../storage/statistics.js';
import type { ResultFacts } from './facts.js';

/** "Your" is left out where several people play at this screen. */
function placeWords(t: Translator, { place, of, isNewBest }: Place, isShared: boolean): string {
  if (isNewBest) return t.text('newBest');
  if (of === undefined) return t.text(isShared ? 'placeAloneNamed' : 'placeAlone', { place });
  if (of > 1) return t.text(isShared ? 'placeNamed' : 'place', { place, games: of });
  return t.text(isShared ? 'firstGameNamed' : 'firstGame');
}

/** A row for each seat, and then one for the sender of a challenge. */
export function standingsOf(t: Translator, { game, summary }: ResultFacts): Standing[] {
  const { challenge } = game;
  const { cards, winners } = game.engine.state;
  const players = playersOf(game);
  const isYou = players.length === 1 && summary.seat === 0 && !typedName(players, 0);
  const rows = players.map((_, seat): Standing => {
    const place = summary.places[seat];
    return {
      name: isYou ? t.text('you') : nameOf(t, players, seat),
      total: cards[seat].total,
      isOwn: seat === summary.seat,
      note: place && placeWords(t, place, ownPlayers(game).length > 1),
      isCheered: place?.isNewBest,
      isTopScore: seat === winners[0],
    };
  });
  if (!challenge) return rows;
  const note = challenge.assisted ? t.text('assisted') : undefined;
  return [...rows, { name: senderName(t, challenge), total: challenge.total, note }];
}

/** Who won, where there was somebody to beat. */
export function outcomeWords(t: Translator, facts: ResultFacts): string {
  const { game } = facts;
  const { state } = game.engine;
  const [winner, ...others] = state.winners;
  const players = playersOf(game);
  if (game.challenge) {
    const rows = standingsOf(t, facts);
    return duelWords(t, rows[winner], rows.at(-1)!);
  }
  if (players.length === 1) return t.text('gameOver');
  const win =
    winner === personAddressed(players)
      ? t.text('resultYouWin')
      : t.text('resultWins', { name: nameOf(t, players, winner) });
  return withServerShare(t, others.length ? t.text('resultTie') : win, players, state);
}

/** Several people at one screen have one streak between them. */
export const streakWords = (t: Translator, { daily }: ResultFacts): string | undefined =>
  daily?.streak ? t.text('streakAndBest', { streak: daily.streak, best: daily.bestStreak }) : undefined;

export function expertWords(t: Translator, { summary: { analysis } }: ResultFacts): string | undefined {
  if (analysis?.expert === undefined) return;
  return t.text('expertScored', { total: hedged(t, analysis.exact, t.number(analysis.expert)) });
}
