import { parseSync, Visitor } from 'vite';
import { minifyCSS } from './minify-css.js';
import { minifyHTML } from './minify-html.js';

const MINIFIERS = new Map([
  ['css', minifyCSS],
  ['html', minifyHTML],
  ['svg', minifyHTML],
]);

// Stands for each ${...}, so that a minifier sees a whole template. It is a private-use character.
const HOLE = '\uE000';

const escape = (text) => text.replace(/[\\`]|\$\{/g, '\\$&');

/** The module's code with the text of its css``, html`` and svg`` templates minified. */
export function minifyTemplatesIn(code, fileName) {
  const edits = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { quasis } }) {
      const minify = MINIFIERS.get(tag.name);
      if (!minify) return;
      const pieces = minify(quasis.map(({ value }) => value.cooked).join(HOLE)).split(HOLE);
      if (pieces.length !== quasis.length) throw new Error(`${fileName}: a CSS comment holds a \${...}. Take it out.`);
      quasis.forEach(({ start, end, tail }, index) => {
        // In a TypeScript tree, a piece's range takes in its delimiters.
        edits.push({ start: start + 1, end: end - (tail ? 1 : 2), text: escape(pieces[index]) });
      });
    },
  }).visit(parseSync(fileName, code, { lang: 'ts' }).program);

  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), code);
}

/** A Vite plugin that minifies the Lit templates of the source, which JavaScript minifiers take for mere strings. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  enforce: 'pre',
  transform: { filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ }, handler: minifyTemplatesIn },
});
