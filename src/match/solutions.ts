import type { ComputerLevel, GameState } from '../engine/types.js';
import type { YahtzeeError } from '../rules/error.js';
import type { Rules } from '../rules/types.js';
import type { chooseMove, RankedMove, solve, Strategy } from '../solver/index.js';
import type { explain } from '../solver/reasons/explain.js';
import type { Explanation, PlainMove, Verdict } from '../solver/reasons/types.js';
import type { verdictOn } from '../solver/reasons/verdict.js';
import type { Cancel, Clock } from './clock.js';

/** Rules that have been solved. */
export interface ReadySolution {
  readonly status: 'ready';
  readonly strategy: Strategy;
  chooseMove(state: GameState, level: ComputerLevel): RankedMove;
  /** Why the best move is best. It can take some milliseconds, so keep the answer. */
  explain(state: GameState): Explanation;
  /** The same, with how a legal move compares with the best. */
  verdictOn(state: GameState, move: PlainMove): Verdict;
}

/** How far the solver has come with one set of rules. */
export type Solution =
  | { readonly status: 'solving'; readonly progress: number }
  | ReadySolution
  | { readonly status: 'unsolvable' }
  /** The download is taking so long that nobody should wait for it. It may still arrive. */
  | { readonly status: 'stalled'; retry(): void }
  | { readonly status: 'failed'; readonly error: unknown; retry(): void };

/** Tells the listener how the solve stands, at once and after each change. It starts the solve if need be. */
export type WatchSolution = (rules: Rules, listener: (solution: Solution) => void) => Cancel;

/** The solution for these rules, if it is at hand. It never starts a download or a solve. */
export type PeekSolution = (rules: Rules) => ReadySolution | undefined;

/** The two ways to reach the shared solves. */
export interface Solutions {
  readonly watch: WatchSolution;
  readonly peek: PeekSolution;
}

interface SolverModule {
  solve: typeof solve;
  chooseMove: typeof chooseMove;
  explain: typeof explain;
  verdictOn: typeof verdictOn;
}

/** A strategy's table takes megabytes, so only this many are kept once nobody is using them. */
const MAX_IDLE = 2;
const STALLED_AFTER_MS = 4000;
/** Each report redraws every game that waits, so smaller steps of progress are not passed on. */
const PROGRESS_STEP = 0.04;

/** One solve and those who are waiting for it. */
class SharedSolve {
  solution: Solution = { status: 'solving', progress: 0 };
  readonly listeners = new Set<(solution: Solution) => void>();
  #attempt?: AbortController;

  constructor(
    private readonly rules: Rules,
    private readonly loadSolver: () => Promise<SolverModule>,
    private readonly clock: Clock,
  ) {}

  readonly start = async (): Promise<void> => {
    this.abort();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const publish = (solution: Solution): void => {
      if (signal.aborted) return;
      this.solution = solution;
      for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(solution);
    };
    const cancelTimer = this.clock.after(STALLED_AFTER_MS, () => publish({ status: 'stalled', retry: this.#retry }));
    signal.addEventListener('abort', cancelTimer);
    let progress = 0;
    const onProgress = (latest: number): void => {
      // The solver may download the estimate in its turn. Its first progress comes after that.
      cancelTimer();
      if (latest - progress < PROGRESS_STEP) return;
      progress = latest;
      publish({ status: 'solving', progress });
    };

    publish({ status: 'solving', progress });
    try {
      const solver = await this.loadSolver();
      const strategy = await solver.solve(this.rules, { estimate: true, signal, onProgress });
      publish({
        status: 'ready',
        strategy,
        chooseMove: (state, level) => solver.chooseMove(state, level, strategy, { goal: 'win' }),
        explain: (state) => solver.explain(strategy, state),
        verdictOn: (state, move) => solver.verdictOn(strategy, state, move),
      });
    } catch (error) {
      const unsolvable = (error as YahtzeeError | undefined)?.code === 'unsolvable-rules';
      publish(unsolvable ? { status: 'unsolvable' } : { status: 'failed', error, retry: this.#retry });
    } finally {
      cancelTimer();
    }
  };

  /** A notice may offer this long after the last listener has left. */
  readonly #retry = (): void => {
    if (this.listeners.size) void this.start();
  };

  abort(): void {
    this.#attempt?.abort();
  }
}

/** Shares one solve among all who watch the same rules, and aborts it when none of them is left. */
export function shareSolutions(loadSolver: () => Promise<SolverModule>, clock: Clock): Solutions {
  /** From the least to the most recently wanted. */
  const solves = new Map<string, SharedSolve>();

  function dropUnwatched(): void {
    const unwatched = [...solves].filter(([, { listeners }]) => !listeners.size);
    const kept = unwatched.filter(([, { solution }]) => solution.status === 'ready').slice(-MAX_IDLE);
    for (const [key, solve] of unwatched.filter((entry) => !kept.includes(entry))) {
      solve.abort();
      solves.delete(key);
    }
  }

  const watch: WatchSolution = (rules, listener) => {
    const key = JSON.stringify(rules);
    let solve = solves.get(key);
    if (!solve) {
      solve = new SharedSolve(rules, loadSolver, clock);
      void solve.start();
    }
    solves.delete(key);
    solves.set(key, solve);
    solve.listeners.add(listener);
    listener(solve.solution);
    return () => {
      solve.listeners.delete(listener);
      // A moment later, because the next game often wants the same solve straight away.
      void Promise.resolve().then(dropUnwatched);
    };
  };

  const peek: PeekSolution = (rules) => {
    const solution = solves.get(JSON.stringify(rules))?.solution;
    return solution?.status === 'ready' ? solution : undefined;
  };

  return { watch, peek };
}
