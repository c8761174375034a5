import type { Notices } from '../notices/notices.js';
import type { PanelOpening } from './types.js';

/** Downloads the panels when one is first asked for, and keeps track of which one is open. */
export class PanelLoader {
  /** What the panel was opened for, while it is open. */
  opening?: PanelOpening;
  /** What it will open for once it has been downloaded. */
  #pending?: PanelOpening;

  constructor(
    private readonly notices: Notices,
    /** Told the selector of what should get the focus. */
    private readonly onChange: (focus: string) => void,
  ) {}

  /** Whether a panel is open, or about to be. */
  get isInUse(): boolean {
    return !!(this.opening ?? this.#pending);
  }

  async open(opening: PanelOpening): Promise<void> {
    this.#pending = opening;
    try {
      if (!customElements.get('yahtzee-panel')) await import('./panels.js');
    } catch (error) {
      return this.notices.downloadFailed('menu', error, () => this.#pending && void this.open(this.#pending));
    }
    this.notices.forgetDownload('menu');
    if (this.#pending !== opening) return;
    this.#pending = undefined;
    this.opening = opening;
    this.onChange('yahtzee-panel');
  }

  /** `replaced` says that another game has come up, so that focus goes to its first control and not back to the opener. */
  close(replaced: boolean): void {
    this.#pending = undefined;
    if (!this.opening) return;
    const { opener } = this.opening;
    this.opening = undefined;
    this.onChange(replaced ? FIRST_CONTROL : opener);
  }

  /** These pages are about the game as it stood, so they close when a script or another tab moves on. */
  closeIfOutdated(): void {
    const isOutdated = (opening?: PanelOpening): boolean =>
      !!opening && ['review', 'correction', 'yourName'].includes(opening.page);
    if (isOutdated(this.#pending)) this.#pending = undefined;
    if (isOutdated(this.opening)) this.close(false);
  }
}

/** What a player presses first in a game. */
export const FIRST_CONTROL = '[part=roll-button], yahtzee-score-pad';
