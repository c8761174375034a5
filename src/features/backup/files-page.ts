import { css, html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, checkbox, paragraph } from '../../elements/panel/templates.js';
import '../../elements/shared/copy-box.js';
import { define } from '../../elements/shared/element.js';
import type { Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import { BackupError, type Backup } from '../../storage/backup.js';
import type { StoredPlayer } from '../../storage/online-players.js';
import { download, exportText, readFile } from './files.js';
import { keysOf, restoreKeys } from './keys.js';
import { exportData, importData, importGame } from './transfer.js';

const styles = css`
  .task {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 0.8em;
  }

  .task .warning {
    font-weight: 700;
  }

  .task .line {
    min-height: 2.2em;
    padding: 0;
  }
`;

/** Saves all of the player's data, or one game, to a file, and opens a file of either kind. */
export class FilesPage extends PanelPage {
  static override styles = styles;
  static override properties = { fileResult: { state: true }, exported: { state: true }, onlyGame: { state: true } };

  /** What became of the file that was opened last. */
  declare private fileResult?: readonly MessageKey[];
  /** The text of the file that was offered. A page can't tell whether a download was blocked, as a sandbox does. */
  declare private exported?: string;
  /** Whether the player has asked to save the game in hand alone. */
  declare private onlyGame?: boolean;
  /** The online keys that a backup will hold. They are read before drawing, so that the page says what the file has. */
  #keys: StoredPlayer[] = [];

  protected override willUpdate(): void {
    this.#keys = keysOf(this.store);
  }

  protected override render(): TemplateResult {
    const { hidden } = this.screen.config;
    return html`${hidden.has('export') ? nothing : this.#renderSaving()} ${hidden.has('import') ? nothing : this.#renderOpening()}`;
  }

  #renderSaving(): TemplateResult {
    const { t, game, allows } = this.screen;
    const onlyGame = allows.pausing && !!this.onlyGame;
    const save = (): void => {
      // The page has come up under the finger that opened it.
      if (this.store.taps.rejects()) return;
      if (onlyGame) return this.#offer('yahtzee', exportText(game));
      const backup: Backup = { ...exportData(this.store), players: this.#keys.length ? this.#keys : undefined };
      this.#offer('yahtzee-backup', `${JSON.stringify(backup)}\n`);
    };
    const label = t.text('exportFallback');
    return html`<div class="group task">
      ${paragraph(t.text(onlyGame ? 'aboutExportGame' : 'aboutExport'))}
      ${this.#keys.length && !onlyGame ? paragraph(t.text('backupHasKey'), 'warning') : nothing}
      ${allows.pausing ? checkbox('onlyGame', t.text('onlyThisGame'), onlyGame, (on) => this.#chooseOnlyGame(on)) : nothing}
      ${action(t.text('export'), save, 'main')}
      ${this.exported ? html`${paragraph(label, 'aside')}<yahtzee-copy-box .label=${label} .text=${this.exported}></yahtzee-copy-box>` : nothing}
    </div>`;
  }

  #renderOpening(): TemplateResult {
    const { t } = this.screen;
    return html`<div class="group task">
      ${paragraph(t.text('aboutImport'))} ${action(t.text('import'), () => this.store.taps.rejects() || this.#fileInput.click())}
      <input type="file" accept=".json,.txt,application/json" hidden @change=${this.#open} />
      ${this.#renderFileResult()}
    </div>`;
  }

  get #fileInput(): HTMLInputElement {
    return this.querySelector('[type=file]')!;
  }

  #renderFileResult(): Content {
    const { t } = this.screen;
    if (!this.fileResult) return nothing;
    return html`<div class="error" tabindex="-1">${this.fileResult.map((key) => paragraph(t.text(key)))}</div>`;
  }

  #chooseOnlyGame(on: boolean): void {
    this.onlyGame = on;
    // A backup's text, with its key, must not stand under the words that call the file safe to send.
    this.exported = undefined;
  }

  #offer(name: string, text: string): void {
    this.fileResult = undefined;
    this.exported = text;
    download(name, text);
  }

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
        restoreKeys(this.store, content.backup.players ?? []);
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

define('yahtzee-files-page', FilesPage);
