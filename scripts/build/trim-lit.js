import { fileURLToPath } from 'node:url';

const PLAIN_CSS_TAG = fileURLToPath(new URL('plain-css-tag.js', import.meta.url));

/** By Lit's file, the code that these elements never run: decorator support, polyfill hooks and style handling. */
const CUTS = {
  'reactive-element.js': [
    /Symbol\.metadata\?\?=.*?new WeakMap;/,
    /const \w=this\[Symbol\.metadata\];if\(null!==\w\)\{.*?\}/,
    /this\.elementStyles=this\.finalizeStyles\(this\.styles\)(?=\})/,
    /static finalizeStyles\(.*?return \w\}/,
    /createRenderRoot\(\)\{const.*?\}/,
    /,\w\?\.\(\{ReactiveElement:\w\}\),\(\w\.reactiveElementVersions.*?\.push\(.*?\)/,
    /,\w=\w\.reactiveElementPolyfillSupport/,
  ],
  'lit-element.js': [
    /createRenderRoot\(\)\{const.*?\}/,
    /,\w\.litElementHydrateSupport.*?;.*?;.*?(?=;)/,
    /\(\w\.litElementVersions.*?;/,
  ],
  'lit-html.js': [/,\w=\w\.litHtmlPolyfillSupport;.*?\.push\(.*?\)/],
};

/** A Vite plugin that leaves unused parts of Lit out of the CDN build. A cut that no longer fits fails the build. */
export const trimLit = () => ({
  name: 'trim-lit',
  enforce: 'pre',
  resolveId: (id) => (id.endsWith('/css-tag.js') ? PLAIN_CSS_TAG : null),
  transform(code, id) {
    const cuts = id.includes('/node_modules/') && CUTS[id.split('/').at(-1)];
    if (!cuts) return null;
    return cuts.reduce((rest, cut) => {
      if (!cut.test(rest)) throw new Error(`Lit has changed: ${id} has no ${cut}. Mend the cut, or drop it.`);
      return rest.replace(cut, '');
    }, code);
  },
});
