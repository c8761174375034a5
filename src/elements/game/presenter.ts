import { systemClock, type Cancel } from '../../match/clock.js';
import { ComputerSeat } from '../../match/computer-seat.js';
import { Match } from '../../match/match.js';
import type { PadEntry } from '../../match/pad-entry.js';
import { localSeat, type Seat } from '../../match/seat.js';
import type { MatchEvent, MatchOptions } from '../../match/types.js';
import { adviceWords } from '../coach/advice-words.js';
import type { Advice } from '../coach/advice.js';
import { Coach, type CoachMode } from '../coach/coach.js';
import { playersOf } from '../common/names.js';
import { Narrator } from '../message/narrator.js';
import { sentences, type Line } from '../message/sentences.js';
import { cheerFor, Ending, type EndingSetup } from '../result/ending.js';
import { resultLines, type ResultFacts } from '../result/result-words.js';
import { share } from '../share/sharing.js';
import { Controls, type ControlsSetup } from './controls.js';

export type PresenterOptions = MatchOptions & { readonly coach: CoachMode };

/** A screen reader misses what a live region says in the moment that it joins the page. */
const ANNOUNCE_AFTER_LOAD_MS = 500;

export const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface PresenterSetup extends Omit<ControlsSetup, 'match' | 'narrator' | 'coach'>, EndingSetup {
  options: PresenterOptions;
  fromOtherTab: boolean;
  /** The faces that were half entered when a correction replaced the engine. */
  pad?: PadEntry;
  /** An online game brings its own. */
  seats?: readonly Seat[];
  /** What the result card is drawn from, once the game is over. */
  resultFacts(): ResultFacts | undefined;
  /** Tells screen readers. */
  say(line: Line): void;
  /** The coach has shown a hint. */
  onHint(): void;
  /** Called last for each event, once the narrator and the controls have heard it. */
  onEvent(event: MatchEvent): void;
}

/** One match with its narrator, coach, controls and ending. They live and end together, so a new game inherits nothing. */
export class Presenter {
  readonly match: Match;
  readonly narrator: Narrator;
  readonly coach: Coach;
  readonly controls: Controls;
  readonly ending: Ending;
  /** A result that the clipboard has refused, for the player to copy by hand. */
  textToCopy?: string;
  #options: PresenterOptions;
  #running = false;
  #cancelAnnouncement?: Cancel;

  constructor(private readonly setup: PresenterSetup) {
    const { options, fromOtherTab, watchSolution, say, onChange } = setup;
    const { engine } = setup.game();
    const { rules } = engine;
    const players = playersOf(setup.game());
    this.#options = options;
    this.narrator = new Narrator(rules, players, { say, onChange, sortsDice: () => this.#options.sortDice });
    this.coach = new Coach(watchSolution, { onChange, onAdvice: (advice) => this.#onAdvice(advice) });
    this.ending = new Ending(setup);
    this.match = new Match({
      engine,
      players,
      options,
      fromOtherTab,
      pad: setup.pad,
      seats:
        setup.seats ??
        players.map(({ computer }) =>
          computer ? new ComputerSeat(computer, rules, watchSolution, systemClock) : localSeat,
        ),
      clock: systemClock,
      prefersReducedMotion,
      onView: (view) => {
        if (this.#running) this.coach.follow(view, this.#options.coach);
        onChange();
      },
      onEvent: (event) => this.#onEvent(event),
    });
    this.controls = new Controls({ ...setup, match: this.match, narrator: this.narrator, coach: this.coach });
  }

  start(): void {
    this.#running = true;
    this.ending.update();
    this.match.start();
  }

  stop(): void {
    this.#running = false;
    this.match.stop();
    this.coach.stop();
    this.ending.stop();
    this.#cancelAnnouncement?.();
  }

  configure(options: PresenterOptions): void {
    this.#options = options;
    this.match.configure(options);
  }

  /** Says where a restored game stands, unless somebody plays on first. */
  announceAfterLoad(): void {
    this.#cancelAnnouncement = systemClock.after(ANNOUNCE_AFTER_LOAD_MS, () =>
      this.narrator.sayPosition(this.match.view.state),
    );
  }

  /** Shares a result. Returns whether the player has to copy it by hand. */
  async share(text: string): Promise<boolean> {
    const outcome = await share(text);
    this.textToCopy = outcome === 'refused' ? text : undefined;
    if (outcome !== 'shared') this.narrator.notify((t) => t.text(outcome === 'copied' ? 'copied' : 'copyThis'));
    return outcome === 'refused';
  }

  #onEvent(event: MatchEvent): void {
    this.#cancelAnnouncement?.();
    this.textToCopy = undefined;
    this.narrator.hear(event);
    this.controls.hear(event);
    if (event.state.status === 'over' || event.before.status === 'over') this.#onEndingChange();
    this.setup.onEvent(event);
  }

  #onEndingChange(): void {
    this.ending.update();
    const facts = this.setup.resultFacts();
    if (!facts) return;
    const size = cheerFor(facts.game, facts.summary);
    if (size) this.narrator.celebrate({ size, headline: (t) => t.text('newBest') });
    // The result itself has been said. This adds its place among the player's games.
    if (facts.summary.place?.isNewBest || facts.game.challenge)
      this.narrator.say((t) => resultLines(t, facts).join('. '));
  }

  #onAdvice(advice: Advice): void {
    const { say, onHint } = this.setup;
    const line: Line = (t) => {
      const { main, reason, others } = adviceWords(t, this.match.view.rules, advice);
      return sentences(main, reason, others);
    };
    // A moment later, so that it follows the announcement of the roll that it is about.
    queueMicrotask(() => say(line));
    if (advice.status === 'ready') onHint();
  }
}
