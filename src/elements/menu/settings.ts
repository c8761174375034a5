import { html, nothing, type TemplateResult } from 'lit';
import { dailyDate } from '../../engine/seed.js';
import { DICE_POSITIONS, ROLL_SPEEDS, SWITCHES, type RollSpeed, type Switch } from '../../storage/settings.js';
import type { Content } from '../common/templates.js';
import { rollsOwnDice } from '../game/preferences.js';
import { checkbox, labelled, paragraph, select, subheading } from '../panels/templates.js';
import type { PanelRequests, PanelState } from '../panels/types.js';
import { listLanguages } from './languages.js';

function renderSwitch({ t, page, switches, game }: PanelState, requests: PanelRequests, name: Switch): Content {
  if (name === 'scorePad' && page.oneGame) return nothing;
  const isSetAside =
    name === 'scorePad' && switches.scorePad && rollsOwnDice(page, game, dailyDate(game.engine.toJSON().seed));
  return html`${checkbox(name, t.text(`switch:${name}`), switches[name], (on) => requests.setSwitch(name, on))}
  ${isSetAside ? paragraph(t.text('padNotInDaily'), 'aside note') : nothing}`;
}

function choice<T extends string>(
  label: string,
  options: (readonly [T, string])[],
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  return labelled(label, select(label, options, chosen, choose));
}

/** The settings in the menu. A choice that is put back where the page has it follows the page again. */
export function renderSettings(state: PanelState, requests: PanelRequests): TemplateResult {
  const { t, page, settings } = state;
  const asThePage = ['', t.text('pageLanguage')] as const;
  const speeds = (Object.keys(ROLL_SPEEDS) as RollSpeed[]).map((speed) => [speed, t.text(`speed:${speed}`)] as const);
  const pageSpeed = speeds.find(([speed]) => ROLL_SPEEDS[speed] === page.rollDuration)?.[0] ?? '';
  const positions = DICE_POSITIONS.map((position) => [position, t.text(`position:${position}`)] as const);
  const language = choice<string>(
    t.text('chooseLanguage'),
    [asThePage, ...listLanguages()],
    settings.lang ?? '',
    (lang) => requests.choose({ lang: lang || undefined }),
  );
  return html`${subheading(t.text('settings'))}
    <div class="group">
      ${SWITCHES.map((name) => renderSwitch(state, requests, name))} ${page.hidden.has('language') ? nothing : language}
      ${choice<RollSpeed | ''>(
        t.text('rollSpeed'),
        pageSpeed ? speeds : [asThePage, ...speeds],
        settings.rollSpeed ?? pageSpeed,
        (speed) => requests.choose({ rollSpeed: speed && speed !== pageSpeed ? speed : undefined }),
      )}
      ${choice(t.text('dicePosition'), positions, state.dicePosition, (position) =>
        requests.choose({ dicePosition: position === page.dicePosition ? undefined : position }),
      )}
    </div>`;
}
