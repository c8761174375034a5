import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { dailyDate, dailySeed } from '../../engine/seed.js';
import { rulesToJSON } from '../../rules/resolve.js';
import { SWITCHES, type Switch } from '../../storage/settings.js';
import { define } from '../common/element.js';
import { span, type Content } from '../common/templates.js';
import { isLoneUnnamed } from '../new-game/setup.js';
import { PanelPage } from '../panels/page.js';
import { action, labelled, paragraph, select, subheading } from '../panels/templates.js';
import { download, exportText, readGameFile, type ImportError } from './files.js';
import { listLanguages } from './languages.js';

/** The menu's first page: the way to the others, the settings, and export and import. */
export class MenuPage extends PanelPage {
  static override properties = { importFailure: { state: true }, exported: { state: true } };

  declare private importFailure?: ImportError['reason'];
  /** The text of the file that was offered. A page can't tell whether a download was blocked, as a sandbox does. */
  declare private exported?: string;

  protected override render(): TemplateResult {
    const { navigation, requests } = this;
    const { t, settings } = this.state;
    const languages = [['', t.text('pageLanguage')] as const, ...listLanguages()];
    const chooseLanguage = (lang: string): void => requests.choose({ lang: lang || undefined });
    return html`<div class="choices">
        ${action(t.text('newGame'), () => navigation.open('newGame'), 'main')}
        ${action(t.text('dailyGame'), () => this.#openDaily())}
        ${action(t.text('statistics'), () => navigation.open('statistics'))}
        ${action(t.text('howToPlay'), () => navigation.open('howToPlay'))}
      </div>
      ${subheading(t.text('settings'))}
      <div class="group">
        ${SWITCHES.map((name) => this.#renderSwitch(name))}
        ${labelled(t.text('chooseLanguage'), select(t.text('chooseLanguage'), languages, settings.lang ?? '', chooseLanguage))}
      </div>
      <div class="choices">
        ${action(t.text('export'), () => this.#export())} ${action(t.text('import'), () => this.#fileInput.click())}
      </div>
      <input type="file" accept=".json,.txt,application/json" hidden @change=${this.#import} />
      ${this.#renderFileResult()}`;
  }

  get #fileInput(): HTMLInputElement {
    return this.querySelector('[type=file]')!;
  }

  #renderSwitch(name: Switch): TemplateResult {
    const { t, switches, game } = this.state;
    const isSetAside = name === 'scorePad' && switches.scorePad && !!dailyDate(game.engine.toJSON().seed);
    return html`<label class="line">
        ${span(t.text(`switch:${name}`))}
        <input
          type="checkbox"
          name=${name}
          .checked=${live(switches[name])}
          @change=${(event: Event) => this.requests.setSwitch(name, (event.target as HTMLInputElement).checked)}
        />
      </label>
      ${isSetAside ? paragraph(t.text('padNotInDaily'), 'aside note') : nothing}`;
  }

  #renderFileResult(): Content {
    const { t } = this.state;
    if (this.importFailure) {
      return html`<div class="error" tabindex="-1">
        ${paragraph(t.text('importFailed'))} ${paragraph(t.text(`importFailed:${this.importFailure}`))}
      </div>`;
    }
    if (!this.exported) return nothing;
    const label = t.text('exportFallback');
    return html`${paragraph(label, 'aside')}<yahtzee-copy-box .label=${label} .text=${this.exported}></yahtzee-copy-box>`;
  }

  #openDaily(): void {
    const { engine, practice } = this.state.game;
    const { rules, players, state } = engine;
    if (engine.toJSON().seed === dailySeed() && !practice && state.status !== 'ready') return this.requests.close(true);
    this.navigation.replaceGame('dailyGame', () => {
      // The daily game is played alone, and the New game form should still offer these players afterwards.
      if (!isLoneUnnamed(players)) this.requests.choose({ setup: { rules: rulesToJSON(rules), players } });
      this.requests.openDaily();
    });
  }

  #export(): void {
    this.importFailure = undefined;
    this.exported = exportText(this.state.game);
    download('yahtzee', this.exported);
  }

  async #import(): Promise<void> {
    const input = this.#fileInput;
    const file = input.files?.[0];
    if (!file) return;
    this.importFailure = undefined;
    this.exported = undefined;
    try {
      const game = await readGameFile(file);
      this.navigation.replaceGame('import', () => this.requests.importGame(game));
    } catch (error) {
      const { reason, message } = error as ImportError;
      const { t } = this.state;
      this.importFailure = reason;
      this.requests.reportError({ code: 'bad-save', message });
      this.requests.say(`${t.text('importFailed')} ${t.text(`importFailed:${reason}`)}`);
      void this.focusAfterUpdate('.error');
    }
    // So that choosing the same file again is a change.
    input.value = '';
  }
}

define('yahtzee-menu-page', MenuPage);
