// These run in the page that holds a snippet, so they use nothing from outside themselves. Each returns its faults.

/** Checks that each of our tags is defined and drawn, and has no attribute that it would ignore. */
export async function checkMarkup(elements) {
  const faults = [];
  const native = /^(class|data-.*|aria-.*|role|tabindex|part|slot)$/;
  for (const element of document.querySelectorAll('*')) {
    const { localName } = element;
    if (!localName.startsWith('yahtzee-')) continue;
    await element.updateComplete;
    if (!element.shadowRoot?.querySelector('*')) faults.push(`<${localName}> draws nothing.`);
    const known = elements.find(({ tagName }) => tagName === localName)?.attributes.map(({ name }) => name) ?? [];
    for (const name of element.getAttributeNames()) {
      if (known.includes(name) || native.test(name) || name in HTMLElement.prototype) continue;
      faults.push(`<${localName}> has no attribute ${name}.`);
    }
  }
  return faults;
}

/** Checks that the browser keeps every rule and declaration, and that each of our names exists. */
export function checkCSS({ css, parts, properties }) {
  const faults = [];
  const bare = css.replace(/\/\*[^]*?\*\//g, '');
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(bare);
  const count = ({ cssRules = [] }) =>
    [...cssRules].reduce((sum, rule) => sum + count(rule) + (rule.cssText.includes('{') ? 1 : 0), 0);
  if (!count(sheet) || count(sheet) !== bare.split('{').length - 1) faults.push('The browser drops a rule.');

  for (const [, name, value] of bare.matchAll(/(?<=[{;]\s*)([\w-]+)\s*:([^{};]+)(?=[;}])/g)) {
    if (!CSS.supports(name, value.replace('!important', ''))) faults.push(`The browser drops ${name}:${value}.`);
  }
  for (const name of bare.match(/--yahtzee-[\w-]+/g) ?? []) {
    if (!properties.includes(name)) faults.push(`There is no custom property ${name}.`);
  }
  for (const name of (bare.match(/(?<=::part\()[^)]+/g) ?? []).flatMap((names) => names.trim().split(/\s+/))) {
    if (!parts.includes(name)) faults.push(`There is no part ${name}.`);
  }
  return faults;
}

/** Plays each game to its end through its engine, so that the snippet's listeners run. */
export async function finishGames() {
  for (const game of document.querySelectorAll('yahtzee-game')) {
    const { engine } = game;
    while (engine.state.status !== 'over') {
      if (engine.state.dice[0] === null) engine.roll();
      if (engine.state.rollsLeft) engine.hold(0);
      engine.score(Object.keys(engine.state.options)[0]);
      await game.updateComplete;
    }
  }
  await new Promise((resolve) => setTimeout(resolve));
}
