import type { YahtzeeEngine } from '../engine/engine.js';
import type { Translator } from '../i18n/translator.js';
import { systemClock } from '../match/clock.js';
import { Match } from '../match/match.js';
import { localSeat, type Seat } from '../match/seat.js';
import { StandInSeat } from '../match/stand-in-seat.js';
import { rulesToJSON } from '../rules/resolve.js';
import type { Game } from '../storage/game.js';
import { PlayerData } from '../storage/player-data.js';
import type { Settings } from '../storage/settings.js';
import type { StorageProblem, TextStorage } from '../storage/stored-value.js';
import { withGame } from '../storage/waiting.js';
import { allowancesOf } from './allowances.js';
import { usesDefaultKey, type Config } from './config.js';
import { Controls } from './controls.js';
import { CurrentGame } from './current-game.js';
import { peopleIn, playersOf } from './names.js';
import { Narrator } from './narrator.js';
import { adoptedGame, gameAfter } from './new-games.js';
import { Notices } from './notices.js';
import type { Origin } from './origin.js';
import { Preferences } from './preferences.js';
import type { ExplainJoker, Line } from './sentences.js';
import type { GameRequest, GameSwitch, PanelOpening, Store, StoreEvent, StoreState, Taps } from './types.js';

/** How many finished games can wait for the statistics, so that they never fill storage. */
const MAX_UNCOUNTED = 200;

/** What the store needs of the browser and the element. */
export interface Environment {
  readonly taps: Taps;
  openStorage(): TextStorage;
  translator(): Translator;
  prefersReducedMotion(): boolean;
  hasFocus(): boolean;
  /** Offers a request to the features, and returns whether one has taken it. */
  intercept(request: GameRequest): boolean;
}

