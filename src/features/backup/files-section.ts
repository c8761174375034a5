import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, paragraph } from '../../elements/panel/templates.js';
import '../../elements/shared/copy-box.js';
import { define } from '../../elements/shared/element.js';
import type { Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Hideable } from '../../state/config.js';
import { BackupError } from '../../storage/backup.js';
import { download, exportText, readFile } from './files.js';
import { exportData, importData, importGame } from './transfer.js';

/** The end of the menu: a game or all of the player's data, to a file and from one. */
export class FilesSection extends PanelPage {
  static override properties = { fileResult: { state: true }, exported: { state: true } };

  /** What became of the file that was opened last. */
  declare private fileResult?: readonly MessageKey[];
  /** The text of the file that was offered. A page can't tell whether a download was blocked, as a sandbox does. */
  declare private exported?: string;

  protected override render(): TemplateResult {
    const { t, config, game, allows } = this.screen;
    const entry = (label: MessageKey, feature: Hideable, onPress: () => void): Content =>
      config.hidden.has(feature) ? nothing : action(t.text(label), onPress);
    const chooseFile = (): void => this.#fileInput.click();
    const backUp = (): void => this.#offer('yahtzee-backup', `${JSON.stringify(exportData(this.store))}\n`);
    return html`<div class="choices">
        ${allows.pausing ? entry('export', 'export', () => this.#offer('yahtzee', exportText(game))) : nothing}
        ${entry('import', 'import', chooseFile)} ${entry('backUp', 'export', backUp)} ${entry('restore', 'import', chooseFile)}
      </div>
      ${config.hidden.has('import') ? nothing : html`<input type="file" accept=".json,.txt,application/json" hidden @change=${this.#open} />`}
      ${this.#renderFileResult()}`;
  }

  get #fileInput(): HTMLInputElement {
    return this.querySelector('[type=file]')!;
  }

  #renderFileResult(): Content {
    const { t } = this.screen;
    if (this.fileResult)
      return html`<div class="error" tabindex="-1">${this.fileResult.map((key) => paragraph(t.text(key)))}</div>`;
    if (!this.exported) return nothing;
    const label = t.text('exportFallback');
    return html`${paragraph(label, 'aside')}<yahtzee-copy-box .label=${label} .text=${this.exported}></yahtzee-copy-box>`;
  }

  #offer(name: string, text: string): void {
    this.fileResult = undefined;
    this.exported = text;
    download(name, text);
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
        this.navigation.replaceGame('import', () => importGame(this.store, content.game));
      } else {
        importData(this.store, content.backup, 'restore');
        this.#report(['restored']);
      }
    } catch (error) {
      const isRefused = error instanceof BackupError;
      if (isRefused) this.store.dispatch({ type: 'error', error: { code: 'bad-save', message: error.message } });
      this.#report(isRefused ? ['importFailed', `importFailed:${error.reason}`] : ['importFailed']);
    }
    // So that choosing the same file again is a change.
    input.value = '';
  }

  #report(keys: MessageKey[]): void {
    this.fileResult = keys;
    this.say(keys.map((key) => this.screen.t.text(key)).join(' '));
    void this.focusAfterUpdate('.error');
  }
}

define('yahtzee-files-section', FilesSection);
