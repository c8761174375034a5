import { freeze, record, wholeNumber } from '../rules/data.js';
import { fail } from '../rules/error.js';
import { optionsFor } from '../rules/options.js';
import { resolveRules, rulesToJSON } from '../rules/resolve.js';
import type { Rules } from '../rules/types.js';
import { checkIndex } from './die.js';
import { resolvePlayers } from './players.js';
import { checkTiming, isOver, play, startGame, type Position } from './position.js';
import { replay } from './replay.js';
import { readSave } from './save.js';
import { checkSeed, dailyDate, randomSeed, seededRoller } from './seed.js';
import type { EngineOptions, GameState, Listener, Move, Player, Roller, Save } from './types.js';

/** A game of one to eight players, kept as a log of moves. It knows no DOM. */
export class YahtzeeEngine {
  /** The rules, with nothing left out. */
  readonly rules: Rules;

  /** The players, in turn order. */
  readonly players: readonly Player[];

  #seed: string;
  #roller: Roller;
  readonly #moves: Move[] = [];
  /** The position before each move in the log, then the present one. */
  readonly #positions: Position[];
  readonly #listeners = new Set<Listener>();
  /** Moves that listeners have yet to hear of, each with those who were subscribed when it was made. */
  readonly #queue: { listeners: Listener[]; state: GameState; move: Parameters<Listener>[1] }[] = [];
  #state?: GameState;
  #assisted = false;

  /** Throws `bad-options` for an option that it doesn't know, which would otherwise silently give another game. */
  constructor(options?: EngineOptions) {
    record('bad-options', 'the options', options ?? {}, ['rules', 'players', 'seed', 'roller']);
    const { rules, players, seed, roller } = options ?? {};
    this.rules = resolveRules(rules);
    this.players = resolvePlayers(players);
    this.#seed = checkSeed(String(seed ?? randomSeed()));
    this.#roller = roller ?? seededRoller(this.#seed);
    this.#positions = [startGame(this.rules, this.players.length)];
  }

  /** Opens what `toJSON()` gave, or its JSON text, checking each move. Throws `bad-save`. */
  static fromJSON(save: Save | string): YahtzeeEngine {
    const { rules, players, seed, assisted, moves } = readSave(save);
    let place = 'in its set-up';
    try {
      const engine = new YahtzeeEngine({ rules, players });
      // Past the constructor's check, since a save from any release must open, however long its seed.
      engine.#seed = seed;
      engine.#roller = seededRoller(seed);
      engine.#assisted = !!assisted;
      let number = 1;
      place = 'at move 1';
      for (const { move, after } of replay(engine.rules, engine.players.length, moves)) {
        engine.#record(move, after);
        place = `at move ${++number}`;
      }
      return engine;
    } catch (error) {
      return fail('bad-save', `The save is damaged ${place}. ${(error as Error).message}`);
    }
  }

