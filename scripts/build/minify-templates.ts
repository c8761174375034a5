import minifyHTMLLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';
import type { Plugin, TransformResult } from 'rolldown';

/** The defaults suit a whole page. With these, a template draws the same as its source, which the tests run on. */
const minifyOptions = {
  // A space beside an element shows whenever a style sheet makes that element inline.
  conservativeCollapse: true,
  // In SVG, <path /> is closed and <path> is not.
  keepClosingSlash: true,
  // An empty attribute can have a meaning, as lang="" does.
  removeEmptyAttributes: false,
  decodeEntities: false,
  // The default, Lightning CSS, rewrites declarations: it folds `rotate` and `translate` into `transform`, and drops
  // fallbacks. This takes out only comments and white space.
  minifyCSS: (css: string) =>
    transformSync(css, { loader: 'css', minifyWhitespace: true, charset: 'utf8' }).code.trim(),
};

/** The plugin's stand-in for a `${...}` can cost a declaration its semicolon, so CSS with one is left as it is. */
const shouldMinifyCSS = ({ tag, parts }: { tag?: string; parts: unknown[] }) => tag === 'css' && parts.length === 1;

/** A plugin that minifies the Lit templates of the source, which JavaScript minifiers take for mere strings. */
export function minifyTemplates(): Plugin {
  const { name, transform } = minifyHTMLLiterals({ failOnError: true, options: { minifyOptions, shouldMinifyCSS } });
  // Its types are Rollup's, whose plugins Rolldown runs.
  const handler = transform as unknown as (code: string, id: string) => Promise<TransformResult>;
  // The filter spares it from parsing the files that have no template.
  return { name, transform: { filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ }, handler } };
}
