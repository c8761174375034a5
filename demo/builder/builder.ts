// The theme builder: one design, from which come the preview, the warnings, the code and the page's address.
import { render } from 'lit';
import 'yahtzee-elements';
import '../common/copy-buttons.js';
import { findElement } from '../common/dom.js';
import { showQuery } from './address-bar.js';
import { cssOf, htmlOf, iframeOf, lostInIframe } from './code.js';
import { controls } from './controls.js';
import { moments, type Design } from './design.js';
import { queryOf, readQuery } from './link.js';
import { Preview } from './preview.js';
import { measureSamples, whenSamplesShowHints, type SingleScheme } from './samples.js';
import { setUpTabs } from './tabs.js';
import { themePicker, themes } from './themes.js';

const byId = (id: string): HTMLElement => findElement(`#${id}`, HTMLElement);
const style = document.head.appendChild(document.createElement('style'));
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const preferredScheme = (): SingleScheme => (prefersDark.matches ? 'dark' : 'light');

const linked = readQuery(location.search, preferredScheme());
let { design } = linked;
/** Why the game has refused an attribute's present value, by the attribute's name. */
const refusals = new Map<string, string>();

const preview = new Preview(byId('stage'), (name, message) => {
  refusals.set(name, message);
  update();
});

function change(changes: Partial<Design>): void {
  const before = design;
  design = { ...design, ...changes };
  for (const name of refusals.keys()) {
    if (design.attributes.get(name) !== before.attributes.get(name)) refusals.delete(name);
  }
  showQuery(queryOf(design));
  // Choosing the same moment again starts it afresh.
  if (changes.moment) preview.restart(design);
  else preview.update(design);
  update();
}

function update(): void {
  const css = cssOf(design);
  style.textContent = themes[design.theme].css + css;
  byId('stage').style.colorScheme = design.scheme;

  // A value that the game refuses stays out of the code.
  const attributes = new Map([...design.attributes].filter(([name]) => !refusals.has(name)));
  byId('html').textContent = htmlOf({ ...design, attributes });
  byId('css').textContent = css;
  byId('iframe').textContent = iframeOf({ ...design, attributes });
  const lost = lostInIframe(design);
  byId('iframe-warning').hidden = !lost.length;
  byId('iframe-warning').textContent = `The iframe leaves out these changes of yours: ${lost.join(', ')}.`;

  const measured = measureSamples(design.scheme, preferredScheme());
  render(controls({ design, measured, refusals, change }), byId('controls'));
}

// The owner's changes stay, so that arrowing through the themes loses no work.
render(
  themePicker(design.theme, (theme) => change({ theme })),
  byId('themes'),
);
for (const moment of moments) {
  findElement(`#moments [value="${moment}"]`, HTMLButtonElement).addEventListener('click', () => change({ moment }));
}
const phoneCheckbox = findElement('#phone', HTMLInputElement);
phoneCheckbox.checked = design.phoneWidth;
phoneCheckbox.addEventListener('change', () => change({ phoneWidth: phoneCheckbox.checked }));
setUpTabs(byId('code-tabs'));
prefersDark.addEventListener('change', update);

if (linked.unreadable.length) {
  const warning = byId('link-warning');
  warning.textContent = `This link is damaged, so these fields have their usual values: ${linked.unreadable.join(', ')}.`;
  warning.hidden = false;
}

preview.restart(design);
update();
void whenSamplesShowHints().then(update);
