// The theme builder: one design, from which come the preview, the warnings and the code.
import { render } from 'lit';
import 'yahtzee-elements';
import '../common/copy-buttons.js';
import { findElement } from '../common/dom.js';
import { cssOf, htmlOf } from './code.js';
import { controls } from './controls.js';
import { blankDesign, type Design } from './design.js';
import { moments, Preview } from './preview.js';
import { measureSamples, whenSamplesShowHints, type SingleScheme } from './samples.js';
import { themePicker, themes } from './themes.js';

const byId = (id: string): HTMLElement => findElement(`#${id}`, HTMLElement);
const style = document.head.appendChild(document.createElement('style'));
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const preferredScheme = (): SingleScheme => (prefersDark.matches ? 'dark' : 'light');

let design = blankDesign(preferredScheme());
let playersError = '';

const preview = new Preview(byId('stage'), (message) => {
  playersError = message;
  update();
});

function change(changes: Partial<Design>): void {
  const before = design;
  design = { ...design, ...changes };
  if (design.attributes.get('players') !== before.attributes.get('players')) playersError = '';
  preview.setAttributes(design.attributes);
  update();
}

function update(): void {
  const css = cssOf(design);
  style.textContent = themes[design.theme].css + css;
  byId('stage').style.colorScheme = design.scheme;

  // Players that the game refuses stay out of the code.
  const attributes = new Map(design.attributes);
  if (playersError) attributes.delete('players');
  byId('html').textContent = htmlOf({ ...design, attributes });
  byId('css').textContent = css;

  const measured = measureSamples(design.scheme, preferredScheme());
  render(controls({ design, measured, playersError, change }), byId('controls'));
}

// The owner's changes stay, so that arrowing through the themes loses no work.
render(
  themePicker(design.theme, (theme) => change({ theme })),
  byId('themes'),
);
for (const moment of moments) {
  findElement(`#moments [value="${moment}"]`, HTMLButtonElement).addEventListener('click', () => preview.show(moment));
}
prefersDark.addEventListener('change', update);

update();
void whenSamplesShowHints().then(update);
