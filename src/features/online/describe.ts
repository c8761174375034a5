// What online play adds to the game's screen. It only reads.
import type { Additions, Button, NoticeView } from '../../elements/shared/feature.js';
import type { Translator } from '../../i18n/translator.js';
import type { MessageKey } from '../../i18n/types.js';
import type { StoreState } from '../../state/types.js';
import type { Display } from './display.js';
import type { OnlinePlay } from './online-play.js';
import { isDown } from './open-game.js';
import { seatName, turnWords } from './words.js';

const choice = (t: Translator, label: MessageKey, onPress: () => void): Button => ({ label: t.text(label), onPress });

function connectionNotice(t: Translator, play: OnlinePlay, display: Display): NoticeView | undefined {
  if (!play.open) return;
  const { connection, arrival } = play.open;
  const close = choice(t, 'close', () => play.dismissGame());
  if (connection.hasFailed) {
    const isGone = connection.status === 'gone';
    const choices = [
      choice(t, 'retry', () => connection.startOver()),
      ...(isGone && play.key ? [choice(t, 'online:forget', () => play.removeSeat())] : []),
      close,
    ];
    return { text: t.text(isGone ? 'online:gone' : 'online:broken'), choices };
  }
  // The panel says that the game is on its way.
  if (play.open.isAwaited && !connection.log.length && display.isPanelOpen) return;
  if (isDown(play.open)) {
    return { text: t.text('online:down'), choices: connection.log.length ? [] : [close] };
  }
  if (connection.status === 'connecting') {
    // A game that was just created or chosen has a panel or a table in view meanwhile.
    return arrival === 'chosen' || arrival === 'rematch'
      ? undefined
      : { text: t.text('online:connecting'), choices: [close] };
  }
  if (connection.log.engine || display.isPanelOpen) return;
  return { text: t.text('online:lobbyWaiting'), choices: [choice(t, 'online:showLobby', display.showLobby), close] };
}

/** One game at a time, so that a player with many doesn't get a wall of notices. */
function turnNotice(t: Translator, play: OnlinePlay, display: Display): NoticeView | undefined {
  const seat = play.list.seats.find(({ game }) => play.turns.unseen.has(game) && game !== play.open?.id);
  if (!seat || display.isPanelOpen) return;
  const dismiss = (): void => {
    play.turns.unseen.delete(seat.game);
    display.redraw();
  };
  const choices = [choice(t, 'online:play', () => play.openGame(seat.game)), choice(t, 'close', dismiss)];
  return { text: turnWords(t, seat), choices };
}

function absenceNotice(t: Translator, play: OnlinePlay, display: Display): NoticeView | undefined {
  const { absence } = play;
  if (!absence || display.isPanelOpen) return;
  const close = choice(t, 'close', () => {
    absence.close();
    play.update();
  });
  const show = absence.game === play.open?.id ? [] : [choice(t, 'online:showLobby', () => play.openGame(absence.game))];
  return { text: absence.line(t), choices: [...show, close] };
}

function describeTable(t: Translator, play: OnlinePlay, display: Display): Additions {
  const { table } = play;
  const overdue = play.overdue.turn;
  if (!table) return {};
  const { log, player, engine } = table;
  if (engine.state.status === 'over') {
    const hasOwnGame = display.store.state.ownGame.engine.state.status === 'playing';
    return {
      mainButton: player === undefined ? undefined : { label: t.text('online:rematch') },
      offer: hasOwnGame ? choice(t, 'resumeGame', () => play.closeGame()) : undefined,
    };
  }
  if (player === undefined) return { prompt: t.text('online:watching') };
  if (!table.seats[player].isLocal) {
    const mainButton = choice(t, 'online:return', () => play.act({ type: 'return' }));
    return { mainButton, prompt: t.text('online:playingForYou') };
  }
  if (overdue?.log === log) {
    const label = t.text(overdue.isReleasable ? 'online:release' : 'online:skip', {
      name: seatName(t, log, overdue.seat),
    });
    return { offer: { label, onPress: () => play.overdue.ask(overdue) } };
  }
  const seat = log.playingSeats[engine.state.player];
  return log.seats[seat].away ? { prompt: t.text('online:playingFor', { name: seatName(t, log, seat) }) } : {};
}

export function describeOnline({ t, game }: StoreState, play: OnlinePlay, display: Display): Additions {
  const { problem } = play;
  const remedy =
    problem === 'online:notYourSeat' && play.open ? [choice(t, 'online:forget', () => play.removeSeat())] : [];
  const close = choice(t, 'close', () => play.dismissProblem());
  const refusal = problem && { text: t.text(problem), choices: [...remedy, close] };
  const notices = [
    connectionNotice(t, play, display),
    refusal,
    absenceNotice(t, play, display),
    turnNotice(t, play, display),
  ];
  const showPlayers = (): void =>
    display.store.dispatch({ type: 'open-page', page: 'onlineGame', opener: '[part=players-button]' });
  const sideButton = game.online && { part: 'players-button', ...choice(t, 'players', showPlayers) };
  return { ...describeTable(t, play, display), sideButton, notices: notices.filter((notice) => !!notice) };
}
