import type { GameState } from '../../engine/types.js';
import type { Cancel } from '../../match/clock.js';
import type { Solution, WatchSolution } from '../../match/solutions.js';
import type { MatchView } from '../../match/types.js';
import type { CoachMode } from '../../state/config.js';
import { adviceFor, type Advice } from './advice.js';

interface CoachListeners {
  /** The advice has changed. */
  onChange(): void;
  /** There is new advice to be read out: once for each roll, and again for each request. */
  onAdvice(advice: Advice): void;
}

/** Works out the hint for one match, whenever one is wanted. The solver runs only while somebody waits for it. */
export class Coach {
  /** What belongs on screen now. */
  advice?: Advice;
  #mode: CoachMode = 'off';
  #view?: MatchView;
  /** The dice for which a hint was asked, and those whose hint was read out. They stay one array while dice are held. */
  #askedFor?: GameState['dice'];
  #announcedFor?: GameState['dice'];
  #solution?: Solution;
  #stopWatching?: Cancel;

  constructor(
    private readonly watchSolution: WatchSolution,
    private readonly listeners: CoachListeners,
  ) {}

  follow(view: MatchView, mode: CoachMode): void {
    this.#view = view;
    this.#mode = mode;
    this.#update();
  }

  /** A request for a hint on these dice. It also tries again if the solver has failed to load. */
  ask(dice: GameState['dice']): void {
    this.#askedFor = dice;
    this.#announcedFor = undefined;
    if (this.#solution && 'retry' in this.#solution) this.#solution.retry();
    this.#update();
  }

  stop(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#solution = undefined;
  }

  get #isWanted(): boolean {
    const { state, refusals } = this.#view!;
    return (
      !refusals.score && (this.#mode === 'always' || (this.#mode === 'on-request' && state.dice === this.#askedFor))
    );
  }

  #update(): void {
    const { state, rules } = this.#view!;
    // A constant coach is still waiting between two decisions.
    const waiting = this.#isWanted || (this.#mode === 'always' && state.status === 'playing');
    if (this.#isWanted && !this.#stopWatching) {
      const stop = this.watchSolution(rules, (solution) => {
        this.#solution = solution;
        if (this.#stopWatching) this.#advise();
      });
      this.#stopWatching = stop;
    } else if (!waiting && this.#solution?.status === 'solving') {
      // A solve that has ended is kept, so that one which failed isn't tried again on every turn.
      this.stop();
    }
    this.#advise();
  }

  #advise(): void {
    const { state } = this.#view!;
    const advice = this.#isWanted && this.#solution ? adviceFor(this.#solution, state) : undefined;
    if (!advice && !this.advice) return;
    // What was said while the solver was missing doesn't count as this roll's hint.
    if (advice?.status !== this.advice?.status && this.advice?.status === 'none') this.#announcedFor = undefined;
    this.advice = advice;
    this.listeners.onChange();
    if (!advice || advice.status === 'solving' || this.#announcedFor === state.dice) return;
    this.#announcedFor = state.dice;
    this.listeners.onAdvice(advice);
  }
}
