import { html, type TemplateResult } from 'lit';
import type { Translator } from '../../i18n/translator.js';
import { times } from '../../rules/data.js';
import type { Pattern, Rules } from '../../rules/types.js';
import { faceRow } from '../coach/move-words.js';
import { boxName } from '../common/names.js';
import type { Feature } from '../game/attributes.js';
import { paragraph, subheading } from '../panels/templates.js';
import type { PanelState } from '../panels/types.js';

function needs(t: Translator, pattern: Pattern): string {
  switch (pattern.type) {
    case 'face':
      return t.text('needs:face', { face: pattern.face });
    case 'run': {
      const { from, length } = pattern;
      return from
        ? faceRow(
            t,
            times(length, (step) => from + step),
          )
        : t.text('needs:run', { count: length });
    }
    case 'groups': {
      const groups = pattern.sizes.map((count) => t.text('needs:group', { count }));
      return groups.length > 1 ? t.text('needs:groups', { groups: t.list(groups) }) : groups[0];
    }
    default:
      return t.text(`needs:${pattern.type}`);
  }
}

function specialRules(t: Translator, rules: Rules): string[] {
  const { upperBonus, extraYahtzeeBonus, joker, categories } = rules;
  const lines = upperBonus ? [t.text('helpUpperBonus', upperBonus)] : [];
  if (!categories.some(({ id }) => id === 'yahtzee')) return lines;
  const box = boxName(t, rules, 'yahtzee');
  const wild = categories.filter((category) => category.wild).map(({ id }) => boxName(t, rules, id));
  if (extraYahtzeeBonus) lines.push(t.text('helpYahtzeeBonus', { box, points: extraYahtzeeBonus }));
  if (joker !== 'none') {
    lines.push(t.text('helpJoker', { box, boxes: t.list(wild) || '–' }));
    lines.push(t.text(joker === 'forced' ? 'helpJokerForced' : 'helpJokerFree'));
  }
  return lines;
}

/** How to play, written from the rules in force, so that house rules explain themselves. */
export function renderHelp({ t, page, game, switches }: PanelState): TemplateResult {
  const { rules } = game.engine;
  const holds = rules.rolls > 2 ? [t.text(switches.keepHolds ? 'helpHoldsKept' : 'helpHoldsFree')] : [];
  const lines = [t.text('helpRoll', { count: rules.rolls }), ...holds, t.text('helpScore'), ...specialRules(t, rules)];
  const has = (feature: Feature): boolean => !page.hidden.has(feature);
  const more = [
    has('hint') && t.text('helpHint'),
    (has('hint') || has('undo')) && t.text('helpAssisted'),
    has('daily') && t.text('helpDaily'),
    !page.oneGame && t.text('helpPad'),
  ].filter((line) => line !== false);
  return html`${subheading(t.text(`rules:${rules.id}`))} ${lines.map((line) => paragraph(line))}
      <table>
        <thead>
          <tr>
            ${(['helpBox', 'helpNeeds', 'helpScores'] as const).map((key) => html`<th scope="col" .textContent=${t.text(key)}></th>`)}
          </tr>
        </thead>
        <tbody>
          ${rules.categories.map(
            ({ id, pattern, score }) =>
              html`<tr>
                <th scope="row" .textContent=${boxName(t, rules, id)}></th>
                <td .textContent=${needs(t, pattern)}></td>
                <td .textContent=${typeof score === 'number' ? t.text('points', { count: score }) : t.text(`scores:${score}`)}></td>
              </tr>`,
          )}
        </tbody>
      </table>
      ${subheading(t.text('helpMore'))} ${more.map((line) => paragraph(line))}
      ${paragraph(t.text('helpKeys'), 'aside')}`;
}
