import { createHash } from 'node:crypto';
import { minify } from 'terser';
import { chunkFile, chunkFileName, classicFile, MAIN, moduleFile } from './cdn-loader.js';

const nameOf = (path) => path.replace(/\.js$/, '');

/** A chunk and every other that it needs, bar the entry, which is always there. */
function withDependencies(bundle, fileName, importers = []) {
  if (importers.includes(fileName))
    throw new Error(`Chunks import each other: ${[...importers, fileName].join(' > ')}`);
  const needed = bundle[fileName].imports.filter((other) => !bundle[other].isEntry);
  return [
    ...new Set([fileName, ...needed.flatMap((other) => withDependencies(bundle, other, [...importers, fileName]))]),
  ];
}

// How the bundler writes import() and import in CommonJS.
const LAZY_IMPORT = /Promise\.resolve\(\)\.then\(\(\) => require\("\.\/([^"]+)"\)\)/g;
const STATIC_IMPORT = /\brequire\("\.\/([^"]+)"\)/g;

/** Points a chunk's imports at the loader. */
function link(bundle, { code, fileName, imports }) {
  const quote = (path) => JSON.stringify(nameOf(path));
  return code
    .replace(LAZY_IMPORT, (_, path) => `__load(${withDependencies(bundle, path).map(quote)})`)
    .replace(STATIC_IMPORT, (_, path) => {
      if (!imports.includes(path))
        throw new Error(`${fileName} loads ${path} in a form that LAZY_IMPORT doesn't match.`);
      return `require(${quote(path)})`;
    });
}

/** Each Lit module repeats one licence notice with its own year. This gives it once. */
function licenceOf(code) {
  const years = new Set([...code.matchAll(/Copyright (\d+) Google LLC/g)].map(([, year]) => year));
  if (!years.size) return '';
  return `/*! @license Lit: Copyright ${[...years].sort().join(', ')} Google LLC. SPDX-License-Identifier: BSD-3-Clause */\n`;
}

/** ASCII reads the same in any page's encoding. */
async function squeeze(source, { module = false } = {}) {
  const { code } = await minify(source, { ecma: 2022, module, format: { comments: false, ascii_only: !module } });
  // Terser leaves the text of tagged templates alone, and Lit reads an escape there as the character.
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return licenceOf(source) + (module ? code : code.replace(/[\x80-\uffff]/g, escape));
}

/** A Vite plugin that builds `entry` as yahtzee.js and yahtzee.classic.js, with one set of lazy chunks for both. */
export const cdnBundle = (entry) => ({
  name: 'cdn-bundle',

  config: () => ({
    build: {
      minify: false,
      // CommonJS, because its modules can be wrapped in functions.
      lib: { entry, formats: ['cjs'] },
      rolldownOptions: {
        // Lets the entry keep the modules that it shares with lazy chunks, so that the first download is one file.
        preserveEntrySignatures: 'allow-extension',
        checks: { bundlerTimings: false },
        output: {
          entryFileNames: `${MAIN}.js`,
          // The size check knows the solver's chunks by this name.
          chunkFileNames: ({ moduleIds }) =>
            moduleIds.some((id) => id.includes('/src/solver/')) ? 'solver.js' : '[name].js',
          exports: 'named',
          esModule: false,
          strict: false,
          minifyInternalExports: true,
          generatedCode: { symbols: false },
          comments: { legal: true },
        },
      },
    },
  }),

  async generateBundle(_, bundle) {
    const main = bundle[`${MAIN}.js`];
    if (main.imports.length) this.error(`The first download must be one file, but it needs ${main.imports}.`);
    // The names that the bundler adds for the chunks' sake are minified, and no public name is so short.
    const exported = main.exports.filter((name) => name.length > 2);

    const linked = new Map(Object.values(bundle).map((chunk) => [nameOf(chunk.fileName), link(bundle, chunk)]));
    for (const fileName of Object.keys(bundle)) delete bundle[fileName];
    // The chunks fit only the entry that they were built with, so one hash names them all.
    const everything = [...linked].map(([name, code]) => chunkFile(name, code, '')).sort();
    const buildId = createHash('sha256').update(everything.join()).digest('hex').slice(0, 8);

    const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
    for (const [name, code] of linked) {
      if (name === MAIN) {
        emit('yahtzee.js', await squeeze(moduleFile(code, buildId, exported), { module: true }));
        emit('yahtzee.classic.js', await squeeze(classicFile(code, buildId, exported)));
      } else {
        emit(chunkFileName(name, buildId), await squeeze(chunkFile(name, code, buildId)));
      }
    }
  },
});
