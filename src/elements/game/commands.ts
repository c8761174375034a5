import { typedName } from '../common/names.js';
import type { Mode } from '../modes/mode-buttons.js';
import { FIRST_CONTROL } from '../panels/panel-loader.js';
import type { PanelOpening } from '../panels/types.js';
import { isTodaysFirstTry } from './current-game.js';
import { loneName, peopleIn } from './own-name.js';
import type { Pieces } from './pieces.js';

/** The presses that lead away from the game in hand: to a panel, or to another way to play. */
export class Commands {
  constructor(private readonly setup: Pieces) {}

  openPanel(opening: PanelOpening): void {
    const { current, events, panel } = this.setup;
    current.data.statistics.refresh();
    if (opening.page === 'menu' || opening.page === 'review') events.action(opening.page);
    void panel.open(opening);
  }

  openOnline(opener: string): void {
    void this.setup.online.load(() => this.openPanel({ page: 'online', opener }));
  }

  chooseMode(mode: Mode): void {
    const { current, starter, taps, focus } = this.setup;
    const opener = 'yahtzee-mode-buttons';
    if (mode === 'online') return this.openOnline(opener);
    if (mode === 'computer') return this.openPanel({ page: 'opponents', opener });
    if (mode === 'friends') return this.openPanel({ page: 'newGame', opener, forFriends: true });
    if (taps.rejects()) return;
    // Once today's game is on the table, finished or not, the button leads to the streak and the calendar.
    if (mode === 'daily' && isTodaysFirstTry(current.shown)) return this.openPanel({ page: 'dailyGame', opener });
    if (mode === 'daily') starter.daily();
    else starter.withOpponents([]);
    focus.moveAfterUpdate(FIRST_CONTROL);
    this.askNameAfterFriends();
  }

  /** Whether the game on the table is that of one person, who has no name and has yet to be asked for one. */
  get lacksName(): boolean {
    const { current, preferences } = this.setup;
    const { id, engine } = current.shown;
    return !!id && !current.page.noMenu && preferences.chosen.name === undefined && loneName(engine.players) === '';
  }

  /** Once people here have played under their names, a game of one person has to say whose it is. */
  askNameAfterFriends(): void {
    const { current, preferences } = this.setup;
    const players = preferences.chosen.setup?.players ?? [];
    const hasNames = peopleIn(players).some((seat) => typedName(players, seat));
    if (hasNames && this.lacksName && current.shown.engine.state.status === 'ready')
      this.openPanel({ page: 'yourName', opener: FIRST_CONTROL });
  }
}
