import type { ReactiveController, ReactiveElement } from 'lit';
import type { YahtzeeEngine } from '../../engine/engine.js';
import { systemClock, type Cancel } from '../../match/clock.js';
import { PlayerData } from '../../storage/player-data.js';
import { hasHighScore } from '../../storage/statistics.js';
import { watchAndReport } from '../coach/solver-downloads.js';
import { DoubleTapGuard } from '../common/double-tap.js';
import { LanguageController } from '../common/language.js';
import { LiveRegion } from '../message/live-region.js';
import { positionWords, sentences, type Line } from '../message/sentences.js';
import { Notices } from '../notices/notices.js';
import { PanelLoader } from '../panels/panel-loader.js';
import type { FirstPage, PanelRequests } from '../panels/types.js';
import { shareText } from '../share/share-text.js';
import { copyResult } from '../share/sharing.js';
import { Sound } from '../sound/sound.js';
import { AttributeReader, wantsDaily, type PageConfig, type PageProperties } from './attributes.js';
import { BrowserWatcher } from './browser-watcher.js';
import { CurrentGame, type Origin } from './current-game.js';
import { FocusKeeper } from './focus.js';
import { handleKey } from './keyboard.js';
import { PageEvents } from './page-events.js';
import { Preferences } from './preferences.js';
import { Presenter, type PresenterOptions } from './presenter.js';
import type { Screen } from './screen.js';

/** A screen reader misses what a live region says in the moment that it joins the page. */
const ANNOUNCE_RESTORED_AFTER_MS = 500;

type Host = ReactiveElement & PageProperties & { readonly engine: YahtzeeEngine };

/** Builds the pieces of a `<yahtzee-game>` and connects them. None of them knows this class. */
export class GameController implements ReactiveController {
  readonly events: PageEvents;
  readonly #host: Host;
  readonly #attributes: AttributeReader;
  readonly #language: LanguageController;
  readonly #taps: DoubleTapGuard;
  readonly #sound: Sound;
  readonly #focus: FocusKeeper;
  readonly #liveRegion = new LiveRegion();

