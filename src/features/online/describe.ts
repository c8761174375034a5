// What online play adds to the game's screen. It only reads.
import type { Additions } from '../../elements/shared/feature.js';
import { modeBadge } from '../../elements/shared/mode-badge.js';
import type { Translator } from '../../i18n/translator.js';
import type { OnlineTable } from '../../online/online-table.js';
import type { StoreState } from '../../state/types.js';
import { choice, noticesOf } from './notices.js';
import type { OnlinePlay } from './online-play.js';
import { seatName } from './words.js';

function describeTurn(t: Translator, play: OnlinePlay, table: OnlineTable): Additions {
  const overdue = play.overdue.turn;
  const { log, player, engine } = table;
  if (engine.state.status === 'over') {
    const hasOwnGame = play.display.store.state.ownGame.engine.state.status === 'playing';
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
  if (log.seats[seat].away) return { prompt: t.text('online:playingFor', { name: seatName(t, log, seat) }) };
  return engine.state.player === player ? {} : { prompt: presenceWords(t, play) };
}

/** Who else has the game in view. It tells a player who is waiting whether that is worth it. */
function presenceWords(t: Translator, { open, openTable, key }: OnlinePlay): string {
  const here = openTable && open!.connection.presence?.here;
  if (!here) return '';
  const { log } = openTable;
  const others = log.playingSeats.filter((seat) => seat !== key?.seat && here.includes(seat));
  const names = t.list(others.map((seat) => seatName(t, log, seat)));
  return t.text(names ? 'online:here' : 'online:nobodyHere', { names });
}

function describeTable(t: Translator, play: OnlinePlay): Additions {
  const { table } = play.onScreen;
  if (!table) return {};
  const showPlayers = (): void =>
    play.display.store.dispatch({ type: 'open-page', page: 'onlineGame', opener: '[part=players-button]' });
  const sideButton = { part: 'players-button', ...choice(t, 'players', showPlayers) };
  return { ...describeTurn(t, play, table), sideButton };
}

export function describeOnline({ t }: StoreState, play: OnlinePlay): Additions {
  const { seats, invitations } = play.player;
  const count = seats.all.filter((seat) => play.player.isWaiting(seat)).length + invitations.length;
  const online = count ? modeBadge(t.number(count), [t.text('online:waiting', { count })], true) : undefined;
  return { ...describeTable(t, play), modeBadges: { online }, notices: noticesOf(t, play) };
}
