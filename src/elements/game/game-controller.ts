import type { ReactiveController, ReactiveElement } from 'lit';
import type { YahtzeeEngine } from '../../engine/engine.js';
import { localDay } from '../../engine/seed.js';
import type { MatchEvent } from '../../match/types.js';
import { PlayerData } from '../../storage/player-data.js';
import { statisticsFormat } from '../../storage/statistics-format.js';
import { hasHighScore } from '../../storage/statistics.js';
import { Transfer } from '../backup/transfer.js';
import { takeChallenge } from '../challenge/incoming.js';
import { peekSolution, watchAndReport } from '../coach/solver-downloads.js';
import { DoubleTapGuard } from '../common/double-tap.js';
import { LanguageController } from '../common/language.js';
import { LiveRegion } from '../message/live-region.js';
import type { Line } from '../message/sentences.js';
import { Notices } from '../notices/notices.js';
import { OnlineLoader } from '../online/online-loader.js';
import type { OnlineHost } from '../online/types.js';
import { PanelLoader } from '../panels/panel-loader.js';
import { routeRequests } from '../panels/requests.js';
import type { PanelRequests } from '../panels/types.js';
import { WakeLock } from '../score-pad/wake-lock.js';
import { Sound } from '../sound/sound.js';
import { announceGame } from './announce-game.js';
import { assembleScreen, resultFacts } from './assemble-screen.js';
import {
  AttributeReader,
  takesChallenges,
  usesDefaultKey,
  type PageConfig,
  type PageProperties,
} from './attributes.js';
import { BrowserWatcher } from './browser-watcher.js';
import { Commands } from './commands.js';
import { CurrentGame, type Origin } from './current-game.js';
import { DefaultKey } from './default-key.js';
import { showPointsTravel } from './flight.js';
import { FocusKeeper } from './focus.js';
import { GameStarter } from './game-starter.js';
import { PageEvents } from './page-events.js';
import type { Pieces } from './pieces.js';
import { Preferences } from './preferences.js';
import { prefersReducedMotion, Presenter, type PresenterOptions } from './presenter.js';
import type { Screen } from './screen.js';

type Host = ReactiveElement & PageProperties & { readonly engine: YahtzeeEngine };

/** Builds the pieces of a `<yahtzee-game>` and connects them. None of them knows this class. */
export class GameController implements ReactiveController {
  readonly events: PageEvents;
  // These exist once the first game is open.
  current!: CurrentGame;
  starter!: GameStarter;
  transfer!: Transfer;
  #page!: PageConfig;
  #data!: PlayerData;
  #presenter!: Presenter;
  #commands!: Commands;
  #online!: OnlineLoader;
  #panelRequests!: PanelRequests;

  readonly #host: Host;
  readonly #attributes: AttributeReader;
  readonly #defaultKey: DefaultKey;
  readonly #language: LanguageController;
  readonly #taps: DoubleTapGuard;
  readonly #sound: Sound;
  readonly #focus: FocusKeeper;
  readonly #liveRegion = new LiveRegion();
  readonly #wakeLock = new WakeLock();
  #connected = false;
  #today = localDay();

