import type { Pieces } from '../game/pieces.js';
import type { PanelRequests } from './types.js';

type Targets = Pieces &
  Pick<PanelRequests, 'watchSolution' | 'exportData' | 'importData' | 'openOnline'> & { askNameAfterFriends(): void };

/** Passes each request of the panels' on to the piece of the game that carries it out. */
export function routeRequests(targets: Targets): PanelRequests {
  const { current, starter, preferences, panel, events, taps, liveRegion, watchSolution, exportData, importData } =
    targets;
  return {
    close(replaced) {
      panel.close(replaced);
      if (replaced) targets.askNameAfterFriends();
    },
    setSwitch(name, on) {
      preferences.setSwitch(name, on);
      events.action('setting');
    },
    choose(changes) {
      preferences.choose(changes);
      events.action('setting');
    },
    setName: (name) => preferences.setName(name),
    startGame(setup) {
      preferences.choose({ setup });
      starter.fresh({ ...setup, seed: undefined });
    },
    startAgainst: (computer, rules) => starter.withOpponents([{ computer }], rules),
    openDaily: (practiceDate) => starter.daily(practiceDate),
    resume: (game) => starter.resume(game),
    openOnline: targets.openOnline,
    importGame: (game) => starter.import(game),
    rename(names) {
      panel.close(false);
      current.correct((engine) => {
        names.forEach((name, seat) => engine.rename(seat, name));
        return engine;
      });
    },
    correct: (engine) => current.correct(() => engine),
    changeStatistics(change) {
      current.data.statistics.update(change);
      events.store();
    },
    changeData(change) {
      change(current.data);
      events.store();
    },
    exportData,
    importData,
    watchSolution,
    isDoubleTap: () => taps.rejects(),
    say: (text) => liveRegion.say(text),
    reportAction: (action) => events.action(action),
    reportError: (error) => events.error(error),
  };
}
