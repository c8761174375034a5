import { deep } from './support.js';

export const box = (element) => element.getBoundingClientRect();

/** Whether the element is wholly on screen, with nothing over its middle. */
export function isInView(element) {
  const { x, top, bottom, width } = box(element);
  const hit = element.getRootNode().elementFromPoint(x + width / 2, (top + bottom) / 2);
  return top > -1 && bottom < innerHeight + 1 && element.contains(hit);
}

/** How much of some text its clipping ancestors let through: `all`, `some` or `none`. */
function shownOf(element, text) {
  let shown = 'all';
  for (let frame = element; frame; frame = frame.parentElement) {
    if (getComputedStyle(frame).overflowX === 'visible') continue;
    const { left, right, bottom, width } = box(frame);
    if (width <= 1 || text.top + text.height / 2 > bottom) return 'none';
    if (text.left < left - 1 || text.right > right + 1) shown = 'some';
  }
  return shown;
}

function rangeOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
}

const textsIn = (root) =>
  deep(root, 'span, b, th, h2').filter(
    (element) => element.firstChild instanceof Text && !element.children.length && element.firstChild.data.trim(),
  );

/** The pieces of text under an element that can be seen. */
export const seenIn = (root) =>
  textsIn(root)
    .filter((element) => box(element).width && shownOf(element, box(rangeOf(element.firstChild))) !== 'none')
    .map((element) => element.textContent);

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  // A line of glyphs is taller than its ink.
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Math.min(a.height, b.height) / 2;

/** Describes any text that is cut short, broken inside a word, outside its button or cell, or over other text. */
export function garbled(game) {
  const faults = [];
  const seen = [];
  for (const element of textsIn(game)) {
    const node = element.firstChild;
    const range = rangeOf(node);
    const text = box(range);
    const shown = text.width ? shownOf(element, text) : 'none';
    if (shown === 'none') continue;
    if (shown === 'some') faults.push(`"${node.data}" is cut short`);
    const place = box(element.closest('button, th, td, p') ?? game);
    if (text.left < place.left - 1 || text.right > place.right + 1) faults.push(`"${node.data}" spills`);
    const lines = [...range.getClientRects()];
    // Japanese may break anywhere, and any language after a hyphen.
    const words = lines.length > 1 ? node.data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}\d]+/gu) : [];
    for (const { 0: word, index } of words) {
      const tops = [...rangeOf(node, index, index + word.length).getClientRects()].map(({ top }) => top);
      if (new Set(tops).size > 1) faults.push(`"${word}" is broken`);
    }
    // A long card's rows are meant to pass under its column heads.
    const rivals = element.closest('tbody') ? seen.filter(({ isHead }) => !isHead) : seen;
    const under = rivals.find((other) => lines.some((line) => overlap(line, other.line)));
    if (under) faults.push(`"${node.data}" lies over "${under.words}"`);
    seen.push(...lines.map((line) => ({ line, words: node.data, isHead: !!element.closest('thead') })));
  }
  return faults;
}