  readonly #redraw = (): void => this.#host.requestUpdate();
  readonly #say = (line: Line): void => this.#liveRegion.say(line(this.#language.t));
  readonly #notices = new Notices({
    onChange: this.#redraw,
    onShow: (notice) => this.#say((t) => t.text(notice)),
    onError: (error) => this.events.error(error),
  });
  readonly #watchSolution = watchAndReport(this.#notices);
  readonly #panel = new PanelLoader(this.#notices, (focus) => {
    this.#focus.moveAfterUpdate(focus);
    // The review may have brought the solver, and with it the result card's line on luck.
    if (!this.#panel.opening && this.#connected) this.#presenter.ending.update();
    this.#applySettings();
    this.#online.play?.update();
  });
  readonly #onSettingsChange = (): void => {
    this.current.followData();
    this.#applySettings();
    this.events.store();
  };
  readonly #preferences = new Preferences(
    () => this.#page,
    () => this.#data.settings,
    this.#onSettingsChange,
  );

  constructor(host: Host) {
    this.#host = host;
    this.events = new PageEvents(host, () => host.engine.state);
    this.#attributes = new AttributeReader((error) => this.events.error(error));
    this.#defaultKey = new DefaultKey(host);
    this.#language = new LanguageController(host, {
      onStart: () => this.#notices.forgetDownload('language'),
      onFailure: (error, retry) => this.#notices.downloadFailed('language', error, retry),
    });
    this.#taps = new DoubleTapGuard(host);
    this.#sound = new Sound(host, () => this.isOpen && this.#preferences.switches.sound);
    this.#focus = new FocusKeeper(host);
    new BrowserWatcher(host, () => this.#followBrowser());
    host.addController(this);
  }

  get isOpen(): boolean {
    return !!this.#presenter;
  }

  /** Opens the first game, once the page's properties are all there. */
  open(adopted?: YahtzeeEngine): void {
    this.#readPage();
    const { events } = this;
    const preferences = this.#preferences;
    const current = new CurrentGame(this.#page, this.#data, (origin) => this.#present(origin));
    const starter = new GameStarter(current, preferences);
    const transfer = new Transfer(current, starter, {
      onMerge: this.#onSettingsChange,
      onLoadFailure: (error) =>
        events.error({ code: 'load-failed', message: `The code for backups failed to load. ${error}` }),
    });
    Object.assign(this, { current, starter, transfer });
    this.#online = new OnlineLoader(this.#host, this.#createOnlineHost(), this.#notices);
    this.#commands = new Commands(this.#pieces);
    this.#panelRequests = routeRequests({
      ...this.#pieces,
      watchSolution: this.#watchSolution,
      exportData: () => transfer.export(),
      importData: (data) => transfer.import(data, 'restore'),
      askNameAfterFriends: () => this.#commands.askNameAfterFriends(),
      openOnline: () => this.#commands.openOnline('.menu-button'),
    });
    current.open(adopted);
    this.#applySettings();
    if (this.#host.isConnected) this.hostConnected();
  }

  /** Takes up a change in the element's properties. An engine that is given stays in play, whatever has changed. */
  followPage(adopted?: YahtzeeEngine): void {
    this.#readPage();
    if (adopted) Object.assign(this.current, { page: this.#page, data: this.#data }).open(adopted);
    else this.current.followPage(this.#page, this.#data);
    this.current.followData();
    this.#online.follow(this.#connected);
    this.#applySettings();
  }

  hostConnected(): void {
    if (!this.isOpen || this.#connected) return;
    // A game that a script has opened outside the page gets its default key only now.
    if (this.#key !== this.#data.key) {
      const { adoptedEngine, game } = this.current;
      this.followPage(adoptedEngine === game.engine ? adoptedEngine : undefined);
    }
    this.current.setConnected(true);
    this.#connected = true;
    if (this.#presenter.match.isOutdated) this.#present(this.current.shown.online ? 'online' : 'request');
    else this.#presenter.start();
    this.#followBrowser();
    if (takesChallenges(this.#page)) takeChallenge(this.#host, this.current, this.starter, this.#notices);
  }

  hostDisconnected(): void {
    if (!this.isOpen) return;
    this.#connected = false;
    this.#presenter.match.settle();
    this.#presenter.stop();
    this.#online.follow(false);
    this.current.setConnected(false);
    this.#sound.close();
    this.#wakeLock.set(false);
  }

  /** All that the templates need. */
  get screen(): Screen {
    return assembleScreen({
      ...this.#pieces,
      host: this.#host,
      t: this.#language.t,
      today: this.#today,
      presenter: this.#presenter,
      latestPresenter: () => this.#presenter,
      options: this.#options,
      commands: this.#commands,
      panelRequests: this.#panelRequests,
    });
  }

  get #pieces(): Pieces {
    const { current, starter, events } = this;
    return {
      ...{ current, starter, events },
      preferences: this.#preferences,
      panel: this.#panel,
      online: this.#online,
      notices: this.#notices,
      taps: this.#taps,
      focus: this.#focus,
      liveRegion: this.#liveRegion,
    };
  }

  get #options(): PresenterOptions {
    const { shown, facts } = this.current;
    // People in other places don't wait for the menu.
    return { ...this.#preferences.playOptions(shown, facts), paused: !!this.#panel.opening && !shown.online };
  }

  #createOnlineHost(): OnlineHost {
    return {
      current: this.current,
      events: this.events,
      options: () => this.#options,
      setName: (name: string) => this.#preferences.setName(name),
      say: this.#say,
      remark: (line) => this.#presenter.narrator.remark(line),
      showLobby: () => void this.#panel.open({ page: 'onlineGame', opener: '.game' }),
      showTable: () => this.#panel.close(true),
      isPanelOpen: () => this.#panel.isInUse,
      onStorageProblem: (problem) => this.#notices.storageFailed(problem),
      // A seat may have become busy or free.
      onChange: () => this.#applySettings(),
    };
  }

  /** Empty where nothing is stored. */
  get #key(): string {
    return this.#page.noStorage ? '' : this.#page.storageKey || this.#defaultKey.value;
  }

  #readPage(): void {
    const hadDefaultKey = this.isOpen && usesDefaultKey(this.#page);
    this.#page = this.#attributes.read(this.#host);
    const previous: PlayerData | undefined = this.#data;
    if (this.#key === previous?.key) return;
    this.#data = new PlayerData(
      {
        open: () => localStorage,
        onProblem: (problem) => this.#notices.storageFailed(problem),
        onChange: this.#redraw,
      },
      this.#key,
    );
    // What was chosen before the page gave a key holds until storage says otherwise.
    if (previous && (!previous.key || hadDefaultKey)) {
      this.#data.settings.value = previous.settings.value;
      if (!previous.key || this.current.isTouched) void this.transfer.carryOver(previous);
    }
    this.#data.refreshForDisplay();
  }

  #followBrowser(): void {
    this.#today = localDay();
    if (!this.isOpen) return;
    this.#data.refreshForDisplay();
    if (this.#panel.opening) this.#data.statistics.refresh();
    this.current.followOtherTab();
    this.followPage();
  }

  #applySettings(): void {
    const options = this.#options;
    this.#language.choose(this.#preferences.language);
    this.#presenter.configure(options);
    this.#keepAwake();
  }

  #keepAwake(): void {
    this.#wakeLock.set(this.#connected && this.#options.scorePad && this.current.shown.engine.state.status !== 'over');
  }

  /** Gives the game that has just come up a match of its own, and tells the page and screen readers. */
  #present(origin: Origin): void {
    const game = this.current.shown;
    this.#today = localDay();
    const previous: Presenter | undefined = this.#presenter;
    previous?.stop();
    const presenter: Presenter = new Presenter({
      game: () => this.current.shown,
      seats: game.online && this.#online.play!.table!.seats,
      statistics: () => (this.current.isRemembered ? this.current.statistics : statisticsFormat.empty),
      resultFacts: () => resultFacts(this.current, presenter, this.#today),
      options: this.#options,
      fromOtherTab: origin === 'other-tab',
      pad: origin === 'correction' ? previous?.match.view.pad : undefined,
      watchSolution: this.#watchSolution,
      readySolution: () => peekSolution(game.engine.rules),
      taps: this.#taps,
      preferences: this.#preferences,
      rollsAreInstant: () => !this.#page.rollDuration,
      hasHighScore: () => this.current.isRemembered && hasHighScore(this.#data.statistics.value, this.current.shown.id),
      mayPlayAgain: () => !this.#page.oneGame,
      rollFirst: () => this.#rollFirst(),
      say: this.#say,
      onChange: this.#redraw,
      onAction: (action) => this.events.action(action),
      onHint: () => this.current.markAssisted(),
      onEvent: (event) => this.#onMatchEvent(event),
    });
    this.#presenter = presenter;
    if (this.#connected) presenter.start();
    this.#keepAwake();
    this.#redraw();

    announceGame(this.#host, this.events, { origin, presenter, previous });
    this.#panel.closeIfOutdated();
    if (origin === 'request') this.#online.makeWay();
  }

  #onMatchEvent(event: MatchEvent): void {
    this.#panel.closeIfOutdated();
    this.#sound.hear(event, this.#presenter.narrator.commentary.celebration?.size);
    if (event.type === 'scored' || event.type === 'undone') this.#keepAwake();
    if (event.type === 'scored' && !event.hurried && this.#options.rollDuration && !prefersReducedMotion()) {
      void showPointsTravel(this.#host, event.before.player, event.category);
    }
    this.events.forward(event);
  }

  #rollFirst(): void {
    const { engine, online } = this.current.shown;
    // Midnight may have passed while the device was asleep.
    if (engine.state.status !== 'over') this.followPage();
    else if (online?.player !== undefined) return this.#online.play!.rematch();
    else this.starter.next();
    if (this.current.shown.engine.state.status === 'ready') this.#presenter.match.roll();
  }
}
