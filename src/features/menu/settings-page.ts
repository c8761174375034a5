import { html, nothing, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { action, checkbox, labelled, paragraph, select } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import type { Screen } from '../../elements/shared/feature.js';
import type { Content } from '../../elements/shared/templates.js';
import { switchChoice } from '../../state/choices.js';
import type { Store } from '../../state/types.js';
import {
  DICE_POSITIONS,
  ROLL_SPEEDS,
  SWITCHES,
  type RollSpeed,
  type Settings,
  type Switch,
} from '../../storage/settings.js';
import { listLanguages } from './languages.js';

/** Stores a choice, and tells the page that a person has made one. */
function choose(store: Store, changes: Partial<Settings>): void {
  store.dispatch({ type: 'choose', changes });
  store.dispatch({ type: 'action', action: 'setting' });
}

function renderSwitch({ t, config, switches, allows, store }: Screen, name: Switch): Content {
  if (name === 'scorePad' && config.oneGame) return nothing;
  const isSetAside = name === 'scorePad' && switches.scorePad && !allows.realDice;
  return html`${checkbox(name, t.text(`switch:${name}`), switches[name], (on) => choose(store, switchChoice(config, name, on)))}
  ${isSetAside ? paragraph(t.text('padNotInDaily'), 'aside note') : nothing}`;
}

function choice<T extends string>(
  label: string,
  options: (readonly [T, string])[],
  chosen: T,
  onChoose: (value: T) => void,
): TemplateResult {
  return labelled(label, select(label, options, chosen, onChoose));
}

/** A choice that is put back where the page has it follows the page again. */
function renderSettings(screen: Screen): TemplateResult {
  const { t, config, settings, store } = screen;
  const asThePage = ['', t.text('pageLanguage')] as const;
  const speeds = (Object.keys(ROLL_SPEEDS) as RollSpeed[]).map((speed) => [speed, t.text(`speed:${speed}`)] as const);
  const pageSpeed = speeds.find(([speed]) => ROLL_SPEEDS[speed] === config.rollDuration)?.[0] ?? '';
  const positions = DICE_POSITIONS.map((position) => [position, t.text(`position:${position}`)] as const);
  const language = choice<string>(
    t.text('chooseLanguage'),
    [asThePage, ...listLanguages()],
    settings.lang ?? '',
    (lang) => choose(store, { lang: lang || undefined }),
  );
  return html`<div class="group">
      ${SWITCHES.map((name) => renderSwitch(screen, name))} ${config.hidden.has('language') ? nothing : language}
      ${choice<RollSpeed | ''>(
        t.text('rollSpeed'),
        pageSpeed ? speeds : [asThePage, ...speeds],
        settings.rollSpeed ?? pageSpeed,
        (speed) => choose(store, { rollSpeed: speed && speed !== pageSpeed ? speed : undefined }),
      )}
      ${choice(t.text('dicePosition'), positions, screen.dicePosition, (position) =>
        choose(store, { dicePosition: position === config.dicePosition ? undefined : position }),
      )}
    </div>`;
}

/** The player's settings, and the way to the names in the game in hand. */
export class SettingsPage extends PanelPage {
  protected override render(): TemplateResult {
    const { t, config, allows } = this.screen;
    const mayRename = allows.pausing && !config.hidden.has('new-game');
    return html`${renderSettings(this.screen)}
    ${mayRename ? action(t.text('changeNames'), () => this.navigation.open('changeNames')) : nothing}`;
  }
}

define('yahtzee-settings-page', SettingsPage);
