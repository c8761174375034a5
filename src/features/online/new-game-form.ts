import { html, type TemplateResult } from 'lit';
import { offeredRules, rulesField } from '../../elements/panel/rules-field.js';
import { labelled, paragraph, select } from '../../elements/panel/templates.js';
import type { Pace } from '../../online/protocol.js';
import { rulesToJSON } from '../../rules/resolve.js';
import type { RulesInput } from '../../rules/types.js';
import { NameForm } from './name-form.js';
import { paceWords } from './words.js';

const PACES: readonly Pace[] = ['slow', 'live'];

/** A page on which the rules and the pace of a new game are chosen. */
export class NewGameForm extends NameForm {
  static override properties = { chosenPace: { state: true } } as typeof NameForm.properties;

  declare protected chosenPace?: Pace;

  protected get pace(): Pace {
    return this.chosenPace ?? 'slow';
  }

  protected get rules(): RulesInput {
    return rulesToJSON(offeredRules(this.screen));
  }

  protected renderChoices(): TemplateResult {
    const { t } = this.screen;
    const paces = PACES.map((value) => [value, t.text(`online:${value}`)] as const);
    const field = select(t.text('online:pace'), paces, this.pace, (value) => (this.chosenPace = value));
    return html`${rulesField(this.screen)}
      <div class="group">${labelled(t.text('online:pace'), field)}${paragraph(paceWords(t, this.pace), 'aside note')}</div>`;
  }
}
