// The choice of rules, which all the forms for a new game share.
import { html, nothing, type TemplateResult } from 'lit';
import { dailyDate } from '../../engine/seed.js';
import { resolveRules, rulesToJSON } from '../../rules/resolve.js';
import { ruleSets } from '../../rules/sets.js';
import type { Rules } from '../../rules/types.js';
import type { StoreState } from '../../state/types.js';
import type { Screen } from '../shared/feature.js';
import { labelled, paragraph, select } from './templates.js';

const isSame = (a: Rules, b: Rules): boolean => JSON.stringify(rulesToJSON(a)) === JSON.stringify(rulesToJSON(b));

/** The rules that a form offers: those that the player chose last in any form, or else those that they play by. */
export function offeredRules({ config, settings, ownGame: { engine, challenge } }: StoreState): Rules {
  if (config.hidden.has('rules')) return config.rules;
  if (settings.rules) return resolveRules(settings.rules);
  // A choice with a time but no value was put back to follow the page.
  if (settings.changedAt?.rules) return config.rules;
  if (settings.officialRules) return ruleSets.official;
  // These two games bring rules of their own, which are no choice of the player's.
  if (!challenge && !dailyDate(engine.seed)) return engine.rules;
  return settings.setup ? resolveRules(settings.setup.rules) : config.rules;
}

/** The list of rules, unless the page hides it, and a line about those on offer. A choice is stored at once. */
export function rulesField(screen: Screen): TemplateResult {
  const { t, config, ownGame, store } = screen;
  const offered = offeredRules(screen);
  const house = [config.rules, ownGame.engine.rules, offered].filter(({ id }) => id === 'house');
  const choices = [...house, ...Object.values(ruleSets)].filter(
    (rules, index, all) => all.findIndex((other) => isSame(rules, other)) === index,
  );
  const options = choices.map(({ id }, index) => [index, t.text(`rules:${id}`)] as const);
  const chosen = choices.findIndex((rules) => isSame(rules, offered));
  const choose = (index: number): void => {
    const rules = isSame(choices[index], config.rules) ? undefined : rulesToJSON(choices[index]);
    store.dispatch({ type: 'choose', changes: { rules } });
    store.dispatch({ type: 'action', action: 'setting' });
  };
  const about = t.text(`about:${offered.id}`);
  const isFixed = config.hidden.has('rules');
  return html`<div class="group">
    ${isFixed ? nothing : labelled(t.text('rules'), select(t.text('rules'), options, chosen, choose))}
    ${paragraph(isFixed ? `${t.text(`rules:${offered.id}`)}: ${about}` : about, 'aside note')}
  </div>`;
}
