import type { PropertyDeclaration, PropertyDeclarations, TemplateResult } from 'lit';
import type { YahtzeeEngine } from '../../engine/engine.js';
import type { PlayerInput } from '../../engine/types.js';
import { has } from '../../rules/data.js';
import { quote } from '../../rules/error.js';
import type { RulesInput } from '../../rules/types.js';
import type { Config, Hideable } from '../../state/config.js';
import { newGame } from '../../state/new-games.js';
import { GameStore } from '../../state/store.js';
import type { YahtzeeData } from '../../state/yahtzee-data.js';
import { arrowOf } from '../scorecard/arrows.js';
import { buttonStyles } from '../shared/button-styles.js';
import { DoubleTapGuard } from '../shared/double-tap.js';
import { PortableElement, prefersReducedMotion } from '../shared/element.js';
import type { FeatureEntry } from '../shared/feature.js';
import { flag } from '../shared/flag.js';
import { consume, containKeys, isFromSlot } from '../shared/keys.js';
import { LanguageController } from '../shared/language.js';
import { markStyles } from '../shared/mark-styles.js';
import { commonStyles } from '../shared/styles.js';
import { AttributeReader } from './attributes.js';
import { BrowserWatcher } from './browser-watcher.js';
import { DefaultKey } from './default-key.js';
import { DomEvents } from './dom-events.js';
import { FeatureLoader } from './feature-loader.js';
import { FocusKeeper } from './focus.js';
import { handleKey } from './keyboard.js';
import { renderGame } from './layout.js';
import { LiveRegion } from './live-region.js';
import { messageStyles } from './message-styles.js';
import { savedRollsStyles } from './saved-rolls-styles.js';
import { gameStyles } from './styles.js';
import { trayStyles } from './tray-styles.js';

/** What only a feature can provide. */
const OPTIONAL: readonly Hideable[] = [
  'menu',
  'online',
  'hint',
  'review',
  'statistics',
  'daily',
  'share',
  'import',
  'export',
  'league',
  'reactions',
  'notifications',
];

/** Gives a whole number as a number, and leaves anything else for the game to read and report. */
const wholeNumberOrText = (text: string | null): number | string | null =>
  /^\d+$/.test(text ?? '') ? Number(text) : text;

