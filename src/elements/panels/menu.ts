import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { dailySeed } from '../../engine/seed.js';
import { added } from '../../i18n/catalog.js';
import { span } from '../common/words.js';
import type { Switch } from '../game/settings.js';
import { choose, setSwitch } from './choose.js';
import { exportGame, importGame } from './files.js';
import type { Page, default as Panels } from './panels.js';
import { action, labelled, paragraph, select, subheading } from './widgets.js';

const switches: Switch[] = ['keepHolds', 'manualRoll', 'runningTotals', 'sound', 'scorePad'];

/** Each in its own language, so that it can be found without being loaded. */
const BUILT_IN = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  nl: 'Nederlands',
  pt: 'Português',
  sv: 'Svenska',
  ar: 'العربية',
  ja: '日本語',
};

function languages(): [string, string][] {
  const names = new Map(Object.entries(BUILT_IN));
  for (const [tag, { language }] of added) {
    if (typeof language === 'string') names.set(tag, language);
    else if (!names.has(tag.split('-')[0])) names.set(tag, tag);
  }
  names.delete('*');
  return [...names];
}

export function menuPage(panels: Panels): Page {
  const { table } = panels;
  const { settings, session } = table;
  let importError = '';

  const startDaily = (): void => {
    // Starting it again would give a second try at dice already seen.
    if (session.save.seed === dailySeed() && table.engine.state.status === 'playing') return panels.close();
    panels.replaceGame('dailyGame', () => {
      // The daily game is its dice, so there are none to enter.
      if (settings.on('scorePad')) setSwitch(table, 'scorePad', false);
      session.startFresh({ seed: dailySeed(), players: undefined });
    });
  };

  async function onFile(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    importError = '';
    try {
      const [engine, id] = await importGame(file);
      panels.replaceGame('import', () => session.adopt(engine, id));
    } catch (error) {
      importError = (error as Error).message;
      table.notices.error('bad-save', importError);
      table.narrator.say(`${table.t.text('importFailed')} ${importError}`);
      panels.focusAfterUpdate(() => table.host.shadowRoot!.querySelector('.error'));
    }
    // So that choosing the same file again is a change.
    input.value = '';
  }

  function render(): TemplateResult {
    const { t } = table;
    const chooseFile = (): void => table.host.shadowRoot!.querySelector<HTMLElement>('[type=file]')!.click();
    return html`<div class="choices">
        ${action(t.text('newGame'), () => panels.open('newGame'), 'main')} ${action(t.text('dailyGame'), startDaily)}
        ${action(t.text('statistics'), () => panels.open('statistics'))}
        ${action(t.text('howToPlay'), () => panels.open('help'))}
      </div>
      ${subheading(t.text('settings'))}
      <div class="group">
        ${switches.map(
          (name) =>
            html`<label class="line">
              ${span(t.text(`switch:${name}`))}
              <input
                type="checkbox"
                name=${name}
                .checked=${live(settings.on(name))}
                @change=${(event: Event) => setSwitch(table, name, (event.target as HTMLInputElement).checked)}
              />
            </label>`,
        )}
        ${labelled(
          t.text('chooseLanguage'),
          select(
            t.text('chooseLanguage'),
            [['', t.text('pageLanguage')], ...languages()],
            settings.chosen.lang ?? '',
            (lang) => choose(table, { lang: lang || undefined }),
          ),
        )}
      </div>
      <div class="choices">
        ${action(t.text('export'), () => exportGame(session.save))} ${action(t.text('import'), chooseFile)}
      </div>
      <input type="file" accept=".json,.txt,application/json" hidden @change=${onFile} />
      ${
        importError
          ? html`<div class="error" tabindex="-1">
            ${paragraph(t.text('importFailed'))}
            <p lang="en" dir="ltr" .textContent=${importError}></p>
          </div>`
          : nothing
      }`;
  }

  return { title: 'menu', render };
}