  readonly #redraw = (): void => this.#host.requestUpdate();
  readonly #say = (line: Line): void => this.#liveRegion.say(line(this.#language.t));
  readonly #notices = new Notices({
    onChange: this.#redraw,
    onShow: (notice) => this.#say((t) => t.text(notice)),
    onError: (error) => this.events.error(error),
  });
  readonly #watchSolution = watchAndReport(this.#notices);
  readonly #panel = new PanelLoader(this.#notices, () => this.#onPanelChange());
  readonly #preferences = new Preferences(
    () => this.#page,
    () => this.#data.settings,
    () => this.#applySettings(),
  );

  // These four exist once the first game is open.
  #page!: PageConfig;
  #data!: PlayerData;
  #current!: CurrentGame;
  #presenter!: Presenter;

  #connected = false;
  #cancelAnnouncement?: Cancel;
  /** A result that the clipboard has refused, for the player to copy by hand. */
  #textToCopy?: string;

  constructor(host: Host) {
    this.#host = host;
    this.events = new PageEvents(host, () => host.engine.state);
    this.#attributes = new AttributeReader((error) => this.events.error(error));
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

  get current(): CurrentGame {
    return this.#current;
  }

  /** Opens the first game, once the page's properties are all there. */
  open(adopted?: YahtzeeEngine): void {
    this.#readPage();
    this.#current = new CurrentGame(this.#page, this.#data, (origin) => this.#present(origin));
    this.#current.open(adopted);
    this.#applySettings();
    if (this.#host.isConnected) this.hostConnected();
  }

  /** Takes up a change in the element's properties. */
  followPage(): void {
    this.#readPage();
    this.#current.followPage(this.#page, this.#data);
    this.#applySettings();
  }

  hostConnected(): void {
    if (!this.isOpen || this.#connected) return;
    this.#current.setConnected(true);
    this.#connected = true;
    if (this.#presenter.match.isOutdated) this.#present('request');
    else this.#presenter.start();
    this.#followBrowser();
  }

  hostDisconnected(): void {
    if (!this.isOpen) return;
    this.#connected = false;
    this.#presenter.match.settle();
    this.#presenter.stop();
    this.#current.setConnected(false);
    this.#sound.close();
    this.#cancelAnnouncement?.();
  }

  /** All that the templates need. */
  get screen(): Screen {
    const { match, narrator, coach, controls } = this.#presenter;
    return {
      t: this.#language.t,
      page: this.#page,
      game: this.#current.game,
      facts: this.#current.facts,
      settings: this.#preferences.chosen,
      switches: this.#preferences.switches,
      statistics: this.#data.statistics.value,
      history: this.#data.history.value,
      view: match.view,
      scorePad: this.#options.scorePad,
      commentary: narrator.commentary,
      advice: coach.advice,
      notices: this.#notices,
      textToCopy: this.#textToCopy,
      liveRegion: this.#liveRegion.element,
      panel: this.#panel.page,
      panelRequests: this.#panelRequests,
      controls,
      onKey: (event) => handleKey(event, match.view, controls, this.#taps),
      openPanel: (page) => this.#openPanel(page),
      share: () => void this.#share(),
    };
  }

  get #options(): PresenterOptions {
    const { rollDuration, coach } = this.#page;
    const { keepHolds, manualRoll, scorePad } = this.#preferences.switches;
    // The daily game is its dice, so it leaves the score pad aside, unless the page itself asks for both.
    const rollsOwnDice = !!this.#current.facts.dailyDate && !(wantsDaily(this.#page) && this.#page.switches.scorePad);
    return {
      keepHolds,
      manualRoll,
      scorePad: scorePad && !rollsOwnDice,
      rollDuration,
      coach,
      paused: !!this.#panel.page,
    };
  }

  #readPage(): void {
    this.#page = this.#attributes.read(this.#host);
    const previous: PlayerData | undefined = this.#data;
    if (this.#page.storageKey === previous?.key) return;
    const area = {
      open: () => localStorage,
      onProblem: this.#notices.storageFailed.bind(this.#notices),
      onChange: this.#redraw,
    };
    this.#data = new PlayerData(area, this.#page.storageKey);
    // What was chosen before there was a key holds until storage says otherwise.
    if (previous && !previous.key) this.#data.settings.value = previous.settings.value;
    this.#data.settings.refresh();
    this.#data.history.refresh();
  }

  #followBrowser(): void {
    if (!this.isOpen) return;
    this.#data.settings.refresh();
    this.#data.history.refresh();
    if (this.#panel.page) this.#data.statistics.refresh();
    this.#current.followOtherTab();
    this.followPage();
  }

  #applySettings(): void {
    this.#language.choose(this.#preferences.chosen.lang);
    this.#presenter.configure(this.#options);
  }

  /** Gives the game that has just come up a match of its own, and tells the page and screen readers. */
  #present(origin: Origin): void {
    const isFirst = !this.isOpen;
    const { engine } = this.#current.game;
    const { rules, players, state } = engine;
    // A script that swaps one unstarted game for another has changed nothing that is worth saying.
    const isUnnoticed =
      !this.#panel.page && this.#presenter?.match.view.state.status === 'ready' && state.status === 'ready';
    this.#presenter?.stop();
    this.#textToCopy = undefined;
    this.#presenter = new Presenter({
      engine,
      options: this.#options,
      fromOtherTab: origin === 'other-tab',
      watchSolution: this.#watchSolution,
      taps: this.#taps,
      preferences: this.#preferences,
      hasHighScore: () => hasHighScore(this.#data.statistics.value, this.#current.game.id),
      rollFirst: () => this.#rollFirst(),
      say: this.#say,
      onChange: this.#redraw,
      onHint: () => this.#current.markAssisted(),
      onEvent: (event) => {
        this.#closeReview();
        this.#sound.hear(event);
        this.events.forward(event);
      },
    });
    if (this.#connected) this.#presenter.start();
    this.#closeReview();
    this.#redraw();

    this.#cancelAnnouncement?.();
    const isNew = state.status === 'ready';
    const announce = (): void =>
      this.#say((t) => sentences(isNew && t.text('gameStarted'), positionWords(t, rules, players, state)));
    if (origin === 'request' || origin === 'other-tab') {
      if (!isUnnoticed) announce();
      this.events.change(state);
    } else if (!isFirst || !isNew) {
      if (!isNew && this.#host.isConnected) {
        this.#cancelAnnouncement = systemClock.after(
          ANNOUNCE_RESTORED_AFTER_MS,
          () => engine.state === state && announce(),
        );
      }
      this.events.changeSoon(state);
    }
  }

  #rollFirst(): void {
    if (this.#current.game.engine.state.status === 'over') this.#current.startNext();
    // Midnight may have passed while the device was asleep.
    else this.followPage();
    if (this.#current.game.engine.state.status === 'ready') this.#presenter.match.roll();
  }

  #openPanel(page: FirstPage): void {
    this.#data.statistics.refresh();
    void this.#panel.open(page);
  }

  #onPanelChange(): void {
    if (this.#panel.page) this.#focus.moveAfterUpdate('yahtzee-panel');
    this.#applySettings();
  }

  /** A review is of one finished game, so it closes when a script or another tab moves on. */
  #closeReview(): void {
    if (this.#panel.page === 'review') this.#panelRequests.close(false);
  }

  async #share(): Promise<void> {
    const { game } = this.#current;
    const text = shareText(this.#language.t, game);
    if ((await copyResult(text, this.#presenter.narrator)) || game !== this.#current.game) return;
    this.#textToCopy = text;
    this.#focus.moveAfterUpdate('yahtzee-copy-box');
  }

  readonly #panelRequests: PanelRequests = {
    close: (replaced) => {
      const opener = this.#panel.page === 'review' ? '[part=review-button]' : '[part=menu-button]';
      this.#focus.moveAfterUpdate(replaced ? '[part=roll-button], yahtzee-score-pad' : opener);
      this.#panel.close();
    },
    setSwitch: (name, on) => this.#preferences.setSwitch(name, on),
    choose: (changes) => this.#preferences.choose(changes),
    startGame: (options) => this.#current.startFresh(options),
    openDaily: (practiceDate) => this.#current.openDaily(practiceDate),
    importGame: (game) => this.#current.import(game),
    changeStatistics: (change) => this.#data.statistics.update(change),
    watchSolution: this.#watchSolution,
    isDoubleTap: () => this.#taps.rejects(),
    say: (text) => this.#liveRegion.say(text),
    reportError: (error) => this.events.error(error),
  };
}