/**
 * A whole game of Yahtzee. The parts and custom properties of `<yahtzee-die>` and `<yahtzee-scorecard>` apply to it too.
 *
 * @tag yahtzee-game
 * @attr {string} lang - The language: this native attribute on the element or its nearest ancestor.
 *
 * @fires {YahtzeeEventMap['yahtzee-change']} yahtzee-change - After every change of state, at once. Every event's `detail` has `state`.
 * @fires {YahtzeeEventMap['yahtzee-start']} yahtzee-start - A game's first roll.
 * @fires {YahtzeeEventMap['yahtzee-roll']} yahtzee-roll - When the dice have settled, with `player` and `dice`.
 * @fires {YahtzeeEventMap['yahtzee-hold']} yahtzee-hold - A die is held or let go, with `player`, `index` and `held`.
 * @fires {YahtzeeEventMap['yahtzee-score']} yahtzee-score - A box is written, with `player`, `category` and `points`.
 * @fires {YahtzeeEventMap['yahtzee-game-over']} yahtzee-game-over - As the game ends, with `winners`; again after an undo or a correction, but not when a finished game is restored.
 * @fires {YahtzeeEventMap['yahtzee-turn']} yahtzee-turn - In an online game, the turn of the person at this screen has come, with `player`. `state` is that game's, even if another is on the table. A hidden tab then marks its title and the app's badge, unless a listener calls `preventDefault()`.
 * @fires {YahtzeeEventMap['yahtzee-action']} yahtzee-action - A person has used a feature, with `action`: `hint`, `undo`, `review`, `share`, `menu`, `statistics` or `setting`.
 * @fires {YahtzeeEventMap['yahtzee-store']} yahtzee-store - What `exportData()` gives has changed in a way that is worth syncing, such as a written box or a setting.
 * @fires {YahtzeeEventMap['yahtzee-error']} yahtzee-error - Bad configuration, an unreadable save or link, a chunk that fails to load, or a failure of online play, with `message` and `code`: the engine's, `bad-attribute`, `load-failed` or `server-failed`.
 *
 * @slot heading - The page's own content, in place of the heading.
 * @slot result - The page's own content on the result card.
 * @slot menu - The page's own content in the menu.
 *
 * @csspart base - The outer frame; takes the background.
 * @csspart heading - The heading.
 * @csspart tray - The surface under the status and the dice.
 * @csspart status - Whose turn it is or the result, the score so far, the rolls left, the round and the rules.
 * @csspart message - The lines under the buttons: the last move and what to do next.
 * @csspart message-button - A button in the message, such as the offer to keep holds.
 * @csspart roll-button - Rolls, and starts a new game when one is over.
 * @csspart undo-button - Takes back the latest box.
 * @csspart menu-button - Opens the menu.
 * @csspart hint-button - Asks the coach.
 * @csspart hurry-button - Stands in for the hint button during a computer's turn.
 * @csspart mode-button - A way to play, before a game and after it. It has one of the next five as a second part name.
 * @csspart solo - The mode button for a game alone.
 * @csspart computer - The mode button for a game against the computer.
 * @csspart friends - The mode button for a game with friends.
 * @csspart daily - The mode button for the daily game.
 * @csspart online - The mode button for online play.
 * @csspart players-button - In an online game, stands in for the hint button, and opens the list of players with the link.
 * @csspart name-field - Where a player gives their name for an online game.
 * @csspart join-button - Takes a seat in an online game, or creates one.
 * @csspart invite-link - The field that has an online game's link as its value.
 * @csspart start-button - The host's button that starts an online game.
 * @csspart device-code - The code that links another device.
 * @csspart code-field - Where that code is typed.
 * @csspart league-table - A league's table.
 * @csspart result - The result card.
 * @csspart standing - One row of a result: a player's name, total and figures. The sender of a challenge has one too.
 * @csspart result-score - The top total on the result card.
 * @csspart review-button - Opens the review, on the result card.
 * @csspart share-button - Copies the result with a link, or opens a phone's share sheet. It is on the result card.
 * @csspart player - With several players, the button that shows one's name and total and brings up their card.
 * @csspart player-current - That button for the player in turn, or for a winner.
 * @csspart pad-key - A face on the score pad.
 * @csspart pad-delete - Stands in for the roll button on the score pad.
 * @csspart hint - The coach's advice.
 * @csspart hint-mark - The coach's ring on a die or on the category to write.
 * @csspart hint-release - That ring on a held die that should be let go.
 * @csspart panel - The sheet that holds the menu, the statistics or the review.
 * @csspart panel-button - A button in that sheet.
 * @csspart review - The review of a finished game.
 * @csspart retry-button - In the review: sets up that decision to be tried again.
 * @csspart notice - A warning that the game isn't saving or that a download failed, or word of an online game.
 * @csspart notice-button - A button in a notice.
 *
 * @cssprop --yahtzee-background - The game's background.
 * @cssprop --yahtzee-color - Text.
 * @cssprop --yahtzee-accent - The roll button, the player in turn and the boxes that would score. It tints the tray.
 * @cssprop --yahtzee-on-accent - Text on the accent. Default: black or white, whichever contrasts more.
 * @cssprop --yahtzee-card-background - The scorecard and the lesser buttons. Default: the background, a little lighter.
 * @cssprop --yahtzee-muted-color - Lesser text. Default: a mix of text and background.
 * @cssprop --yahtzee-border-color - Lines. Default: a mix of text and background.
 * @cssprop --yahtzee-tray-background - The tray. Default: the accent, darkened.
 * @cssprop --yahtzee-tray-color - Text on the tray.
 * @cssprop --yahtzee-hint-color - The coach's marks.
 * @cssprop --yahtzee-focus-color - The focus ring. Default: the colour of the text around it.
 * @cssprop --yahtzee-font-family - The font. Default: the system's.
 * @cssprop --yahtzee-sticky-offset - How far below the top of the screen the dice stay while a long card scrolls, to clear a fixed header. Default: 0.
 * @cssprop --yahtzee-radius - The radius of frames. Buttons and boxes take a share of it.
 */
