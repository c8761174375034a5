import type { Translator } from '../../i18n/translator.js';
import type { GameLog } from '../../online/game-log.js';
import { sentences } from '../../state/sentences.js';
import type { Display } from './display.js';
import { seatName } from './words.js';

/** Another player's turn that the person here may have the server play. */
export interface OverdueTurn {
  readonly log: GameLog;
  readonly seat: number;
  readonly round: number;
  /** Whether the whole seat may be handed to the server. */
  readonly isReleasable: boolean;
}

/** What a skip would do, and a release where that is allowed too. */
export function skipQuestion(t: Translator, { log, seat, isReleasable }: OverdueTurn): string {
  const name = seatName(t, log, seat);
  return sentences(t.text('online:confirmSkip', { name }), isReleasable && t.text('online:confirmRelease', { name }));
}

/** The turn in hand, if this seat may skip it once it is overdue. */
function skippableTurn(log: GameLog, ownSeat: number): OverdueTurn | undefined {
  const { seatInTurn: seat, presentSeats, isReleasable } = log;
  if (seat === undefined || seat === ownSeat || !presentSeats.includes(ownSeat)) return;
  return { log, seat, round: log.engine!.state.round, isReleasable };
}

const isSameTurn = (a: OverdueTurn, b?: OverdueTurn): boolean =>
  a.log === b?.log && a.seat === b.seat && a.round === b.round;

/** Tells the player when another's turn is overdue, and keeps the question about skipping it up while that holds. */
export class OverdueWatcher {
  turn?: OverdueTurn;
  /** The turn that the panel is asking about. */
  inQuestion?: OverdueTurn;
  /** Whether the panel has come up with the question. It may have to be downloaded first. */
  #wasAsked = false;

  constructor(private readonly display: Display) {}

  /** Takes the server's time and the open game. Returns how long it is until a turn that may be skipped is overdue. */
  update(now: number, log?: GameLog, ownSeat?: number): number {
    const { display, turn: before } = this;
    const skippable = log && ownSeat !== undefined ? skippableTurn(log, ownSeat) : undefined;
    const wait = skippable ? skippable.log.overdueAt(now) - now : 0;
    const turn = (this.turn = wait > 0 ? undefined : skippable);
    this.#wasAsked ||= display.isPanelOpen;
    if (this.inQuestion && ((this.#wasAsked && !display.isPanelOpen) || !isSameTurn(this.inQuestion, turn))) {
      this.inQuestion = undefined;
      display.closePanel();
    }
    if (turn && !isSameTurn(turn, before)) {
      const message = turn.isReleasable ? 'online:mayRelease' : 'online:maySkip';
      display.say((t) => t.text(message, { name: seatName(t, turn.log, turn.seat) }));
    }
    return wait;
  }

  /** Has the panel ask whether this turn is to be skipped. */
  ask(turn: OverdueTurn): void {
    this.inQuestion = turn;
    this.#wasAsked = false;
    this.display.showLobby();
    this.display.say((t) => skipQuestion(t, turn));
  }
}
