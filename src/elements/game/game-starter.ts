import type { YahtzeeEngine } from '../../engine/engine.js';
import { dailyDate, dailySeed } from '../../engine/seed.js';
import type { EngineOptions, PlayerInput } from '../../engine/types.js';
import { rulesToJSON } from '../../rules/resolve.js';
import type { RulesInput } from '../../rules/types.js';
import type { Game } from '../../storage/game.js';
import { checkImport } from '../../storage/record-game.js';
import { isGameOf, type ChallengeLink } from '../challenge/link.js';
import { isPadGame } from '../score-pad/pad-game.js';
import type { CurrentGame } from './current-game.js';
import { peopleIn } from './own-name.js';
import { adoptedGame, basisOf, newGame, nextGame, seedOf } from './page-games.js';
import type { Preferences } from './preferences.js';

/** The ways in which a player or a script brings up another game. */
export class GameStarter {
  constructor(
    private readonly current: CurrentGame,
    private readonly preferences: Preferences,
  ) {}

  /** Starts a game as the page says, at a script's request. */
  restart(): void {
    this.current.switchTo(() => newGame(this.current.page), { unasked: true });
  }

  /** Starts a game with these options in place of the page's. */
  fresh(options: EngineOptions): void {
    this.current.switchTo(() => newGame(this.current.page, options));
  }

  /** Starts a game like this one, on fresh dice. */
  next(): void {
    const { current } = this;
    const { page, game } = current;
    // A link's rules hold for its own game only, if the page allows no others.
    const leavesLinkRules = !!game.challenge && page.hidden.has('rules');
    current.switchTo(() =>
      leavesLinkRules
        ? newGame(page, { players: game.engine.players, seed: undefined })
        : current.orFirstTry(nextGame(page, game)),
    );
  }

  adopt(engine: YahtzeeEngine): void {
    const { current } = this;
    current.adoptedEngine = engine;
    if (engine !== current.game.engine) current.switchTo(() => adoptedGame(current.page, engine), { unasked: true });
  }

  /** Starts a game for the first person here, alone or against these others. */
  withOpponents(opponents: readonly PlayerInput[], rules: RulesInput = this.#usualRules): void {
    const { game, page } = this.current;
    const { state } = game.engine;
    // The page's seed is for its first game, whoever plays it.
    const seed = state.status === 'ready' && seedOf(game) === page.seed ? page.seed : undefined;
    this.#rememberFriends();
    this.fresh({ rules, players: [this.current.ownName, ...opponents], seed });
  }

  /** Brings up today's daily game, or its first try if there has been one. With a date, starts that day's as practice. */
  daily(practiceDate?: string): void {
    const { current } = this;
    const seed = practiceDate ? `daily-${practiceDate}` : dailySeed();
    const fresh = newGame(current.page, { seed, players: [current.ownName] });
    const first = current.orFirstTry(fresh);
    // A first try that midnight has cut short can still be finished.
    const isPractice = !!practiceDate && (first.practice || first.engine.state.status !== 'playing');
    this.#rememberFriends();
    current.switchTo(() => (isPractice ? { ...fresh, practice: true } : first), { wait: true });
  }

  challenge(link: ChallengeLink): void {
    const { current } = this;
    const { rules, seed, challenge } = link;
    if (isGameOf(link, current.game)) return;
    const waiting = current.data.waiting.value.find((game) => isGameOf(link, game));
    if (waiting) return this.resume(waiting);
    // A daily game counts only on its own day, and only under the rules that hold for everybody on the page.
    const practice =
      !!dailyDate(seed) && (seed !== dailySeed() || JSON.stringify(rules) !== JSON.stringify(current.page.rules));
    const game = { ...newGame(current.page, { rules, seed, players: [current.ownName] }), practice, challenge };
    // The page's own players need no remembering.
    if (current.data.game.value) this.#rememberFriends();
    // Dice that this browser has seen make it practice, as they do for a file.
    current.switchTo(() => (dailyDate(seed) ? current.orFirstTry(game) : checkImport(current.data, game)), {
      wait: true,
      unasked: current.game.engine.state.status !== 'playing',
    });
  }

  /** Goes back to a game that has been waiting. */
  resume(game: Game): void {
    const { current } = this;
    current.switchTo(() => ({ ...game, basis: basisOf(current.page) }), { wait: true });
  }

  /** Puts a backup's game on the table, in place of one that has nothing to lose. */
  continueAs(game: Game): void {
    const { current } = this;
    current.switchTo(() => ({ ...game, basis: basisOf(current.page) }), { origin: 'backup' });
  }

  /** Opens a game from a file. */
  import({ engine, id, practice, challenge }: Game): void {
    const { current } = this;
    current.switchTo(() =>
      checkImport(current.data, { ...adoptedGame(current.page, engine, id), practice, challenge }),
    );
    if (isPadGame(engine)) this.preferences.setSwitch('scorePad', true);
  }

  /** The rules of the game in hand, unless a link has brought them or the page allows only its own. */
  get #usualRules(): RulesInput {
    const { game, page } = this.current;
    return game.challenge || page.hidden.has('rules') ? page.rules : game.engine.rules;
  }

  /** A game without them is about to come up, and the New game form should still offer their names afterwards. */
  #rememberFriends(): void {
    const { rules, players } = this.current.game.engine;
    if (peopleIn(players).length > 1) this.preferences.choose({ setup: { rules: rulesToJSON(rules), players } });
  }
}
