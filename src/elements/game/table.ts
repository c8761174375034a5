import type { ReactiveController } from 'lit';
import type { YahtzeeEngine } from '../../engine/engine.js';
import type { ComputerLevel, GameState, Listener } from '../../engine/types.js';
import type { Translator } from '../../i18n/translator.js';
import { LanguageController } from '../common/language.js';
import { Attributes } from './attributes.js';
import { Controls } from './controls.js';
import type { YahtzeeEventMap } from './events.js';
import type { YahtzeeGame } from './game.js';
import { Lazy } from './lazy.js';
import { Narrator } from './narrator.js';
import { Notices } from './notices.js';
import { Session, type StoredGame } from './session.js';
import { Settings } from './settings.js';
import { Store } from './store.js';
import { Tumble } from './tumble.js';

/** Without storage, results wait for the statistics to be opened; but not more of them than this. */
const MAX_UNCOUNTED = 20;

/** The inside of a `<yahtzee-game>`: it joins the parts, and turns the engine's moves into words and events. */
export class Table implements ReactiveController {
  readonly host: YahtzeeGame;
  readonly attributes = new Attributes(this);
  readonly notices = new Notices(this);
  readonly store = new Store(this);
  readonly settings = new Settings(this);
  readonly narrator = new Narrator(this);
  readonly tumble = new Tumble(this);
  readonly controls = new Controls(this);
  readonly session: Session;

  readonly company = new Lazy(this, () => import('../extras/company.js'));
  readonly advisor = new Lazy(this, () => import('../extras/advisor.js'));
  readonly pad = new Lazy(this, () => import('../extras/pad.js'));
  readonly sound = new Lazy(this, () => import('../extras/sound.js'));
  readonly share = new Lazy(this, () => import('../extras/share.js'));
  readonly records = new Lazy(this, () => import('../extras/records.js'));
  readonly rescue = new Lazy(this, () => import('../extras/rescue.js'));
  readonly panels = new Lazy(this, () => import('../panels/panels.js'));

  /** Finished games that the statistics have yet to take. */
  readonly uncounted: StoredGame[] = [];
  /** The dice for which a hint was asked. They stay the same array while dice are held. */
  hintFor?: GameState['dice'];

  readonly #language: LanguageController;
  /** The last state that the engine told us of. */
  #heard?: GameState;
  #unsubscribe?: () => void;

  constructor(host: YahtzeeGame) {
    this.host = host;
    this.#language = new LanguageController(host, () => `${this.settings.chosen.lang ?? ''}`, this.notices);
    this.session = new Session(this);
    host.addController(this);
  }

  get t(): Translator {
    return this.#language.t;
  }

  get engine(): YahtzeeEngine {
    return this.session.engine;
  }

  /** The level of the computer whose turn it is, in a game under way. */
  get computerLevel(): ComputerLevel | undefined {
    const { state, players } = this.engine;
    return state.status === 'playing' ? players[state.player].computer : undefined;
  }

  /** Whether a hint belongs on screen. */
  get hintWanted(): boolean {
    const coach = this.attributes.get('coach');
    const { dice, status } = this.engine.state;
    const asked = coach === 'always' || (coach !== 'off' && dice === this.hintFor);
    return asked && status === 'playing' && this.controls.canScore;
  }

  update(): void {
    this.host.requestUpdate();
  }

  emit<Type extends keyof YahtzeeEventMap>(type: Type, detail: YahtzeeEventMap[Type]['detail']): void {
    this.host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
  }

  hostConnected(): void {
    if (!this.engine) return;
    // A script may have played on while the element was out of the page.
    if (this.#heard === this.engine.state) this.#listen();
    else if (this.session.keep()) this.show();
  }

  hostDisconnected(): void {
    this.tumble.settle();
    this.#listen();
  }

  /** Shows the session's engine, which is new to the table. */
  show(silently = false): void {
    const { state } = this.engine;
    this.#heard = state;
    this.#listen();
    this.tumble.settle();
    this.narrator.clear();
    if (!silently) this.emit('yahtzee-change', { state });
  }

  /** Hands a finished game to the statistics. */
  count(game: StoredGame): void {
    if (this.uncounted.push(game) > MAX_UNCOUNTED || this.store.key) this.records.use((records) => records.catchUp());
  }

  /** Listens to the engine only while in the page, so that an engine that outlives the element doesn't keep it. */
  #listen(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.host.isConnected ? this.engine?.subscribe(this.#onMove) : undefined;
  }

  readonly #onMove: Listener = (state, move) => {
    const { engine, narrator, tumble, session } = this;
    const before = this.#heard!;
    const { player } = before;
    this.#heard = state;
    tumble.settle();
    // Stored before anything shows, so that a reload gives no free roll.
    if (engine !== this.engine || !session.keep()) return;
    const changed = (): void => this.emit('yahtzee-change', { state });

    if (move.type === 'roll' || move.type === 'enter') {
      const settled = (): void => {
        // A game that was replaced in mid-roll never shows its dice.
        if (engine !== this.engine) return;
        narrator.rolled(state, move.type === 'enter');
        this.emit('yahtzee-roll', { state, player, dice: move.faces });
      };
      const watched = tumble.start(move.type === 'roll' && before, state, settled);
      changed();
      if (!watched) tumble.settle();
    } else if (move.type === 'hold') {
      const index = state.held.findIndex((held, at) => held !== before.held[at]);
      changed();
      this.emit('yahtzee-hold', { state, player, index, held: state.held[index] });
    } else if (move.type === 'score') {
      const { category } = move;
      const over = state.status === 'over';
      narrator.scored(before, state, category);
      if (over && state === engine.state) this.count(session.save);
      changed();
      this.emit('yahtzee-score', { state, player, category, points: before.options[category] });
      if (over) this.emit('yahtzee-game-over', { state, winners: state.winners });
    } else {
      narrator.undone(before, state);
      changed();
    }
  };
}
