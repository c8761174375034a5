// The code that the CDN build wraps around the bundler's chunks, as text.
//
// Native chunks would import the entry by its file name, so `yahtzee.js?v=2` or a renamed file would run it a second
// time; a classic script couldn't use them; and a browser remembers an import that failed. So each chunk is a function
// that the file puts in a registry, which works as a script and as a module alike. The registry is per build and per
// page, so the same build loaded from two URLs runs once.

/** The entry's name in the registry. */
export const MAIN = 'main';

const registry = (buildId) => `(globalThis[Symbol.for('yahtzee-${buildId}')] ??= {})`;

const factory = (code) => `(exports, require, __load) => {\n${code}\nreturn exports;\n}`;

export const chunkFileName = (name, buildId) => `${name}-${buildId}.js`;

export const chunkFile = (name, code, buildId) => `'use strict';${registry(buildId)}['${name}'] ??= ${factory(code)};`;

// __load(name, ...its dependencies) stands where the source has import(). After a failure the URLs get a new query,
// which is what makes a browser try again. A factory keeps its own exports, as `$`.
const loader = (code, buildId, base, fetchChunk) => `
  const chunks = ${registry(buildId)};
  let failures = 0;
  const require = (name) => (chunks[name].$ ??= chunks[name]({}, require, load));
  const fetchChunk = ${fetchChunk};
  const load = (...names) =>
    Promise.all(
      names.map(
        async (name) =>
          chunks[name] || fetchChunk(new URL(\`${chunkFileName('${name}', buildId)}\${failures ? '?' + failures : ''}\`, ${base}).href),
      ),
    )
      .then(() => require(names[0]))
      .catch((error) => {
        failures++;
        throw error;
      });
  chunks.${MAIN} ??= ${factory(code)};`;

export const moduleFile = (code, buildId, exported) => `
  ${loader(code, buildId, 'import.meta.url', '(url) => import(url)')}
  export const { ${exported} } = require('${MAIN}');`;

// A script tag works from file:// and from an origin that sends no CORS headers, but Trusted Types forbid it, and
// report the attempt. import() is the reverse, so it goes first where it is sure to work.
const FETCH_FROM_CLASSIC = `(url) =>
  new Promise((resolve, reject) => {
    try {
      if (/^http/.test(url) && url.startsWith(origin + '/')) return resolve(import(url));
      const tag = document.createElement('script');
      tag.src = url;
      tag.nonce = script.nonce;
      tag.onload = resolve;
      tag.onerror = () => reject(Error('Failed to fetch ' + url));
      document.head.appendChild(tag).remove();
    } catch {
      resolve(import(url));
    }
  })`;

export const classicFile = (code, buildId, exported) => `(() => {
  'use strict';
  const script = document.currentScript;
  ${loader(code, buildId, 'script.src', FETCH_FROM_CLASSIC)}
  const { ${exported} } = require('${MAIN}');
  globalThis.Yahtzee = { ${exported} };
})();`;
