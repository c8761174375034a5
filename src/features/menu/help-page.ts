import { css, html, type TemplateResult } from 'lit';
import { PanelPage } from '../../elements/panel/index.js';
import { paragraph, subheading } from '../../elements/panel/templates.js';
import { define } from '../../elements/shared/element.js';
import type { Screen } from '../../elements/shared/feature.js';
import { faceRow } from '../../elements/shared/number-words.js';
import type { Translator } from '../../i18n/translator.js';
import { rowsOf } from '../../rules/columns.js';
import { times } from '../../rules/data.js';
import type { Pattern, Rules } from '../../rules/types.js';
import type { Hideable } from '../../state/config.js';
import { timesSign } from '../../state/names.js';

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
  const { upperBonus, extraYahtzeeBonus, joker, columns } = rules;
  const rows = rowsOf(rules);
  const lines = columns ? [t.text('helpColumns', { columns: t.list(columns.map((each) => timesSign(t, each))) })] : [];
  if (upperBonus) lines.push(t.text(columns ? 'helpColumnBonus' : 'helpUpperBonus', upperBonus));
  const yahtzee = rows.find(({ id }) => id === 'yahtzee');
  if (!yahtzee) return lines;
  const box = t.boxLabel(yahtzee.label);
  const wild = rows.filter((row) => row.wild).map(({ label }) => t.boxLabel(label));
  if (extraYahtzeeBonus) {
    lines.push(t.text(columns ? 'helpColumnYahtzeeBonus' : 'helpYahtzeeBonus', { box, points: extraYahtzeeBonus }));
  }
  if (joker !== 'none') {
    lines.push(t.text('helpJoker', { box, boxes: t.list(wild) || '–' }));
    if (columns) lines.push(t.text('helpColumnJoker'));
    lines.push(t.text(joker === 'forced' ? 'helpJokerForced' : 'helpJokerFree'));
  }
  return lines;
}

/** How to play, written from the rules in force, so that house rules explain themselves. */
function renderHelp({ t, config, game, switches }: Screen): TemplateResult {
  const { rules } = game.engine;
  const holds =
    rules.rolls > 2 || rules.saveRolls ? [t.text(switches.keepHolds ? 'helpHoldsKept' : 'helpHoldsFree')] : [];
  const saving = rules.saveRolls ? [t.text('helpSaveRolls')] : [];
  const lines = [
    t.text('helpRoll', { count: rules.rolls }),
    ...saving,
    ...holds,
    t.text('helpScore'),
    ...specialRules(t, rules),
  ];
  const has = (feature: Hideable): boolean => !config.hidden.has(feature);
  const more = [
    has('hint') && t.text('helpHint'),
    (has('hint') || has('undo')) && t.text('helpAssisted'),
    has('daily') && t.text('helpDaily'),
    !config.oneGame && t.text('helpPad'),
  ].filter((line) => line !== false);
  return html`${subheading(t.text(`rules:${rules.id}`))} ${lines.map((line) => paragraph(line))}
      <table class="boxes">
        <thead>
          <tr>
            ${(['helpBox', 'helpNeeds', 'helpScores'] as const).map((key) => html`<th scope="col" .textContent=${t.text(key)}></th>`)}
          </tr>
        </thead>
        <tbody>
          ${rowsOf(rules).map(
            ({ label, pattern, score }) =>
              html`<tr>
                <th scope="row" .textContent=${t.boxLabel(label)}></th>
                <td .textContent=${needs(t, pattern)}></td>
                <td .textContent=${typeof score === 'number' ? t.text('points', { count: score }) : t.text(`scores:${score}`)}></td>
              </tr>`,
          )}
        </tbody>
      </table>
      ${subheading(t.text('helpMore'))} ${more.map((line) => paragraph(line))}
      ${paragraph(t.text('helpKeys'), 'aside')}`;
}

const styles = css`
  /* Three columns would break long words, so a box's name gets a line of its own. */
  @container (width < 24em) {
    .boxes tr {
      display: grid;
      grid-template-columns: 3fr 2fr;
    }

    .page .boxes tr > :first-child {
      grid-column: 1 / -1;
      padding-bottom: 0;
      border: 0;
    }
  }
`;

/** The rules of the game in hand, and how the screen works. */
export class HelpPage extends PanelPage {
  static override styles = styles;

  protected override render(): TemplateResult {
    return renderHelp(this.screen);
  }
}

define('yahtzee-help-page', HelpPage);