export class YahtzeeGame extends PortableElement {
  static override styles = [
    commonStyles,
    buttonStyles,
    gameStyles,
    markStyles,
    savedRollsStyles,
    trayStyles,
    messageStyles,
  ];

  static override properties: PropertyDeclarations = {
    rules: {},
    players: {},
    seed: {},
    keepHolds: { attribute: 'keep-holds', converter: flag },
    manualRoll: { attribute: 'manual-roll', converter: flag },
    runningTotals: { attribute: 'running-totals', converter: flag },
    rollDuration: { attribute: 'roll-duration', converter: wholeNumberOrText },
    heading: {},
    storageKey: { attribute: 'storage-key' },
    noStorage: { attribute: 'no-storage', converter: flag },
    playerName: { attribute: 'player-name' },
    scorePad: { attribute: 'score-pad', converter: flag },
    sound: { converter: flag },
    noMenu: { attribute: 'no-menu', converter: flag },
    coach: {},
    sortDice: { attribute: 'sort-dice', converter: flag },
    dicePosition: { attribute: 'dice-position' },
    shareUrl: { attribute: 'share-url' },
    server: {},
    memberToken: { attribute: 'member-token' },
    league: {},
    hide: {},
    oneGame: { attribute: 'one-game', converter: flag },
  };

  /**
   * The features that games can load. The element's entry sets it, so that the element itself knows none of them.
   * @internal
   */
  static features: readonly FeatureEntry[] = [];

