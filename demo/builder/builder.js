// The theme builder: one design, from which come the preview, the warnings and the code.
import { render } from 'lit';
import 'yahtzee-elements';
import '../common/copy.js';
import { cssOf, htmlOf } from './code.js';
import { poorContrast } from './contrast.js';
import { controls } from './controls.js';
import { colours, sizes } from './fields.js';
import { Preview } from './preview.js';
import { hinted, renderedColours, specimens } from './specimen.js';
import { themePicker, themes } from './themes.js';

const byId = (id) => document.getElementById(id);
const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const visitorScheme = () => (prefersDark.matches ? 'dark' : 'light');

const design = { theme: '', scheme: visitorScheme(), properties: {}, attributes: {} };
let refusal = '';
const preview = new Preview(byId('stage'), (message) => {
  refusal = message;
  // Players that the game refuses stay out of the code.
  delete design.attributes.players;
  update();
});
const style = document.head.appendChild(document.createElement('style'));

function put(record, name, value) {
  if (value) record[name] = value;
  else delete record[name];
}

const actions = {
  setScheme(scheme) {
    design.scheme = scheme;
    update();
  },
  setProperty(property, value) {
    put(design.properties, property, value);
    update();
  },
  setAttribute(name, value) {
    if (name === 'players') refusal = '';
    put(design.attributes, name, value);
    preview.set(name, value);
    update();
  },
};

function measure() {
  const inUse = design.scheme.split(' ');
  const shown = inUse[1] ? visitorScheme() : inUse[0];
  const rendered = renderedColours(shown, colours);
  const computed = getComputedStyle(specimens[shown][0]);
  for (const { property, initial } of sizes) {
    rendered[property] = parseFloat(computed.getPropertyValue(property) || initial);
  }
  const problems = inUse.flatMap((scheme) => poorContrast(specimens[scheme]).map((found) => ({ ...found, scheme })));
  return { rendered, problems };
}

function update() {
  const css = cssOf(design);
  style.textContent = themes[design.theme].css + css;
  byId('stage').style.colorScheme = design.scheme;
  byId('css').textContent = css;
  byId('html').textContent = htmlOf(design);
  render(controls({ design, refusal, ...measure(), ...actions }), byId('controls'));
}

// The owner's changes stay, so that arrowing through the themes loses no work.
render(
  themePicker((theme) => {
    design.theme = theme;
    update();
  }),
  byId('themes'),
);
for (const button of byId('moments').children) button.addEventListener('click', () => preview.show(button.value));
prefersDark.addEventListener('change', update);

update();
hinted().then(update);
