/** Clocks that differ by less than this count as the same. */
const TOLERANCE_MS = 60_000;
/** How many of the times before a gap are remembered. */
const GAPS = 8;

/** Knows when the turn in hand began, even if the server's clock was fast then and has been put back since. */
export class TurnTimer {
  constructor(
    /** When the seat in turn got the turn, or came back to it. */
    public turnBeganAt: number = 0,
    /** The time of the latest event. */
    public latest: number = 0,
    /** The times after which the log went quiet for a while. Any such gap may have been a jump of the clock. */
    public beforeGaps: readonly number[] = [],
  ) {}

  note(at: number, beginsTurn: boolean): void {
    if (this.latest && at > this.latest + TOLERANCE_MS)
      this.beforeGaps = [...this.beforeGaps, this.latest].slice(-GAPS);
    if (beginsTurn || at < this.turnBeganAt) this.turnBeganAt = at;
    this.latest = at;
  }

  /** A turn can't have begun in the future. If the log says so, it counts from the last time that may be right. */
  turnBegan(now: number): number {
    if (this.turnBeganAt <= now + TOLERANCE_MS) return this.turnBeganAt;
    return this.beforeGaps.findLast((time) => time <= now) ?? now;
  }
}
