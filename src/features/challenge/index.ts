// A score to beat on the same dice, which has come by a link.
import type { Install, NoticeView } from '../../elements/shared/feature.js';
import { claimLink, forgetParameter } from '../../elements/shared/links.js';
import { senderName } from '../../elements/shared/sender-name.js';
import { dailyDate, dailySeed } from '../../engine/seed.js';
import { addEnglish } from '../../i18n/catalog.js';
import { challengeMessages } from '../../i18n/en/challenge.js';
import { resultMessages } from '../../i18n/en/result.js';
import { sharedMessages } from '../../i18n/en/shared.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import { takesChallenges } from '../../state/config.js';
import { newGame } from '../../state/new-games.js';
import { resumption } from '../../state/resumption.js';
import type { GameSwitch, StoreState } from '../../state/types.js';
import { decodeChallenge, isGameOf, type ChallengeLink, type LinkError } from '../../storage/challenge-link.js';
import { orFirstTry } from '../../storage/first-tries.js';
import type { Game } from '../../storage/game.js';
import { checkImport } from '../../storage/imported-games.js';
import { AnswerPage, type AnswerOpening } from './answer-page.js';
import { answerIn, type Answer } from './answer.js';

addEnglish({ ...sharedMessages, ...challengeMessages, ...resultMessages });

function forgetAtNextMove({ engine }: Game): void {
  const stop = engine.subscribe(() => {
    stop();
    forgetParameter();
  });
}

/** How the link's game comes up: as one that has been waiting, or afresh. */
function gameOfLink({ config, data, ownGame, ownName }: StoreState, link: ChallengeLink): GameSwitch {
  const { rules, seed, challenge } = link;
  const waiting = data.waiting.value.find((game) => isGameOf(link, game));
  if (waiting) return resumption(config, waiting);
  // A daily game counts only on its own day, and only under the rules that hold for everybody on the page.
  const practice =
    !!dailyDate(seed) && (seed !== dailySeed() || JSON.stringify(rules) !== JSON.stringify(config.rules));
  const game = { ...newGame(config, { rules, seed, players: [ownName] }), practice, challenge };
  return {
    // Dice that this browser has seen make it practice, as they do for a file.
    makeGame: () => (dailyDate(seed) ? orFirstTry(data, game) : checkImport(data, game)),
    wait: true,
    unasked: ownGame.engine.state.status !== 'playing',
    // The page's own players need no remembering.
    remembersFriends: !!data.game.value,
  };
}

export const install: Install = (store, host) => {
  /** The notice that is up. With `link`, it asks whether that may take the place of the game in progress. */
  let notice: { message: MessageKey; link?: ChallengeLink } | undefined;
  let wasConnected = false;
  /** An answer stays in the address while it is on show, so that a reload doesn't lose it. */
  let shownAnswer: AnswerOpening | undefined;

  function show(next: typeof notice): void {
    notice = next;
    store.dispatch(next ? { type: 'say', text: store.state.t.text(next.message) } : { type: 'redraw' });
  }

  function accept(link: ChallengeLink): void {
    show(undefined);
    if (!isGameOf(link, store.state.ownGame)) store.dispatch({ type: 'switch-game', ...gameOfLink(store.state, link) });
    const { data, ownGame } = store.state;
    // Until it is stored, the address is the only place that has the challenge.
    if (!data.key || !isGameOf(link, ownGame)) return;
    if (data.game.value) forgetParameter();
    else forgetAtNextMove(ownGame);
  }

  function showAnswer(link: ChallengeLink, answer: Answer): void {
    const onPlay = (): void => {
      shownAnswer = undefined;
      accept(link);
      store.dispatch({ type: 'begin-play' });
    };
    const opening = { type: 'open-page', page: 'challengeResult', link, answer, onPlay } as const;
    store.dispatch(opening);
    shownAnswer = opening;
  }

  function takeLink(value: string): void {
    let link: ChallengeLink;
    try {
      link = decodeChallenge(value);
    } catch (error) {
      const { reason, message } = error as LinkError;
      show({ message: `link:${reason}` });
      return store.dispatch({ type: 'error', error: { code: 'bad-save', message } });
    }
    const { ownGame } = store.state;
    if (isGameOf(link, ownGame)) return accept(link);
    const answer = answerIn(link, store.state);
    if (answer) return showAnswer(link, answer);
    if (ownGame.engine.state.status !== 'playing') return accept(link);
    // Closing the offer declines it, and so does playing on.
    show({ message: 'challengeWaiting', link });
    forgetAtNextMove(ownGame);
  }

  function describeNotice(t: Translator, { message, link }: NonNullable<typeof notice>): NoticeView {
    const close = (): void => {
      show(undefined);
      if (link) forgetParameter();
    };
    const play = link ? [{ label: t.text('playChallenge'), onPress: () => accept(link) }] : [];
    return { text: t.text(message), choices: [...play, { label: t.text('close'), onPress: close }] };
  }

  return {
    pages: { challengeResult: AnswerPage },
    onEvent({ type }) {
      if (type !== 'configured') return;
      const { isConnected, config, panel } = store.state;
      if (shownAnswer && panel !== shownAnswer) {
        shownAnswer = undefined;
        forgetParameter();
      }
      const hasJoinedPage = isConnected && !wasConnected;
      wasConnected = isConnected;
      const value = hasJoinedPage && takesChallenges(config) ? claimLink(host, 'challenge') : undefined;
      if (value !== undefined) takeLink(value);
    },
    render({ t, game: { challenge } }) {
      const sender = challenge && `${senderName(t, challenge)}${challenge.assisted ? ` (${t.text('assisted')})` : ''}`;
      return {
        status: challenge && `${t.text('toBeat', { total: challenge.total })} · ${sender}`,
        notices: notice && [describeNotice(t, notice)],
      };
    },
  };
};
