import { html, nothing, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/types.js';
import { BackupError } from '../../storage/backup.js';
import { define } from '../common/element.js';
import type { Content } from '../common/templates.js';
import type { Feature } from '../game/attributes.js';
import { isTodaysFirstTry } from '../game/current-game.js';
import { PanelPage } from '../panels/page.js';
import { action, paragraph } from '../panels/templates.js';
import { download, exportText, readFile } from './files.js';
import { renderSettings } from './settings.js';
import { renderWaiting } from './waiting-list.js';

/** The menu's first page: the way to the others, the games that wait, the settings, and files. */
export class MenuPage extends PanelPage {
  static override properties = { fileResult: { state: true }, exported: { state: true } };

  /** What became of the file that was opened last. */
  declare private fileResult?: readonly MessageKey[];
  /** The text of the file that was offered. A page can't tell whether a download was blocked, as a sandbox does. */
  declare private exported?: string;

  protected override render(): TemplateResult {
    const { navigation, requests, state } = this;
    const { t, page, game } = state;
    const entry = (label: MessageKey, feature: Feature | undefined, onPress: () => void, look?: string): Content =>
      feature && page.hidden.has(feature) ? nothing : action(t.text(label), onPress, look);
    const openStatistics = (): void => {
      navigation.open('statistics');
      requests.reportAction('statistics');
    };
    const chooseFile = (): void => this.#fileInput.click();
    return html`<div class="choices">
        ${entry('newGame', 'new-game', () => navigation.open('newGame'), 'main')}
        ${entry('dailyGame', 'daily', () => this.#openDaily())} ${entry('statistics', 'statistics', openStatistics)}
        ${page.server ? entry('online', undefined, () => requests.openOnline()) : nothing}
        ${entry('howToPlay', undefined, () => navigation.open('howToPlay'))}
        ${game.online ? nothing : entry('changeNames', 'new-game', () => navigation.open('changeNames'))}
        ${entry('streakAndCalendar', 'daily', () => navigation.open('dailyGame'))}
      </div>
      <slot></slot>
      ${renderWaiting(this)} ${renderSettings(state, requests)}
      <div class="choices">
        ${game.online ? nothing : entry('export', 'export', () => this.#offer('yahtzee', exportText(game)))}
        ${entry('import', 'import', chooseFile)}
        ${entry('backUp', 'export', () => void this.#backUp())} ${entry('restore', 'import', chooseFile)}
      </div>
      ${page.hidden.has('import') ? nothing : html`<input type="file" accept=".json,.txt,application/json" hidden @change=${this.#open} />`}
      ${this.#renderFileResult()}`;
  }

  get #fileInput(): HTMLInputElement {
    return this.querySelector('[type=file]')!;
  }

  #renderFileResult(): Content {
    const { t } = this.state;
    if (this.fileResult)
      return html`<div class="error" tabindex="-1">${this.fileResult.map((key) => paragraph(t.text(key)))}</div>`;
    if (!this.exported) return nothing;
    const label = t.text('exportFallback');
    return html`${paragraph(label, 'aside')}<yahtzee-copy-box .label=${label} .text=${this.exported}></yahtzee-copy-box>`;
  }

  #openDaily(): void {
    if (!isTodaysFirstTry(this.state.game)) this.requests.openDaily();
    this.requests.close(true);
  }

  #offer(name: string, text: string): void {
    this.fileResult = undefined;
    this.exported = text;
    download(name, text);
  }

  async #backUp(): Promise<void> {
    try {
      this.#offer('yahtzee-backup', `${JSON.stringify(await this.requests.exportData())}\n`);
    } catch {
      this.#report(['loadFailed']);
    }
  }

  /** Either button opens either kind of file, since people mix the two up. */
  async #open(): Promise<void> {
    const input = this.#fileInput;
    const file = input.files?.[0];
    if (!file) return;
    this.fileResult = undefined;
    this.exported = undefined;
    try {
      const content = await readFile(file);
      if ('game' in content) {
        this.navigation.replaceGame('import', () => this.requests.importGame(content.game));
      } else {
        await this.requests.importData(content.backup);
        this.#report(['restored']);
      }
    } catch (error) {
      const isRefused = error instanceof BackupError;
      if (isRefused) this.requests.reportError({ code: 'bad-save', message: error.message });
      this.#report(isRefused ? ['importFailed', `importFailed:${error.reason}`] : ['importFailed']);
    }
    // So that choosing the same file again is a change.
    input.value = '';
  }

  #report(keys: MessageKey[]): void {
    this.fileResult = keys;
    this.requests.say(keys.map((key) => this.state.t.text(key)).join(' '));
    void this.focusAfterUpdate('.error');
  }
}

define('yahtzee-menu-page', MenuPage);
