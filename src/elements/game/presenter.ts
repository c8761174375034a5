import type { YahtzeeEngine } from '../../engine/engine.js';
import { systemClock } from '../../match/clock.js';
import { ComputerSeat } from '../../match/computer-seat.js';
import { Match } from '../../match/match.js';
import { localSeat } from '../../match/seat.js';
import type { WatchSolution } from '../../match/solutions.js';
import type { MatchEvent, MatchOptions } from '../../match/types.js';
import { adviceWords, type Advice } from '../coach/advice.js';
import { Coach, type CoachMode } from '../coach/coach.js';
import { Narrator } from '../message/narrator.js';
import { sentences, type Line } from '../message/sentences.js';
import { Controls, type ControlsSetup } from './controls.js';

export type PresenterOptions = MatchOptions & { readonly coach: CoachMode };

interface PresenterSetup extends Omit<ControlsSetup, 'match' | 'narrator' | 'coach' | 'rollsAreInstant'> {
  engine: YahtzeeEngine;
  options: PresenterOptions;
  fromOtherTab: boolean;
  watchSolution: WatchSolution;
  /** Tells screen readers. */
  say(line: Line): void;
  /** The coach has shown a hint. */
  onHint(): void;
  /** Called last for each event, once the narrator and the controls have heard it. */
  onEvent(event: MatchEvent): void;
}

/** One match with its narrator, coach and controls. They live and end together, so a new game inherits nothing. */
export class Presenter {
  readonly match: Match;
  readonly narrator: Narrator;
  readonly coach: Coach;
  readonly controls: Controls;
  #options: PresenterOptions;
  #running = false;

  constructor(private readonly setup: PresenterSetup) {
    const { engine, options, fromOtherTab, watchSolution, say, onChange } = setup;
    const { rules, players } = engine;
    this.#options = options;
    this.narrator = new Narrator(rules, players, { say, onChange });
    this.coach = new Coach(watchSolution, { onChange, onAdvice: (advice) => this.#onAdvice(advice) });
    this.match = new Match({
      engine,
      options,
      fromOtherTab,
      seats: players.map(({ computer }) =>
        computer ? new ComputerSeat(computer, rules, watchSolution, systemClock) : localSeat,
      ),
      clock: systemClock,
      prefersReducedMotion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
      onView: (view) => {
        if (this.#running) this.coach.follow(view, this.#options.coach);
        onChange();
      },
      onEvent: (event) => {
        this.narrator.hear(event);
        this.controls.hear(event);
        setup.onEvent(event);
      },
    });
    const { match, narrator, coach } = this;
    this.controls = new Controls({
      ...setup,
      match,
      narrator,
      coach,
      rollsAreInstant: () => !this.#options.rollDuration,
    });
  }

  start(): void {
    this.#running = true;
    this.match.start();
  }

  stop(): void {
    this.#running = false;
    this.match.stop();
    this.coach.stop();
  }

  configure(options: PresenterOptions): void {
    this.#options = options;
    this.match.configure(options);
  }

  #onAdvice(advice: Advice): void {
    const { engine, say, onHint } = this.setup;
    const line: Line = (t) => {
      const { main, reason, others } = adviceWords(t, engine.rules, advice);
      return sentences(main, reason, others);
    };
    // A moment later, so that it follows the announcement of the roll that it is about.
    queueMicrotask(() => say(line));
    if (advice.status === 'ready') onHint();
  }
}