  /** The game now: frozen plain data, and a new object after each move. */
  get state(): GameState {
    return (this.#state ??= this.#describe());
  }

  /** What fixes the dice, unless the engine has a `roller`. */
  get seed(): string {
    return this.#seed;
  }

  /** The moves so far, as frozen plain data. */
  get moves(): readonly Move[] {
    return freeze([...this.#moves]);
  }

  /** Whether there has been an undo or a hint. */
  get assisted(): boolean {
    return this.#assisted;
  }

  /** Rolls the dice that aren't held, then releases the holds unless `keepHolds`. */
  roll(options?: { keepHolds?: boolean }): void {
    checkTiming(this.rules, this.#position, 'roll');
    const { round, player, dice, held } = this.state;
    const { sides } = this.rules;
    const roll = this.#position.roll + 1;
    const faces = dice.map((face, index) =>
      held[index] ? face! : this.#roller({ round, player, roll, index, sides }),
    );
    this.apply({ type: 'roll', faces, keepHolds: options?.keepHolds });
  }

  /** Holds the die at this index, or lets it go. One that changes nothing is no move. */
  hold(index: number, held: boolean = true): void {
    checkTiming(this.rules, this.#position, 'hold');
    if (this.state.held[checkIndex(index, this.rules.dice)] === !!held) return;
    const others = this.#position.held.filter((other) => other !== index);
    this.apply({ type: 'hold', held: held ? [...others, index] : others });
  }

  /** Sets the dice from real ones, as a roll that leaves no rolls, not even saved ones. It may be repeated, to correct them. */
  enter(faces: readonly number[]): void {
    this.apply({ type: 'enter', faces });
  }

  /** Writes the dice into a box and passes the turn. It never rolls. */
  score(category: string): void {
    this.apply({ type: 'score', category });
  }

  /**
   * Makes a move from a log, such as another engine's or a server's. It is checked like any other, and listeners hear
   * of it. A roll brings its own faces, and a hold that changes nothing is no move.
   */
  apply(move: Move): void {
    const [after, checked] = play(this.rules, this.#position, move);
    if (checked.type === 'hold' && String(after.held) === String(this.#position.held)) return;
    this.#record(checked, after);
    this.#notify(checked);
  }

  /** Goes back to just before the latest `score()`, and marks the game as assisted. A daily game has no undo. */
  undo(): void {
    if (!this.state.canUndo) {
      fail(
        'nothing-to-undo',
        dailyDate(this.#seed) ? 'A daily game has no undo.' : 'No box is written yet. Score one first.',
      );
    }
    this.#rewind(this.#moves.findLastIndex(({ type }) => type === 'score'));
    this.#assisted = true;
    this.#notify({ type: 'undo' });
  }

  /** Marks the game as assisted, as an undo does. The coach calls it when it shows a hint. It is no move. */
  markAssisted(): void {
    this.#assisted = true;
  }

  /** Corrects a player's name. An empty one gives the seat's own. It is no move. Throws `bad-players`. */
  rename(player: number, name: string): void {
    wholeNumber('bad-players', "A player's index", player, 0, this.players.length - 1);
    // The field is read-only for everybody else.
    Object.assign(this, { players: resolvePlayers(this.players.with(player, { ...this.players[player], name })) });
    this.#state = undefined;
  }

  /** Calls the listener after each move. Returns the function that unsubscribes. */
  subscribe(listener: Listener): () => void {
    // Wrapped, so that one function subscribed twice is two subscriptions.
    const entry: Listener = (state, move) => listener(state, move);
    this.#listeners.add(entry);
    return () => void this.#listeners.delete(entry);
  }

  /** The game as plain JSON: its rules, players, seed and moves. */
  toJSON(): Save {
    const save: Save = {
      format: 1,
      rules: rulesToJSON(this.rules),
      players: this.players,
      seed: this.#seed,
      ...(this.#assisted && { assisted: true }),
      moves: this.#moves,
    };
    return JSON.parse(JSON.stringify(save));
  }

  /** Names the class. It also stops Vue from wrapping an engine in a proxy, which private fields wouldn't survive. */
  get [Symbol.toStringTag](): string {
    return 'YahtzeeEngine';
  }

  get #position(): Position {
    return this.#positions.at(-1)!;
  }

  #record(move: Move, position: Position): void {
    // A hold or an entry supersedes one just before it, so no amount of dithering can outgrow a save.
    if ((move.type === 'hold' || move.type === 'enter') && move.type === this.#moves.at(-1)?.type) {
      this.#rewind(this.#moves.length - 1);
    }
    this.#moves.push(move);
    this.#positions.push(position);
  }

  #rewind(moves: number): void {
    this.#moves.length = moves;
    this.#positions.length = moves + 1;
  }

  #notify(latest: Parameters<Listener>[1]): void {
    this.#state = undefined;
    this.#queue.push({ listeners: [...this.#listeners], state: this.state, move: freeze(latest) });
    // A listener may make a move. That one waits in the queue, so that every listener hears all states in order.
    if (this.#queue.length > 1) return;
    for (const { listeners, state, move } of this.#queue) {
      for (const listener of listeners) {
        try {
          if (this.#listeners.has(listener)) listener(state, move);
        } catch (error) {
          // The move stands, so its caller must not see a failure.
          console.error(error);
        }
      }
    }
    this.#queue.length = 0;
  }

  #describe(): GameState {
    const { rules, players } = this;
    const { turn, hand, held, rollsLeft, saved, cards } = this.#position;
    const over = isOver(rules, this.#position);
    const shownTurn = over ? turn - 1 : turn;
    const player = shownTurn % players.length;
    const best = Math.max(...cards.map(({ total }) => total));
    return freeze<GameState>({
      status: over ? 'over' : this.#moves.length ? 'playing' : 'ready',
      round: Math.floor(shownTurn / players.length) + 1,
      player,
      dice: hand.faces,
      held: hand.faces.map((_, index) => held.includes(index)),
      rollsLeft,
      ...(rules.saveRolls && { savedRolls: saved.with(player, Math.min(saved[player], rollsLeft)) }),
      options: over || !hand.faces[0] ? {} : optionsFor(rules, cards[player].boxes, hand.faces as number[]),
      cards: cards.map((card, seat) => ({ name: players[seat].name, ...card })),
      winners: [...cards.keys()].filter((seat) => over && cards[seat].total === best),
      canUndo: turn > 0 && !dailyDate(this.#seed),
    });
  }
}
