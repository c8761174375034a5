// The builder's form.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Design } from './design.js';
import {
  attributeFields,
  checkboxFields,
  colourFields,
  hideableFeatures,
  MAX_TEXT_LENGTH,
  schemes,
  sizeFields,
  suggestedFonts,
  type AttributeField,
  type ColourField,
  type PropertyField,
  type SelectField,
  type SizeField,
  type TextField,
} from './fields.js';
import { isCssWideKeyword } from './font.js';
import type { Measurements } from './samples.js';

/** What the form shows, and how it asks for a change. */
export interface Form {
  design: Design;
  measured: Measurements;
  /** Why the game refused a field's value, by the attribute's name. */
  refusals: ReadonlyMap<string, string>;
  change(changes: Partial<Design>): void;
}

type EventFrom<Target> = Event & { currentTarget: Target };
type FieldEvent = EventFrom<HTMLInputElement | HTMLSelectElement>;

/** A copy of the map with this key set, or removed if there is no value. */
function withEntry<Value>(map: Map<string, Value>, key: string, value?: Value): Map<string, Value> {
  const copy = new Map(map);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

function setAttribute({ design, change }: Form, name: string, value: string | boolean): void {
  change({ attributes: withEntry(design.attributes, name, value || undefined) });
}

/** It keeps its place while there is nothing to reset, and hands focus to its field as it goes. */
function resetButton({ label }: PropertyField, isSet: boolean, reset: () => void): TemplateResult {
  const press = ({ currentTarget }: EventFrom<HTMLButtonElement>): void => {
    currentTarget.parentElement?.querySelector('input')?.focus();
    reset();
  };
  return html`<button type="button" class="reset" aria-label="Reset ${label}" title="Reset" ?disabled=${!isSet} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 5v5h5M5.5 10a7 7 0 1 1 0 5" /></svg>
  </button>`;
}

function colourPicker({ design, measured, change }: Form, field: ColourField): TemplateResult {
  const { property, label } = field;
  const set = (colour?: string): void => change({ colours: withEntry(design.colours, property, colour) });
  return html`<div class="colour">
    <label>
      <input
        type="color"
        name=${property}
        .value=${live(design.colours.get(property) ?? measured.colours.get(property))}
        @input=${({ currentTarget }: FieldEvent) => set(currentTarget.value)}
      />
      ${label}
    </label>
    ${resetButton(field, design.colours.has(property), set)}
  </div>`;
}

function sizeSlider({ design, measured, change }: Form, field: SizeField): TemplateResult {
  const { property, label, unit, min, max, step } = field;
  const value = measured.sizes.get(property);
  const set = (size?: number): void => change({ sizes: withEntry(design.sizes, property, size) });
  return html`<div class="size">
    <label for=${property}>${label}</label>
    <input
      type="range"
      id=${property}
      min=${min}
      max=${max}
      step=${step}
      aria-valuetext="${value}${unit}"
      .value=${live(`${value}`)}
      @input=${({ currentTarget }: FieldEvent) => set(Number(currentTarget.value))}
    />
    <span class="aside" aria-hidden="true">${value}${unit}</span>
    ${resetButton(field, design.sizes.has(property), set)}
  </div>`;
}

function select<Value extends string>(
  { name, label }: AttributeField,
  options: [value: Value, label: string][],
  selected: string,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ currentTarget }: EventFrom<HTMLSelectElement>): void =>
    choose(options[currentTarget.selectedIndex][0]);
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <select id=${name} autocomplete="off" @change=${onChange}>
      ${options.map(([value, text]) => html`<option value=${value} ?selected=${value === selected}>${text}</option>`)}
    </select>
  </div>`;
}

function attributeInput(form: Form, field: TextField | SelectField): TemplateResult {
  const { name, label } = field;
  const value = `${form.design.attributes.get(name) ?? ''}`;
  if ('options' in field) return select(field, field.options, value, (chosen) => setAttribute(form, name, chosen));

  const error = form.refusals.get(name);
  return html`<div class="field">
    <label for=${name}>${label}</label>
    <input
      type="text"
      id=${name}
      placeholder=${field.placeholder ?? nothing}
      autocomplete="off"
      spellcheck="false"
      maxlength=${MAX_TEXT_LENGTH}
      aria-invalid=${!!error}
      aria-describedby="${name}-note"
      .value=${live(value)}
      @input=${({ currentTarget }: FieldEvent) => setAttribute(form, name, currentTarget.value)}
    />
    <p id="${name}-note" class="aside ${error ? 'warning' : ''}" aria-live="polite">${error || field.note}</p>
  </div>`;
}

function attributeCheckbox(form: Form, { name, label }: AttributeField): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(form.design.attributes.has(name))}
      @change=${({ currentTarget }: EventFrom<HTMLInputElement>) => setAttribute(form, name, currentTarget.checked)}
    />
    ${label}
  </label>`;
}