/** One element's game over time. It has no state until its first `configure`. */
export class GameStore implements Store {
  readonly taps: Taps;
  readonly #environment: Environment;
  readonly #listeners: ((event: StoreEvent) => void)[] = [];
  readonly #preferences = new Preferences();
  readonly #notices = new Notices({
    onChange: (shown) => (shown ? this.#say((t) => t.text(shown)) : this.#redraw()),
    onError: (error) => this.#publish({ type: 'error', error }),
  });
  #current!: CurrentGame;
  /** A game from a server that is on the screen. */
  #remote?: { game: Game; seats: readonly Seat[] };
  #origin!: Origin;
  // Each game gets its own, so that it inherits nothing.
  #match!: Match;
  #narrator!: Narrator;
  #controls!: Controls;
  #panel?: PanelOpening;
  #isConnected = false;
  #explainJoker: ExplainJoker = () => '';

  constructor(environment: Environment) {
    this.#environment = environment;
    this.taps = environment.taps;
  }

  get isOpen(): boolean {
    return !!this.#match;
  }

  get state(): StoreState {
    const { config, data, game: ownGame, isRemembered, givenName, ownName } = this.#current;
    const game = this.#remote?.game ?? ownGame;
    const inForce = this.#preferences.inForce(config, data.settings.value);
    const { switches, rollDuration } = inForce;
    const allows = allowancesOf(config, game);
    const panel = this.#panel;
    return {
      ...{ ...inForce, config, data, game, ownGame, isRemembered, givenName, ownName, allows, panel },
      t: this.#environment.translator(),
      isConnected: this.#isConnected,
      origin: this.#origin,
      explainJoker: this.#explainJoker,
      options: {
        ...switches,
        rollDuration,
        scorePad: switches.scorePad && allows.realDice,
        paused: !!panel && allows.pausing,
      },
      // While the first game is being opened, there is no match yet.
      view: this.#match?.view,
      commentary: this.#narrator?.commentary,
      offer: this.#controls?.offer,
      notices: this.#notices.open,
      isUnsaved: ownGame.engine.state.status === 'playing' && (!data.key || this.#notices.isNotSaving),
    };
  }

  subscribe(listener: (event: StoreEvent) => void): void {
    this.#listeners.push(listener);
  }

  dispatch(request: GameRequest): void {
    if (this.#environment.intercept(request)) return;
    const current = this.#current;
    switch (request.type) {
      case 'press-die':
      case 'press-roll':
      case 'press-box':
      case 'press-undo':
      case 'press-hint':
      case 'press-hurry':
      case 'press-player':
      case 'press-menu':
      case 'press-offer':
        return this.#controls.press(request);
      case 'undo':
        return this.#controls.undo();
      case 'hold':
        return this.#match.holdOnly(request.held);
      case 'set-pad':
        this.#narrator.clearAnswer();
        return this.#match.setPad(request.pad);
      case 'explain-jokers':
        this.#explainJoker = request.explain;
        return;
      case 'offer':
        this.#controls.offer = request.offer;
        return this.#redraw();
      case 'configure':
        return this.#configure(request);
      case 'connect':
        return request.isConnected ? this.#connect() : this.#disconnect();
      case 'adopt': {
        const { engine } = request;
        current.adoptedEngine = engine;
        if (engine !== current.game.engine)
          this.#switchGame({ makeGame: () => adoptedGame(current.config, engine), unasked: true });
        return;
      }
      case 'read-storage':
        current.data.refreshForDisplay();
        return void current.followOtherTab();
      case 'switch-game':
        return this.#switchGame(request);
      case 'show-remote-game':
        if (request.remote === this.#remote) return;
        this.#remote = request.remote;
        return this.#openMatch('server');
      case 'correct':
        return current.correct(request.change);
      case 'mark-assisted':
        return current.markAssisted();
      case 'roll-first':
      case 'play-again':
        if (request.type === 'play-again') this.#switchGame({ makeGame: () => gameAfter(this.state), mayResume: true });
        // Midnight may have passed while the device was asleep.
        else this.#configure({ config: current.config, storageKey: current.data.key });
        if (this.#match.view.state.status === 'ready') this.#match.roll();
        return;
      case 'record-game':
        return this.#keepForCounting(request.game);
      case 'choose':
        return this.#choose(request.changes);
      case 'data-changed':
        return this.#followData();
      case 'remark':
        return this.#narrator.remark(request.line);
      case 'answer':
        return this.#narrator.answer(request.line);
      case 'celebrate':
        return this.#narrator.celebrate(request.celebration);
      case 'open-page':
        // The game may have moved on while the page was being downloaded.
        if (!this.#isOutdated(request)) this.#setPanel(request, 'yahtzee-panel');
        return;
      case 'close-panel':
        if (this.#panel) this.#setPanel(undefined, request.toFirstControl ? undefined : this.#panel.opener);
        return;
      case 'begin-play':
        return this.#beginPlay();
      case 'download-failed':
      case 'forget-download':
      case 'retry-downloads':
      case 'dismiss':
        return this.#notices.handle(request);
      case 'export-data':
      case 'import-data':
        return request.onFailure?.(new Error('This build has no backups.'));
      case 'redraw':
      case 'stored':
      case 'action':
      case 'error':
      case 'turn':
      case 'reaction':
      case 'say':
      case 'focus':
        return this.#publish(request);
    }
  }

  #configure({
    config,
    storageKey: key,
    engine,
  }: {
    config: Config;
    storageKey: string;
    engine?: YahtzeeEngine;
  }): void {
    const previous: CurrentGame | undefined = this.#current;
    const data = previous?.data.key === key ? previous.data : this.#openData(key);
    // What was chosen and played before the page gave a key holds until storage says otherwise.
    const isLateKey = previous && data !== previous.data && (!previous.data.key || usesDefaultKey(previous.config));
    const from = isLateKey && (!previous.data.key || previous.isTouched) && previous.data;
    if (isLateKey) data.settings.value = previous.data.settings.value;
    if (data !== previous?.data) data.refreshForDisplay();

    const onReplace = (origin: Origin): void => {
      if (origin === 'request') this.#remote = undefined;
      if (!this.#remote) this.#openMatch(origin);
    };
    const current = (this.#current ??= new CurrentGame(config, data, onReplace, (request) => this.dispatch(request)));
    if (engine || !previous) Object.assign(current, { config, data }).open(engine);
    else current.followConfig(config, data);
    current.followData();
    this.#applySettings();
    if (from && (from.hasResults || from.waiting.value.length)) this.dispatch({ type: 'carry-over', from });
  }

  #openData(key: string): PlayerData {
    const onProblem = (problem: StorageProblem): void => this.#notices.storageFailed(problem);
    return new PlayerData({ open: this.#environment.openStorage, onProblem, onChange: () => this.#redraw() }, key);
  }

  #connect(): void {
    this.#current.setConnected(true);
    this.#isConnected = true;
    if (this.#match.isOutdated) this.#openMatch(this.#remote ? 'server' : 'request');
    else this.#match.start();
    this.#applySettings();
  }

  #disconnect(): void {
    this.#isConnected = false;
    this.#match.settle();
    this.#stopMatch();
    this.#current.setConnected(false);
    this.#publish({ type: 'configured' });
  }

  #switchGame(request: GameSwitch): void {
    const { rules, players } = this.#current.game.engine;
    if (request.remembersFriends && peopleIn(players).length > 1)
      this.#choose({ setup: { rules: rulesToJSON(rules), players } });
    // Nobody has been asked about a game that is out of sight.
    this.#current.switchTo({ ...request, wait: request.wait || (!!this.#remote && request.origin !== 'backup') });
  }

  /** The statistics haven't taken this game, so their code is yet to arrive. A finished game counts when it does. */
  #keepForCounting(game: Game): void {
    if (game.engine.state.status !== 'over' || !game.id || game.practice) return;
    this.#current.data.uncounted.update((games) => withGame(games, game).slice(-MAX_UNCOUNTED));
  }

  #choose(changes: Partial<Settings>): void {
    this.#preferences.choose(this.#current.config, this.#current.data.settings, changes);
    this.#followData();
    this.#publish({ type: 'stored' });
  }

  #followData(): void {
    this.#current.followData();
    this.#applySettings();
  }

  #applySettings(): void {
    this.#match.configure(this.state.options);
    this.#publish({ type: 'configured' });
  }

  #beginPlay(): void {
    this.#setPanel(undefined, undefined);
    const { setup, name } = this.state.settings;
    // Once people here have played together, a game of one person may have to say whose it is.
    if (setup && name === undefined) this.dispatch({ type: 'ask-name', about: this.state.game.engine.state });
  }

  #setPanel(panel: PanelOpening | undefined, selector: string | undefined): void {
    this.#panel = panel;
    this.#publish({ type: 'focus', selector });
    this.#applySettings();
  }

  #isOutdated(panel?: PanelOpening): boolean {
    return !!panel?.about && panel.about !== this.state.game.engine.state;
  }

  #closeOutdatedPanel(): void {
    if (this.#isOutdated(this.#panel)) this.dispatch({ type: 'close-panel' });
  }

  /** Gives the game that has just come up a match of its own, and tells listeners and screen readers. */
  #openMatch(origin: Origin): void {
    const { game, options, view: before } = this.state;
    const { engine } = game;
    const players = playersOf(game);
    if (before) this.#stopMatch();
    this.#origin = origin;
    const narrator = new Narrator(engine.rules, players, {
      say: (line) => this.#say(line),
      onChange: () => this.#redraw(),
      hasFocus: this.#environment.hasFocus,
      explainJoker: (t, rules, state) => this.#explainJoker(t, rules, state),
      sortsDice: () => this.state.switches.sortDice,
    });
    const standIns = players.map(() => new StandInSeat(systemClock));
    const match = new Match({
      ...{ engine, players, options },
      seats: this.#remote?.seats ?? players.map(({ computer }, seat) => (computer ? standIns[seat] : localSeat)),
      fromOtherTab: origin === 'other-tab',
      pad: origin === 'correction' ? before.pad : undefined,
      clock: systemClock,
      prefersReducedMotion: this.#environment.prefersReducedMotion,
      onView: () => this.#publish({ type: 'view' }),
      onEvent: (event) => {
        narrator.hear(event);
        controls.hear(event);
        this.#closeOutdatedPanel();
        this.#publish({ type: 'match', event });
      },
    });
    const controls = new Controls(this, match, narrator);
    [this.#match, this.#narrator, this.#controls] = [match, narrator, controls];
    if (players.some(({ computer }) => computer)) this.dispatch({ type: 'seat-computers', engine, seats: standIns });
    narrator.introduce(match.view.state, origin, before?.state);
    this.#closeOutdatedPanel();
    this.#publish({ type: 'game-opened', before: before?.state });
    // A listener may have brought up yet another game.
    if (this.#isConnected && match === this.#match) match.start();
  }

  #stopMatch(): void {
    this.#match.stop();
    this.#narrator.stop();
  }

  #say(line: Line): void {
    this.#publish({ type: 'say', text: line(this.#environment.translator()) });
  }

  #redraw(): void {
    this.#publish({ type: 'redraw' });
  }

  #publish(event: StoreEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}
