import { MAX_PLAYERS } from '../engine/players.js';
import type { GameState, Player } from '../engine/types.js';
import { systemClock, type Cancel } from '../match/clock.js';
import { inScreenOrder } from '../match/dice-order.js';
import type { MatchEvent } from '../match/types.js';
import { has } from '../rules/data.js';
import type { Rules } from '../rules/types.js';
import { boxName } from './names.js';
import type { Origin } from './origin.js';
import {
  isWorthCelebrating,
  nameOf,
  positionWords,
  releasedHolds,
  savedWords,
  scoreWords,
  sentences,
  stageWords,
  totalsWords,
  yahtzeeWords,
  type ExplainJoker,
  type Line,
} from './sentences.js';

/** A screen reader misses what a live region says in the moment that it joins the page. */
const INTRODUCE_AFTER_LOAD_MS = 500;

export interface Celebration {
  readonly size: 'board' | 'tray';
  /** Shown only across the whole board. */
  readonly headline: Line;
}

/** What the message under the buttons says about the latest moves. */
export interface Commentary {
  /** The latest box, or all those that were written too fast to be read one by one. */
  readonly scores: readonly Line[];
  /** What has happened since. */
  readonly remark?: Line;
  /** The answer to the latest press, such as why it was refused. It goes with the next move. */
  readonly answer?: Line;
  /** Each one is a new object. */
  readonly celebration?: Celebration;
}

interface NarratorOutput {
  sortsDice(): boolean;
  hasFocus(): boolean;
  explainJoker: ExplainJoker;
  onChange(): void;
  /** Tells screen readers. */
  say(line: Line): void;
}

type EventOf<Type> = Extract<MatchEvent, { type: Type }>;

/** Puts one match's events into words. While the computers are hurried, it says only each one's box and total. */
export class Narrator {
  commentary: Commentary = { scores: [] };
  #lastBoxWasLocal = false;
  #cancelIntroduction?: Cancel;

  constructor(
    private readonly rules: Rules,
    private readonly players: readonly Player[],
    private readonly output: NarratorOutput,
  ) {}

  hear(event: MatchEvent): void {
    this.stop();
    this.clearAnswer();
    if (event.type === 'scored') this.#scored(event);
    else if (event.type === 'undone') this.#undone(event);
    else if (event.hurried) return;
    else if (event.type === 'roll-started') this.#rollStarted(event);
    else if (event.type === 'roll-settled') this.#rollSettled(event);
    else if (event.type === 'keeping' && event.faces.length) {
      this.remark((t) =>
        t.text('keeps', { name: nameOf(t, this.players, event.state.player), faces: t.numbers(event.faces) }),
      );
    }
  }

  /** Shows a line and says it. */
  remark(remark: Line): void {
    this.#show({ ...this.commentary, remark });
    this.output.say(remark);
  }

  /** Shows and says the answer to a press that is no move. */
  answer(answer: Line): void {
    this.#show({ ...this.commentary, answer });
    this.output.say(answer);
  }

  clearAnswer(): void {
    if (this.commentary.answer) this.#show({ ...this.commentary, answer: undefined });
  }

  celebrate(celebration: Celebration): void {
    this.#show({ ...this.commentary, celebration });
  }

  /** Says where a game that has just come up stands, and that it is a new one if it is. `before` is the one that it replaces. */
  introduce(state: GameState, origin: Origin, before?: GameState): void {
    const isNew = state.status === 'ready';
    const position = this.#position(state);
    if (origin === 'page' || origin === 'storage') {
      if (!isNew) this.#cancelIntroduction = systemClock.after(INTRODUCE_AFTER_LOAD_MS, () => this.say(position));
      return;
    }
    // A script that swaps one unstarted game for another has changed nothing that is worth saying.
    if (origin !== 'server' && isNew && before?.status === 'ready' && !this.output.hasFocus()) return;
    this.say((t) => sentences(isNew && origin !== 'correction' && t.text('gameStarted'), position(t)));
  }

  /** Drops an introduction that is yet to be said. */
  stop(): void {
    this.#cancelIntroduction?.();
  }

  /** Says a line without showing it. */
  say(line: Line): void {
    this.output.say(line);
  }

  #rollStarted({ before, local }: EventOf<'roll-started'>): void {
    // The latest box stays up through a turn's first roll, which follows it at once.
    if (!before.dice[0]) return this.#show({ ...this.commentary, remark: undefined });
    if (local) return this.#show({ scores: [] });
    if (!before.held.includes(true))
      this.remark((t) => t.text('rollsAll', { name: nameOf(t, this.players, before.player) }));
  }

  #rollSettled(event: EventOf<'roll-settled'>): void {
    const { entered } = event;
    const state = entered ? event.state : inScreenOrder(event.state, this.output.sortsDice());
    const yahtzee = isWorthCelebrating(event);
    const free = releasedHolds(event);
    const remark: Line = (t) => sentences(yahtzee && yahtzeeWords(t, this.rules), free && t.text('diceFree'));
    if (yahtzee || free) this.#show({ ...this.commentary, remark, celebration: this.#celebrationOf(event) });
    this.say((t) =>
      sentences(
        t.text('rolled', { faces: t.numbers(state.dice) }),
        remark(t),
        !entered && `${t.text('rollsLeft', { count: state.rollsLeft })}.`,
        this.output.explainJoker(t, this.rules, state),
      ),
    );
  }

  #scored(event: EventOf<'scored'>): void {
    const { rules, players } = this;
    const { before, state, hurried } = event;
    const line: Line = (t) => scoreWords(t, rules, players, event);
    // A person knows their own box, so only the others' pile up.
    const unread = hurried && !this.#lastBoxWasLocal ? this.commentary.scores : [];
    this.#lastBoxWasLocal = event.local;
    this.#show({
      scores: [...unread, line].slice(-MAX_PLAYERS),
      celebration: this.#celebrationOf(event),
    });
    const hurryGoesOn = hurried && state.status === 'playing' && !!players[state.player].computer;
    const isOver = state.status === 'over';
    this.say((t) =>
      sentences(
        line(t),
        !isOver && t.text('totalNow', { total: state.cards[before.player].total }),
        !hurried && savedWords(t, event),
        !hurryGoesOn && stageWords(t, rules, players, state),
        isOver && totalsWords(t, players, state),
      ),
    );
  }

  #undone({ before, state }: EventOf<'undone'>): void {
    const { rules, players } = this;
    const { player, cards } = state;
    const id = Object.keys(before.cards[player].boxes).find((box) => !has(cards[player].boxes, box))!;
    const remark: Line = (t) => t.text('undone', { box: boxName(t, rules, id) });
    this.#show({ scores: [], remark });
    // Undo passes through the computers' turns on its way to a person's.
    if (!players[player].computer) this.say((t) => sentences(remark(t), this.#position(state)(t)));
  }

  #position(state: GameState): Line {
    const { rules, players, output } = this;
    return (t) =>
      sentences(
        positionWords(t, rules, players, inScreenOrder(state, output.sortsDice())),
        output.explainJoker(t, rules, state),
      );
  }

  /** A person's Yahtzee takes the whole board. A bonus, or a computer's luck, gets only confetti. */
  #celebrationOf(event: MatchEvent): Celebration | undefined {
    if (!isWorthCelebrating(event)) return;
    return {
      size: event.local && event.type === 'roll-settled' ? 'board' : 'tray',
      headline: (t) => yahtzeeWords(t, this.rules),
    };
  }

  #show(commentary: Commentary): void {
    this.commentary = commentary;
    this.output.onChange();
  }
}
