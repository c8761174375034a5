import { isMove } from '../../online/protocol.js';
import { sentences } from '../../state/sentences.js';
import type { Play } from './play.js';
import { isDown, type OpenGame } from './open-game.js';
import { downKey, eventWords, invitedWords, seatName } from './words.js';

/** An old invitation leads on to the game in play. Somebody who picks or resumes an old game has come for its result. */
function rematchPlan({ connection, arrival, seatOnArrival }: OpenGame): OpenGame['followsRematch'] {
  if (!connection.log.rematch) return 'after-the-result';
  if (arrival === 'link' && seatOnArrival && !seatOnArrival.finished) return 'after-the-result';
  return arrival === 'link' || arrival === 'rematch' ? 'at-once' : undefined;
}

/** Brings up a game that has just been fetched, and says what it is. */
function introduce({ openTable, key, display }: Play, open: OpenGame): void {
  const { log, events } = open.connection;
  open.followsRematch ??= rematchPlan(open);
  // A game that comes back by itself must not take the place of a page that the player or a link has opened.
  const { panel, ownGame } = display.store.state;
  const mayTakePanel = open.arrival !== 'resumed' || !panel || panel.page === 'onlineGame';
  if (openTable) {
    if (mayTakePanel) display.closePanel();
    const news = events.find(({ type }) => type === (events.some(isMove) ? 'rematch' : 'start'));
    const line = news && eventWords(log, news, key?.seat);
    if (line) display.remark(line);
    return;
  }
  if (!mayTakePanel) return;
  // A lobby may last for days, and must not cover the player's own game at each visit.
  if (open.arrival !== 'resumed' || ownGame.engine.state.status !== 'playing') display.showLobby();
  else if (open.isAwaited) display.closePanel();
  if (!key) display.say((t) => t.text('online:invited', { name: seatName(t, log, log.host ?? 0) }));
}

/** Tells the player what has become of the connection, and who has come or gone. The moves have the narrator. */
export function announceChanges(play: Play): void {
  const { open, openTable, key, invited, display } = play;
  if (!open) return;
  const { log, events, status } = open.connection;
  const { heard, wasDown } = open;
  open.wasDown = isDown(open);
  if (open.wasDown && !wasDown) display.say((t) => t.text(downKey(play.player)));
  if (status !== 'connected') return;
  if (wasDown && !open.wasDown) display.say((t) => t.text('online:backUp'));
  if (!open.hasHeardDecline && invited.some(({ hasDeclined }) => hasDeclined)) {
    open.hasHeardDecline = true;
    display.say((t) => sentences(...invited.map((person) => invitedWords(t, person))));
  }

  open.heard = events.length;
  if (heard === undefined) return introduce(play, open);
  for (const event of events.slice(heard)) {
    const line = eventWords(log, event, key?.seat);
    if (line) (openTable ? display.remark : display.say)(line);
  }
}
