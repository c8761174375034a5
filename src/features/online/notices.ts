// The notices of online play. It only reads.
import type { Button, NoticeView } from '../../elements/shared/feature.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { OnlinePlay } from './online-play.js';
import { isDown } from './open-game.js';
import { failureKey } from './refusals.js';
import { downKey, endingWords, invitationWords, invitedWords, turnWords } from './words.js';

export const choice = (t: Translator, label: MessageKey, onPress: () => void): Button => ({
  label: t.text(label),
  onPress,
});

/** For a seat that the server doesn't know. */
const forgetChoice = (t: Translator, { key, requests }: OnlinePlay): Button[] =>
  key ? [choice(t, 'online:forget', () => requests.removeGame(key.game))] : [];

function connectionNotice(t: Translator, play: OnlinePlay): NoticeView | undefined {
  const { open, display, player } = play;
  if (!open) return;
  const { connection, arrival } = open;
  const close = choice(t, 'close', () => play.dismissGame());
  if (connection.hasFailed) {
    const retry = choice(t, 'retry', () => connection.startOver());
    const choices = [retry, ...(connection.status === 'gone' ? forgetChoice(t, play) : []), close];
    return { text: t.text(failureKey(connection, player.identity)), choices };
  }
  // The panel says that the game is on its way.
  if (open.isAwaited && !connection.log.length && display.isPanelOpen) return;
  if (isDown(open)) return { text: t.text(downKey(player)), choices: connection.log.length ? [] : [close] };
  if (connection.status === 'connecting') {
    // A game that was just created or chosen has a panel or a table in view meanwhile.
    return arrival === 'chosen' || arrival === 'rematch'
      ? undefined
      : { text: t.text('online:connecting'), choices: [close] };
  }
  if (connection.log.engine || display.isPanelOpen) return;
  const text = play.invited.length ? invitedWords(t, play.invited[0]) : t.text('online:lobbyWaiting');
  return { text, choices: [choice(t, 'online:showLobby', display.showLobby), close] };
}

function problemNotice(t: Translator, play: OnlinePlay): NoticeView | undefined {
  if (!play.problem) return;
  const { key, name = '' } = play.problem;
  if (key === 'online:loginExpired' && !play.player.isLoginExpired) return;
  // The device has been linked again.
  if (key === 'online:signedOut' && play.player.identity.token) return;
  const remedy = key === 'online:notYourSeat' ? forgetChoice(t, play) : [];
  return { text: t.text(key, { name }), choices: [...remedy, choice(t, 'close', () => play.dismissProblem())] };
}

function absenceNotice(t: Translator, play: OnlinePlay): NoticeView | undefined {
  const { absence } = play.news;
  if (!absence || play.display.isPanelOpen) return;
  const close = choice(t, 'close', () => {
    absence.close();
    play.update();
  });
  const show = absence.game === play.open?.id ? [] : [choice(t, 'online:showLobby', () => play.openGame(absence.game))];
  return { text: absence.line(t), choices: [...show, close] };
}

/** A watcher may be a player who has opened the link in another browser. */
function watcherNotice(t: Translator, play: OnlinePlay): NoticeView | undefined {
  const { open, openTable: table, display } = play;
  if (!table || play.key || open!.isContentToWatch || !play.player.mayLink || display.isPanelOpen) return;
  if (table.engine.state.status === 'over') return;
  const close = choice(t, 'close', () => {
    open!.isContentToWatch = true;
    display.redraw();
  });
  return {
    text: t.text('online:seatedElsewhere'),
    choices: [choice(t, 'online:linkDevice', display.showDevices), close],
  };
}

function headlineNotice(t: Translator, play: OnlinePlay): NoticeView | undefined {
  const { news, requests, display } = play;
  const { headline } = news;
  if (!headline) return;
  const { game } = headline.type === 'invitation' ? headline.invitation : headline.seat;
  // The next notice comes up in this one's place, under the finger.
  const answer = (label: MessageKey, act: () => void): Button =>
    choice(t, label, () => void (display.store.taps.rejects() || act()));
  const close = answer('close', () => {
    news.dismiss(game);
    play.update();
  });
  if (headline.type === 'invitation') {
    const { invitation } = headline;
    const accept = answer('online:join', () => requests.accept(invitation));
    const decline = answer('online:decline', () => requests.decline(invitation));
    return { text: invitationWords(t, invitation), choices: [accept, decline, close] };
  }
  const { type, seat } = headline;
  const show = answer(type === 'turn' ? 'online:play' : 'online:showLobby', () => play.openGame(game));
  if (type === 'turn') return { text: turnWords(t, seat), choices: [show, close] };
  return { text: endingWords(t, seat), choices: seat.summary?.status === 'expired' ? [close] : [show, close] };
}

export const noticesOf = (t: Translator, play: OnlinePlay): NoticeView[] =>
  [connectionNotice, problemNotice, absenceNotice, watcherNotice, headlineNotice].flatMap(
    (notice) => notice(t, play) ?? [],
  );
