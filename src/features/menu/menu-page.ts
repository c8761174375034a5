import { css, html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { define } from '../../elements/shared/element.js';
import { badgeOf } from '../../elements/shared/feature.js';
import { MODE_ICONS } from '../../elements/shared/mode-icons.js';
import { icon, span } from '../../elements/shared/templates.js';
import { waitingGames } from './waiting-page.js';

const FOLDER = 'M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z';

/** By the name of the page that an entry leads to, which is also the key of its label. */
const ICONS = {
  newGame: 'M12 5v14M5 12h14',
  waitingGames: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2',
  dailyGame: MODE_ICONS.daily,
  online: MODE_ICONS.online,
  statistics: 'M6 19v-6M12 19V5M18 19V9',
  howToPlay: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M9.5 9.8c0-3.2 5-3.2 5 0 0 1.7-2.5 1.7-2.5 3.5M12 16.5v.01',
  settings:
    'M4 8h8M17 8h3M4 16h3M12 16h8M14.5 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M9.5 13.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5',
  files: FOLDER,
  export: FOLDER,
  import: FOLDER,
};

type Entry = keyof typeof ICONS;

/** A mark at the end of an entry, and words for screen readers if it needs them. */
interface Badge {
  readonly text: string;
  readonly meaning?: readonly string[];
}

const styles = css`
  .entries {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45em;
  }

  /* A phone on its side. */
  @media (height < 29em) {
    .entries {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 14em), 1fr));
    }
  }

  .action.entry {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.8em;
    padding-inline: 0.9em;
    text-align: start;
  }

  .entry.main {
    grid-column: 1 / -1;
  }

  .entry svg {
    flex: none;
    width: 1.6em;
    stroke-width: 1.8;
  }

  .entry .badge {
    flex: none;
    min-width: 1.7em;
    margin-inline-start: auto;
    padding: 0.15em 0.45em;
    border: 1px solid;
    border-radius: 1em;
    text-align: center;
  }
`;

/** The menu's first page, which only leads to the others. It has eight entries at most. */
export class MenuPage extends PanelPage {
  static override styles = styles;

  protected override render(): TemplateResult {
    const { t, config } = this.screen;
    const { hidden } = config;
    const waiting = waitingGames(this.screen).length;
    const badges: Partial<Record<Entry, Badge>> = {
      waitingGames: { text: t.number(waiting) },
      dailyGame: badgeOf(this.screen, 'daily'),
      online: badgeOf(this.screen, 'online'),
    };
    const [saves, opens] = [!hidden.has('export'), !hidden.has('import')];
    const entries: (Entry | false)[] = [
      !hidden.has('new-game') && 'newGame',
      waiting > 0 && 'waitingGames',
      !hidden.has('daily') && 'dailyGame',
      !!config.server && 'online',
      !hidden.has('statistics') && 'statistics',
      'howToPlay',
      'settings',
      saves ? (opens ? 'files' : 'export') : opens && 'import',
    ];
    return html`<div class="entries">${entries.map((entry) => (entry ? this.#renderEntry(entry, badges[entry]) : nothing))}</div>
      <slot></slot>`;
  }

  #renderEntry(entry: Entry, badge?: Badge): TemplateResult {
    const { t } = this.screen;
    return html`<button
      part="panel-button"
      class="action entry ${entry === 'newGame' ? 'main' : ''}"
      tabindex="0"
      @click=${() => this.#open(entry)}
    >${icon(ICONS[entry])}${span(t.text(entry))} ${badge ? this.#renderBadge(badge) : nothing}</button>`;
  }

  #renderBadge({ text, meaning }: Badge): TemplateResult {
    if (!meaning) return span(text, 'badge');
    return html`<span class="badge" aria-hidden="true" .textContent=${text}></span>
      ${span(meaning.join(this.screen.t.text('listSeparator')), 'unseen')}`;
  }

  #open(entry: Entry): void {
    // Its code doesn't come with the menu's.
    if (entry === 'online') return this.store.dispatch({ type: 'open-page', page: entry, opener: '.menu-button' });
    this.navigation.open(entry);
    if (entry === 'statistics') this.store.dispatch({ type: 'action', action: entry });
  }
}

define('yahtzee-menu-page', MenuPage);
