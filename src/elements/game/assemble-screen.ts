import type { Translator } from '../../i18n/translator.js';
import { dailyStatus } from '../../storage/daily.js';
import type { PanelRequests } from '../panels/types.js';
import type { ResultFacts } from '../result/result-words.js';
import { shareText } from '../share/share-text.js';
import { linkTarget } from '../share/sharing.js';
import type { Commands } from './commands.js';
import { isTodaysFirstTry, type CurrentGame } from './current-game.js';
import { handleKey } from './keyboard.js';
import type { Pieces } from './pieces.js';
import type { Presenter, PresenterOptions } from './presenter.js';
import type { Screen } from './screen.js';

interface Sources extends Pieces {
  host: Element;
  t: Translator;
  today: string;
  presenter: Presenter;
  /** A change of name gives the game another presenter. */
  latestPresenter(): Presenter;
  options: PresenterOptions;
  commands: Commands;
  panelRequests: PanelRequests;
}

/** What the result card is drawn from, once the game is over. */
export function resultFacts(current: CurrentGame, { ending }: Presenter, today: string): ResultFacts | undefined {
  const { summary } = ending;
  const { shown: game, data } = current;
  if (!summary || game.engine.state.status !== 'over') return;
  const daily = isTodaysFirstTry(game) ? dailyStatus(data.history.value, today) : undefined;
  const { hidden } = current.page;
  return { game, summary: hidden.has('statistics') ? { ...summary, place: undefined } : summary, daily, hidden };
}

async function shareResult({ t, current, presenter, events, focus }: Sources): Promise<void> {
  const sharing = presenter.share(shareText(t, current.shown, linkTarget(current.page)));
  events.action('share');
  if (await sharing) focus.moveAfterUpdate('yahtzee-copy-box');
}

/** A link says who has sent it, so the first one asks for a name. */
async function shareWithName(sources: Sources): Promise<void> {
  const { current, commands, panel } = sources;
  const { address, takesChallenges } = linkTarget(current.page);
  const share = (): void => void shareResult({ ...sources, presenter: sources.latestPresenter() });
  if (!address || !takesChallenges || current.shown.engine.players.length > 1 || !commands.lacksName) return share();
  await panel.open({ page: 'yourName', opener: '.game', onAnswer: share });
  // Without a connection the question may not load, and the result is shared all the same.
  if (panel.opening) return;
  panel.close(false);
  share();
}

/** Gathers all that the templates need. It only reads. */
export function assembleScreen(sources: Sources): Screen {
  const { host, t, today, current, presenter, options, preferences, notices, commands, panelRequests } = sources;
  const { match, narrator, coach, controls, textToCopy } = presenter;
  const { shown: game, facts, page, data } = current;
  const { chosen: settings, switches, dicePosition } = preferences;
  const online = sources.online.describe(t);
  const isSaved = !!data.key && !notices.isNotSaving;
  const warnings = notices.describe(t, {
    reloadEndsGame: current.game.engine.state.status === 'playing' && !isSaved,
    reload: () => host.ownerDocument.location.reload(),
  });
  return {
    ...{ t, today, page, game, facts, settings, switches, dicePosition, options },
    ...{ controls, textToCopy, panelRequests, online },
    statistics: current.statistics,
    history: data.history.value,
    waiting: data.waiting.value,
    view: match.view,
    commentary: narrator.commentary,
    advice: coach.advice,
    result: resultFacts(current, presenter, today),
    notices: [...warnings, ...(online?.notices ?? [])],
    onlinePlay: sources.online.play,
    liveRegion: sources.liveRegion.element,
    panel: sources.panel.opening,
    onKey: (event) => handleKey(event, match.view, controls, sources.taps),
    openPanel: (opening) => commands.openPanel(opening),
    chooseMode: (mode) => commands.chooseMode(mode),
    share: () => void shareWithName(sources),
  };
}