function hideCheckboxes(form: Form): TemplateResult {
  const hidden = `${form.design.attributes.get('hide') ?? ''}`.split(' ');
  const set = (changed: string, isHidden: boolean): void => {
    const words = hideableFeatures.map(([word]) => word);
    setAttribute(form, 'hide', words.filter((word) => (word === changed ? isHidden : hidden.includes(word))).join(' '));
  };
  return html`<div class="pairs" role="group" aria-labelledby="hide-title">
    ${hideableFeatures.map(
      ([word, label]) =>
        html`<label class="check">
          <input
            type="checkbox"
            .checked=${live(hidden.includes(word))}
            @change=${({ currentTarget }: EventFrom<HTMLInputElement>) => set(word, currentTarget.checked)}
          />
          ${label}
        </label>`,
    )}
  </div>`;
}

const KEYWORD_NOTE =
  'This keyword applies to --yahtzee-font-family, not to your page’s font. To use that font, type its name or its var().';

function fontInput({ design, change }: Form): TemplateResult {
  return html`<div class="field">
    <label for="font">Font</label>
    <input
      type="text"
      id="font"
      list="fonts"
      placeholder="The theme’s own"
      autocomplete="off"
      spellcheck="false"
      maxlength=${MAX_TEXT_LENGTH}
      aria-describedby="font-note"
      .value=${live(design.font)}
      @input=${({ currentTarget }: FieldEvent) => change({ font: currentTarget.value })}
    />
    <datalist id="fonts">${suggestedFonts.map((font) => html`<option value=${font}></option>`)}</datalist>
    <p id="font-note" class="aside" aria-live="polite">${isCssWideKeyword(design.font) ? KEYWORD_NOTE : ''}</p>
  </div>`;
}

function contrastReport({ design, measured: { problems } }: Form): TemplateResult {
  const count = problems.length;
  // Rounded down, so that 4.49 doesn't read as enough.
  const rows = problems.map(
    ({ name, scheme, ratio, requiredRatio, colour, background }) =>
      html`<li>
        <span class="sample" aria-hidden="true" style="--text: ${colour}; background: ${background}"></span>
        <span>
          <b>${name}</b>${design.scheme === scheme ? '' : `, when ${scheme}`}:
          ${(Math.floor(ratio * 10) / 10).toFixed(1)} to 1; needs ${requiredRatio}
        </span>
      </li>`,
  );
  return html`<div id="contrast" class=${count ? 'poor' : 'good'}>
    <p role="status">${count ? `Poor contrast in ${count} ${count > 1 ? 'places' : 'place'}` : 'Text, pips and hints have enough contrast'}</p>
    ${count ? html`<ul>${rows}</ul>` : nothing}
  </div>`;
}

export const controls = (form: Form): TemplateResult =>
  html`<section class="sheet stack" aria-labelledby="colours-title">
      <h2 id="colours-title">Colours</h2>
      ${select({ name: 'scheme', label: 'Scheme' }, schemes, form.design.scheme, (scheme) => form.change({ scheme }))}
      <div class="pairs">${colourFields.map((field) => colourPicker(form, field))}</div>
      ${contrastReport(form)}
    </section>

    <section class="sheet stack" aria-labelledby="shape-title">
      <h2 id="shape-title">Type and shape</h2>
      ${fontInput(form)} ${sizeFields.map((field) => sizeSlider(form, field))}
      <p class="aside">Dice shrink to fit their row, whatever their size.</p>
    </section>

    <section class="sheet stack" aria-labelledby="game-title">
      <h2 id="game-title">The game</h2>
      ${attributeFields.map((field) => attributeInput(form, field))}
      <div>${checkboxFields.map((field) => attributeCheckbox(form, field))}</div>
    </section>

    <section class="sheet stack">
      <h2 id="hide-title">Leave out</h2>
      ${hideCheckboxes(form)}
    </section>`;
