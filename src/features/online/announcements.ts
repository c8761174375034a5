import type { OnlineTable } from '../../online/online-table.js';
import type { Display } from './display.js';
import { isDown, type OpenGame } from './open-game.js';
import { eventWords, seatName } from './words.js';

interface Situation {
  open: OpenGame;
  table?: OnlineTable;
  ownSeat?: number;
}

/** An old invitation leads on to the game in play. Somebody who picks or resumes an old game has come for its result. */
function rematchPlan({ connection, arrival, hasResultToSee }: OpenGame): OpenGame['followsRematch'] {
  if (!connection.log.rematch) return 'after-the-result';
  if (arrival === 'link' && hasResultToSee) return 'after-the-result';
  return arrival === 'link' || arrival === 'rematch' ? 'at-once' : undefined;
}

/** Brings up a game that has just been fetched, and says what it is. */
function introduce({ open, table, ownSeat }: Situation, display: Display): void {
  const { log, events } = open.connection;
  open.followsRematch ??= rematchPlan(open);
  if (table) {
    display.closePanel();
    const rematch = events.find(({ type }) => type === 'rematch');
    const line = rematch && eventWords(log, rematch, ownSeat);
    if (line) display.remark(line);
    return;
  }
  // A lobby may last for days, and must not cover the player's own game at each visit.
  if (open.arrival !== 'resumed' || display.store.state.ownGame.engine.state.status !== 'playing') display.showLobby();
  else if (open.isAwaited) display.closePanel();
  if (ownSeat === undefined) display.say((t) => t.text('online:invited', { name: seatName(t, log, log.host ?? 0) }));
}

/** Tells the player what has become of the connection, and who has come or gone. The moves have the narrator. */
export function announceChanges(situation: Situation, display: Display): void {
  const { open, table, ownSeat } = situation;
  const { log, events, status } = open.connection;
  const { heard, wasDown } = open;
  open.wasDown = isDown(open);
  if (open.wasDown && !wasDown) display.say((t) => t.text('online:down'));
  if (status !== 'connected') return;
  if (wasDown && !open.wasDown) display.say((t) => t.text('online:backUp'));

  open.heard = events.length;
  if (heard === undefined) return introduce(situation, display);
  for (const event of events.slice(heard)) {
    const line = eventWords(log, event, ownSeat);
    if (line) (table ? display.remark : display.say)(line);
  }
}
