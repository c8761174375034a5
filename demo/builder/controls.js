// The form. `view` has the design, what was measured from it, and the functions that change it.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { fontList } from './code.js';
import { colours, fonts, schemes, sizes, switches, valued } from './fields.js';

/** It keeps its place while there is nothing to reset, and hands focus to its field as it goes. */
function reset({ design, setProperty }, { property, label }) {
  const press = ({ currentTarget }) => {
    currentTarget.parentElement.querySelector('input').focus();
    setProperty(property, '');
  };
  return html`<button type="button" class="reset" aria-label="Reset ${label}" title="Reset" ?disabled=${!design.properties[property]} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M5 5v5h5M5.5 10a7 7 0 1 1 0 5" /></svg>
  </button>`;
}

function colour(view, field) {
  const { property, label } = field;
  return html`<div class="colour">
    <label>
      <input
        type="color"
        name=${property}
        .value=${live(view.design.properties[property] ?? view.rendered[property])}
        @input=${({ target }) => view.setProperty(property, target.value)}
      />
      ${label}
    </label>
    ${reset(view, field)}
  </div>`;
}

function size(view, field) {
  const { property, label, unit, min, max, step } = field;
  const value = view.rendered[property];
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
      @input=${({ target }) => view.setProperty(property, target.value + unit)}
    />
    <span class="aside" aria-hidden="true">${value}${unit}</span>
    ${reset(view, field)}
  </div>`;
}

function attribute(view, { name, label, options, placeholder, note = '' }) {
  const change = ({ target }) => view.setAttribute(name, target.value);
  const refusal = name === 'players' ? view.refusal : '';
  // The default leads, though JavaScript puts keys that are numbers first.
  const values = Object.keys(options ?? {}).sort((a, b) => !b - !a);
  return html`<div class="field">
    <label for=${name}>${label}</label>
    ${
      options
        ? html`<select id=${name} @change=${change}>
            ${values.map((value) => html`<option value=${value}>${options[value]}</option>`)}
          </select>`
        : html`<input
              type="text"
              id=${name}
              placeholder=${placeholder ?? nothing}
              autocomplete="off"
              spellcheck="false"
              aria-invalid=${!!refusal}
              aria-describedby="${name}-note"
              @input=${change}
            />
            <p id="${name}-note" class="aside ${refusal ? 'warning' : ''}" aria-live="polite">${refusal || note}</p>`
    }
  </div>`;
}

function verdict({ design, problems }) {
  const count = problems.length;
  // Rounded down, so that 4.49 doesn't read as enough.
  const row = ({ name, scheme, ratio, least, colour, background }) =>
    html`<li>
      <span class="sample" aria-hidden="true" style="--text: ${colour}; background: ${background}"></span>
      <span>
        <b>${name}</b>${design.scheme === scheme ? '' : `, when ${scheme}`}:
        ${(Math.floor(ratio * 10) / 10).toFixed(1)} to 1; needs ${least}
      </span>
    </li>`;
  return html`<div id="contrast" class=${count ? 'poor' : 'good'}>
    <p role="status">${count ? `Poor contrast in ${count} ${count > 1 ? 'places' : 'place'}` : 'Text, pips and hints have enough contrast'}</p>
    ${count ? html`<ul>${problems.map(row)}</ul>` : nothing}
  </div>`;
}

export const controls = (view) =>
  html`<section class="sheet stack" aria-labelledby="colours-title">
      <h2 id="colours-title">Colours</h2>
      <div class="field">
        <label for="scheme">Scheme</label>
        <select id="scheme" @change=${({ target }) => view.setScheme(target.value)}>
          ${Object.entries(schemes).map(
            ([value, label]) =>
              html`<option value=${value} ?selected=${value === view.design.scheme}>${label}</option>`,
          )}
        </select>
      </div>
      <div class="pairs">${colours.map((field) => colour(view, field))}</div>
      ${verdict(view)}
    </section>

    <section class="sheet stack" aria-labelledby="shape-title">
      <h2 id="shape-title">Type and shape</h2>
      <div class="field">
        <label for="font">Font</label>
        <input
          type="text"
          id="font"
          list="fonts"
          placeholder="The theme’s own"
          autocomplete="off"
          spellcheck="false"
          @input=${({ target }) => view.setProperty('--yahtzee-font-family', fontList(target.value))}
        />
        <datalist id="fonts">${fonts.map((font) => html`<option value=${font}></option>`)}</datalist>
      </div>
      ${sizes.map((field) => size(view, field))}
      <p class="aside">Dice shrink to fit their row, whatever their size.</p>
    </section>

    <section class="sheet stack" aria-labelledby="game-title">
      <h2 id="game-title">The game</h2>
      ${valued.map((field) => attribute(view, field))}
      <div>
        ${Object.entries(switches).map(
          ([name, label]) =>
            html`<label class="check">
              <input type="checkbox" @change=${({ target }) => view.setAttribute(name, target.checked)} /> ${label}
            </label>`,
        )}
      </div>
    </section>`;
