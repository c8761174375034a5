/** Faces of real dice on their way into the game. The engine gets them once all are there. Immutable. */
export class PadEntry {
  constructor(
    readonly faces: readonly (number | null)[],
    /** The die that the player has tapped in order to correct it. */
    private readonly picked?: number,
  ) {}

  /** The die that the next face goes to: the one picked, else the first blank one, else none. */
  get cursor(): number | undefined {
    return this.picked ?? (this.isComplete ? undefined : this.faces.indexOf(null));
  }

  get isComplete(): boolean {
    return !this.faces.includes(null);
  }

  /** The die that Delete would blank: the one picked, else the last that has a face, else none. */
  get erasable(): number | undefined {
    if (this.picked !== undefined && this.faces[this.picked]) return this.picked;
    const last = this.faces.findLastIndex(Boolean);
    return last < 0 ? undefined : last;
  }
}
