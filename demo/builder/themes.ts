import { html, type TemplateResult } from 'lit';
import arcade from 'yahtzee-elements/themes/arcade.css?raw';
import notebook from 'yahtzee-elements/themes/notebook.css?raw';
import pop from 'yahtzee-elements/themes/pop.css?raw';
import salon from 'yahtzee-elements/themes/salon.css?raw';

interface Theme {
  label: string;
  note: string;
  css: string;
}

/** The starting points, by file name. The default look has no file. */
export const themes: Record<string, Theme> = {
  '': { label: 'Default', note: 'Felt and ivory', css: '' },
  notebook: { label: 'Notebook', note: 'Ballpoint or chalk', css: notebook },
  arcade: { label: 'Arcade', note: 'Neon and pixels', css: arcade },
  salon: { label: 'Salon', note: 'Ruby and gilt', css: salon },
  pop: { label: 'Pop', note: 'A comic strip', css: pop },
};

const SWATCH_CSS = `
  yahtzee-die { --yahtzee-die-size: 2.4em; flex: 1; display: grid; padding: 0.9em 0.3em; }
  yahtzee-die {
    background: linear-gradient(var(--yahtzee-tray-background, #0f463f) 0 0) var(--yahtzee-background, transparent);
  }
  yahtzee-die:first-of-type { justify-content: end; }
`;

/** Two real dice, in a shadow root so that each swatch has a theme of its own. */
function swatchOf(css: string): HTMLElement {
  const swatch = Object.assign(document.createElement('span'), { className: 'swatch', inert: true });
  const root = swatch.attachShadow({ mode: 'open' });
  root.innerHTML = '<yahtzee-die value="5"></yahtzee-die><yahtzee-die value="3" held></yahtzee-die>';
  root.append(Object.assign(document.createElement('style'), { textContent: css + SWATCH_CSS }));
  return swatch;
}

export const themePicker = (chosen: string, choose: (theme: string) => void): TemplateResult =>
  html`<legend class="unseen">Start from</legend>
    ${Object.entries(themes).map(
      ([name, { label, note, css }]) =>
        html`<label class="theme">
          ${swatchOf(css)}
          <input type="radio" name="theme" autocomplete="off" value=${name} ?checked=${name === chosen} @change=${() => choose(name)} />
          <span><b>${label}</b> <span class="aside">${note}</span></span>
        </label>`,
    )}`;
