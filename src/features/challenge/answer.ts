import { dailyDate } from '../../engine/seed.js';
import type { StoreState } from '../../state/types.js';
import { isSameScore, linkName, scoreOf, type ChallengeLink } from '../../storage/challenge-link.js';
import type { Challenge, Game } from '../../storage/game.js';
import { firstTry, historyOf, isRewound } from '../../storage/history.js';

/** Two scores on the same dice. The link's own score is the reply. */
export interface Answer {
  /** The score that was sent first. */
  readonly sent: Challenge;
  /** Which of the two is the reader's. There is no telling in another browser, and a link may reach other people. */
  readonly reader?: 'sent' | 'reply';
}

/** The reader's finished solo game on a link's dice, if this browser still has it. */
function finishedGame({ rules, seed }: ChallengeLink, { ownGame, data }: StoreState): Game | undefined {
  return [ownGame, firstTry(historyOf(data).value, seed)].find(
    (game) =>
      game?.engine.seed === seed &&
      game.engine.state.status === 'over' &&
      game.engine.players.length === 1 &&
      JSON.stringify(game.engine.rules) === JSON.stringify(rules),
  );
}

function readerOf(link: ChallengeLink, sent: Challenge, state: StoreState): Answer['reader'] {
  const { seed, challenge: reply } = link;
  const game = finishedGame(link, state);
  if (game) {
    const own = scoreOf(game);
    if (isSameScore(sent, game.challenge) && own.total === reply.total) return 'reply';
    return isSameScore(own, sent) ? 'sent' : undefined;
  }
  // Of an older game only the dice are remembered, so the name has to tell the two apart.
  if (!isRewound(historyOf(state.data).value, { seed, moves: [], assisted: true })) return;
  const name = linkName(state.ownName);
  if (name === sent.name) return 'sent';
  return name === reply.name ? 'reply' : undefined;
}

/** What a link answers, or nothing if it is a challenge to be played. */
export function answerIn(link: ChallengeLink, state: StoreState): Answer | undefined {
  if (link.answers) return { sent: link.answers, reader: readerOf(link, link.answers, state) };
  // A link with one score is an answer too for somebody who has just finished those dice. A daily game's result takes
  // the score in by itself.
  const game = dailyDate(link.seed) ? undefined : finishedGame(link, state);
  const own = game && scoreOf(game);
  return own && !isSameScore(own, link.challenge) ? { sent: own, reader: 'sent' } : undefined;
}
