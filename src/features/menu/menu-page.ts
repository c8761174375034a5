import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import { allAt } from '../../elements/shared/feature.js';
import type { Content } from '../../elements/shared/templates.js';
import type { MessageKey } from '../../i18n/types.js';
import type { Hideable } from '../../state/config.js';
import { renderSettings } from './settings.js';
import { renderWaiting, waitingStyles } from './waiting-list.js';

/** The menu's first page: the way to the others, the games that wait, and the settings. */
export class MenuPage extends PanelPage {
  static override styles = waitingStyles;

  protected override render(): TemplateResult {
    const { navigation, store, screen } = this;
    const { t, config, allows } = screen;
    const entry = (label: MessageKey, feature: Hideable | undefined, onPress: () => void, look?: string): Content =>
      feature && config.hidden.has(feature) ? nothing : action(t.text(label), onPress, look);
    const openStatistics = (): void => {
      navigation.open('statistics');
      store.dispatch({ type: 'action', action: 'statistics' });
    };
    const openOnline = (): void => store.dispatch({ type: 'open-page', page: 'online', opener: '.menu-button' });
    return html`<div class="choices">
        ${entry('newGame', 'new-game', () => navigation.open('newGame'), 'main')}
        ${entry('dailyGame', 'daily', () => store.dispatch({ type: 'play-daily', from: 'menu' }))}
        ${entry('statistics', 'statistics', openStatistics)} ${config.server ? entry('online', 'online', openOnline) : nothing}
        ${entry('howToPlay', undefined, () => navigation.open('howToPlay'))}
        ${allows.pausing ? entry('changeNames', 'new-game', () => navigation.open('changeNames')) : nothing}
        ${entry('streakAndCalendar', 'daily', () => navigation.open('dailyGame'))}
      </div>
      <slot></slot>
      ${renderWaiting(this)} ${renderSettings(screen)} ${allAt(screen, 'menuSection').map(navigation.section)}`;
  }
}

define('yahtzee-menu-page', MenuPage);
