import type { Notices } from '../notices/notices.js';
import type { FirstPage } from './types.js';

/** Downloads the panels when one is first asked for, and keeps track of which one is open. */
export class PanelLoader {
  /** The page with which the panel has opened, while it is open. */
  page?: FirstPage;

  constructor(
    private readonly notices: Notices,
    private readonly onChange: () => void,
  ) {}

  async open(page: FirstPage): Promise<void> {
    try {
      if (!customElements.get('yahtzee-panel')) await import('./panels.js');
    } catch (error) {
      return this.notices.downloadFailed('menu', error, () => void this.open(page));
    }
    this.notices.forgetDownload('menu');
    this.page = page;
    this.onChange();
  }

  close(): void {
    this.page = undefined;
    this.onChange();
  }
}