  // Before the properties, whose defaults already call requestUpdate().
  readonly #taps = new DoubleTapGuard(this);
  readonly #store: GameStore = new GameStore({
    taps: this.#taps,
    openStorage: () => localStorage,
    translator: () => this.#language.t,
    prefersReducedMotion,
    hasFocus: () => !!this.shadowRoot?.activeElement,
    intercept: (request) => this.#features.intercept(request),
  });
  readonly #features = new FeatureLoader(YahtzeeGame.features, this.#store, this);
  readonly #attributes = new AttributeReader(
    OPTIONAL.filter((name) => !YahtzeeGame.features.some(({ provides }) => provides?.includes(name))),
    (error) => this.#store.dispatch({ type: 'error', error }),
  );
  readonly #language = new LanguageController(this, {
    onStart: () => this.#store.dispatch({ type: 'forget-download', download: 'language' }),
    onFailure: (error, retry) => this.#store.dispatch({ type: 'download-failed', download: 'language', error, retry }),
  });
  readonly #defaultKey = new DefaultKey(this);
  readonly #liveRegion = new LiveRegion();
  /** An engine that a script has set before the first update. It stands, whatever else is set until then. */
  #earlyEngine?: YahtzeeEngine;
  /** The engine that a script set last. */
  #scriptsEngine?: YahtzeeEngine;

  /** A rule set's id, or house rules as JSON (an object, as a property). Default: `simple`. */
  rules?: RulesInput | string;

  /** Names such as `Ann, Bo, computer:expert`, a count, or a JSON array (an array, as a property). Default: one person. */
  players?: readonly PlayerInput[] | string | number;

  /** Fixes the first game's dice. `daily` is one game for everybody per calendar day, with no undo. */
  seed?: string | number;

  /** Keeps holds from one roll to the next within a turn. */
  keepHolds: boolean = false;

  /** Waits for the roll button after a box is written. */
  manualRoll: boolean = false;

  /** Shows every total from the start. */
  runningTotals: boolean = false;

  /** How long a roll takes, in milliseconds. 0 settles at once. */
  rollDuration: number | string = 700;

  /** Replaces "Yahtzee!". Empty removes the heading. */
  heading?: string;

  /** The localStorage key for the game, the settings and the statistics. Default: one made of the page's path and the element's `id` or place. */
  storageKey?: string;

  /** Stores nothing in the browser, even with `storage-key`. The game then claims no first try, streak or best. */
  noStorage: boolean = false;

  /** The name of the person at this screen, until they give their own. */
  playerName?: string;

  /** People roll real dice and enter the faces. */
  scorePad: boolean = false;

  /** Turns sound on from the start. */
  sound: boolean = false;

  /** Removes the menu. */
  noMenu: boolean = false;

  /** `on-request` gives a hint button, `always` a hint at each decision, and `off` no hints and no review. */
  coach: 'on-request' | 'always' | 'off' = 'on-request';

  /** Shows the dice in order once they settle. The engine's indexes don't change, and the keys follow the screen. */
  sortDice: boolean = false;

  /** Puts the dice and the buttons above the card or, for a thumb, below it. A short, wide screen has them beside it. */
  dicePosition: 'top' | 'bottom' = 'top';

  /** The address that shared links lead to. Default: the page's canonical link if that is on its own origin, or else its origin and path. Empty leaves the link out. */
  shareUrl?: string;

  /** The address of the site's `yahtzee-server`, which turns on online play. Without it, no server is ever contacted. */
  server?: string;

  /** With `server`: the site's signed word for who is playing, a JWT. Set a new one at any time, and the game carries on. */
  memberToken?: string;

  /** With `server`: the id of the site's own league, which then needs no invitation. */
  league?: string;

  /** Features to remove, from `undo hint review statistics daily share import export language modes rules league reactions notifications`. */
  hide?: string | readonly string[];

  /** One try at the page's `rules`, `players` and `seed`: no undo, hint, new game or import. A new `seed` starts afresh. */
  oneGame: boolean = false;

  constructor() {
    super();
    containKeys(this);
    new BrowserWatcher(
      this,
      () => this.#followBrowser(),
      () => this.#store.isOpen && this.#features.tryAgain(),
    );
    const focus = new FocusKeeper(this);
    const events = new DomEvents(this, this.#store);
    this.#store.subscribe((event) => {
      if (event.type === 'say') this.#liveRegion.say(event.text);
      if (event.type === 'focus') focus.moveAfterUpdate(event.selector);
      if (event.type === 'configured') this.#language.choose(this.#store.state.language);
      this.requestUpdate();
      this.#features.onEvent(event);
      events.onEvent(event);
    });
    // Lit rescues the other properties that were set before the element was defined.
    if (has(this, 'engine')) {
      const { engine } = this;
      Reflect.deleteProperty(this, 'engine');
      // The attributes are yet to come, so it is too early to open the game.
      if (this.#isEngine(engine)) this.#earlyEngine = engine;
    }
  }

  /** The live engine. A script's moves on it show like a player's. Setting it adopts another engine, mid-game too. */
  get engine(): YahtzeeEngine {
    this.#openFirstGame();
    return this.#store.state.game.engine;
  }

  set engine(engine: YahtzeeEngine) {
    if (!this.#isEngine(engine)) return;
    this.#scriptsEngine = engine;
    if (!this.hasUpdated) this.#earlyEngine = engine;
    if (this.#store.isOpen) this.#store.dispatch({ type: 'adopt', engine });
    // In the page, a script's very next move on it must fire its events.
    else if (this.isConnected) this.#configure(engine);
  }

  /** Starts afresh from the attributes, seed included. */
  newGame(): void {
    this.#openFirstGame();
    this.#earlyEngine = undefined;
    this.#store.dispatch({ type: 'switch-game', makeGame: () => newGame(this.#store.state.config), unasked: true });
  }

  /** All that the game keeps for this player but their online key, as versioned plain JSON. The menu's backup file adds that key. */
  async exportData(): Promise<YahtzeeData> {
    this.#openFirstGame();
    return new Promise((onDone, onFailure) => this.#store.dispatch({ type: 'export-data', onDone, onFailure }));
  }

  /**
   * Merges in what `exportData()` gave, or its JSON text. No game is counted twice, and no game in progress is dropped.
   * Unlike Restore in the menu, it passes on Clear statistics, and takes no online key. Bad data rejects with `bad-save` and changes nothing.
   */
  async importData(data: YahtzeeData | string): Promise<void> {
    this.#openFirstGame();
    return new Promise((onDone, onFailure) => this.#store.dispatch({ type: 'import-data', data, onDone, onFailure }));
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.#store.isOpen || this.#store.state.isConnected) return;
    // A game that a script has opened outside the page gets its default key only now.
    const { config, data, ownGame } = this.#store.state;
    if (this.#keyFor(config) !== data.key)
      this.#configure(ownGame.engine === this.#scriptsEngine ? ownGame.engine : undefined);
    this.#store.dispatch({ type: 'connect', isConnected: true });
    this.#followBrowser();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#store.isOpen) this.#store.dispatch({ type: 'connect', isConnected: false });
  }

  /**
   * A changed property takes effect at once, so that a script's next line sees the game that it has asked for.
   * @internal
   */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, oldValue, options);
    if (name && this.#store.isOpen && !Object.is(oldValue, this[name as keyof this]))
      this.#configure(this.#earlyEngine);
  }

  /**
   * `updateComplete` also waits for any feature that the game is downloading.
   * @internal
   */
  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#features.settled;
    return super.getUpdateComplete();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    const root = super.createRenderRoot();
    root.addEventListener('focus-lost', () => this.recoverFocus());
    return root;
  }

  /** @internal */
  protected override recoverFocus(): void {
    this.shadowRoot!.querySelector<HTMLElement>('.game:not([inert]), yahtzee-panel')?.focus({ preventScroll: true });
  }

  /** The first game waits for the first update, by which time a page or a framework has set all its properties. */
  protected override willUpdate(): void {
    if (!this.#store.isOpen) this.#configure(this.#earlyEngine);
    this.#earlyEngine = undefined;
  }

  protected override render(): TemplateResult {
    return renderGame(this.#features.screen, this.#liveRegion.element, this.#onKey);
  }

  /** Gives the store the properties as they are now. The first time, that opens a game. */
  #configure(engine?: YahtzeeEngine): void {
    const store = this.#store;
    const isFirst = !store.isOpen;
    const config = this.#attributes.read(this);
    store.dispatch({ type: 'configure', config, storageKey: this.#keyFor(config), engine });
    if (isFirst && this.isConnected) store.dispatch({ type: 'connect', isConnected: true });
  }

  /** Empty where nothing is stored. */
  #keyFor({ noStorage, storageKey }: Config): string {
    return noStorage ? '' : storageKey || this.#defaultKey.value;
  }

  #followBrowser(): void {
    if (!this.#store.isOpen) return;
    this.#store.dispatch({ type: 'read-storage' });
    this.#configure();
  }

  /** Reports a value that is no engine. It goes by shape, since an engine may come from another copy of the script. */
  #isEngine(engine: YahtzeeEngine | null | undefined): boolean {
    // Frameworks write null or undefined for a property that they don't have yet.
    if (engine === null || engine === undefined) return false;
    const isOnline = has(Object(engine), 'isOnline');
    if (isOnline && this.#store.isOpen && engine === this.engine) return false;
    if (!isOnline && typeof engine.subscribe === 'function' && engine.state?.cards) return true;
    const cause = isOnline ? 'It belongs to an online game.' : `It must be a YahtzeeEngine, not ${quote(engine)}.`;
    const message = `Ignoring engine. ${cause}`;
    this.#store.dispatch({ type: 'error', error: { code: 'bad-attribute', message } });
    return false;
  }

  /** For a script that asks for the game before the first update. */
  #openFirstGame(): void {
    if (this.#store.isOpen) return;
    // Lit hands over the properties that were set before the element was defined only in that update.
    if (this.isConnected) this.performUpdate();
    if (!this.#store.isOpen) this.#configure(this.#earlyEngine);
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    if (isFromSlot(event)) return;
    const arrow = arrowOf(event);
    if (!arrow) return handleKey(event, this.#store, this.#taps);
    consume(event);
    this.shadowRoot!.querySelector('yahtzee-scorecard')!.moveFocus(arrow);
  };
}
