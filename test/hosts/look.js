// Whether a game looks right: the same as on a plain page, and with nothing clipped or spilling out.
import assert from 'node:assert/strict';
import { playSome } from './play.js';

const STYLES = `display visibility opacity color background-color border-top-color border-top-width box-shadow
  border-top-left-radius font-family font-size font-style font-weight font-variant-caps line-height letter-spacing
  word-spacing text-transform text-align text-indent text-shadow white-space word-break direction`.split(/\s+/);

/** Runs in the page. Each drawn element's own text, its box relative to the frame, and its styles. */
async function survey(game, names) {
  const inside = (root) =>
    [...root.querySelectorAll(':not([aria-live] *)')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? inside(element.shadowRoot) : []),
    ]);
  game.shadowRoot.activeElement?.blur();
  const elements = inside(game.shadowRoot).filter((element) => element.checkVisibility({ visibilityProperty: true }));
  for (const element of elements) element.getAnimations().forEach((animation) => animation.finish());
  const frame = game.shadowRoot.querySelector('[part=base]').getBoundingClientRect();
  // As text, which crosses to Node many times faster than objects do.
  return JSON.stringify(
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const style = getComputedStyle(element);
      return {
        name: `${element.localName} ${element.getAttribute('part') ?? element.getAttribute('class') ?? ''}`,
        box: [x - frame.x, y - frame.y, width, height],
        text: element.children.length ? '' : element.textContent,
        ...Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)])),
      };
    }),
  );
}

async function lookOf(game) {
  // Off the boxes, which light up under the pointer.
  await game.page().mouse.move(0, 0);
  return JSON.parse(await game.evaluate(survey, STYLES));
}

/** Runs in the page. Describes whatever is cut off or lies outside its place. */
function spills(game) {
  const faults = [];
  const { scrollWidth, clientWidth } = game.ownerDocument.scrollingElement;
  if (scrollWidth > clientWidth) faults.push(`the page scrolls sideways by ${scrollWidth - clientWidth} px`);
  const across = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
  const frame = game.shadowRoot.querySelector('[part=base]').getBoundingClientRect();
  if (across(frame, (game.parentElement ?? game).getBoundingClientRect()))
    faults.push('the game is wider than its place');

  const visit = (element) => {
    const box = element.getBoundingClientRect();
    const { display, clipPath, textOverflow } = getComputedStyle(element);
    if (display === 'contents') return [...element.children].forEach(visit);
    // The next best moves are clipped away for screen readers, or end in an ellipsis.
    if (element.matches('.others') && (clipPath !== 'none' || textOverflow === 'ellipsis')) return;
    // What has no height, and the live region, are for screen readers alone.
    if (!box.height || element.ariaLive || element.matches('yahtzee-celebration')) return;
    if (!element.checkVisibility({ visibilityProperty: true })) return;
    const name = `<${element.localName}> "${element.textContent.trim().slice(0, 30)}"`;
    const scrolls = element.closest('[part=panel]');
    if (across(box, frame) || (!scrolls && box.bottom > frame.bottom + 1)) faults.push(`${name} leaves the frame`);
    if (!element.children.length && element.textContent.trim()) {
      const range = element.ownerDocument.createRange();
      range.selectNodeContents(element);
      const text = range.getBoundingClientRect();
      const place = (element.closest('button, th, td, p, label') ?? element).getBoundingClientRect();
      // A line of glyphs is a little taller than its line box.
      const slack = parseFloat(getComputedStyle(element).fontSize) / 4;
      const tall = text.top < place.top - slack || text.bottom > place.bottom + slack;
      if (across(text, box) || across(text, place) || tall) faults.push(`${name} is cut off or spills`);
    }
    [...(element.shadowRoot ?? element).children].forEach(visit);
  };
  visit(game);
  return faults;
}

export const assertFits = async (game) => assert.deepEqual(await game.evaluate(spills), []);

/**
 * Returns a check that a game, after `playSome()`, fits and looks as one of its width does on the plain page at `url`.
 * `fontSize` is the size of text that the game should have taken from its page; a box may be `slack` pixels off.
 */
export function lookChecker(browser, url) {
  let reference;
  async function openPlain() {
    const page = await browser.newPage({ viewport: { width: 1800, height: 1600 } });
    await page.goto(url);
    await playSome(page.locator('yahtzee-game'));
    return page.locator('yahtzee-game');
  }

  return async (game, { fontSize = 16, slack = 0.5 } = {}) => {
    const plain = await (reference ??= openPlain());
    const actual = await lookOf(game);
    const width = actual[0].box[2];
    await plain.evaluate(({ style }, css) => (style.cssText = css), `width:${width}px;font-size:${fontSize}px`);
    const expected = await lookOf(plain);

    const names = (look) => look.map(({ name }) => name);
    assert.deepEqual(names(actual), names(expected));
    const differences = actual.flatMap((element, index) => {
      const other = expected[index];
      const differs = (key) =>
        key === 'box'
          ? element.box.some((edge, at) => Math.abs(edge - other.box[at]) > slack)
          : element[key] !== other[key];
      return Object.keys(element)
        .filter(differs)
        .map((key) => `${element.name}: ${key} is ${element[key]}, not ${other[key]}`);
    });
    assert.deepEqual(differences.slice(0, 6), []);
    await assertFits(game);
  };
}
