// Builds the scripts for a plain page in two steps. The first splits the program into chunks, each a function. The
// second bundles each chunk with the code from src/cdn-loader/ that registers or starts it, and minifies the result.
import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import MagicString from 'magic-string';
import { build, type OutputChunk, type Plugin, type PreRenderedChunk } from 'rolldown';
import { root } from '../lib/project.js';
import { hashOf } from './cache.js';
import { groups } from './chunk-groups.ts';
import { STYLES_FIRST, stylesFirst } from './styles-first.ts';

const LOADER = 'src/cdn-loader';

/** Tells Chromium to compile the script off the main thread as it downloads, and not piece by piece before the first paint. */
const COMPILE_WHILE_LOADING = '//# allFunctionsCalledOnLoad';

/** A chunk is named after its module, or after the folder of an index file. The size check looks for `solver`. */
function chunkName({ name, facadeModuleId }: PreRenderedChunk): string {
  return name === 'index' && facadeModuleId ? basename(dirname(facadeModuleId)) : name;
}

/**
 * How all the chunks' files end. They are of use only with the entry that they were built with, so one hash does for
 * all, and the entry needn't list them. Each file gets some of the loader's code, so that counts too.
 */
function endingOf(chunks: OutputChunk[]): string {
  const hash = createHash('sha256').update(hashOf([LOADER]));
  for (const { code } of chunks) hash.update(code);
  return `-${hash.digest('hex').slice(0, 8)}.js`;
}

async function splitIntoChunks(entry: string, folder: string, plugins: Plugin[]): Promise<OutputChunk[]> {
  const { output } = await build({
    input: STYLES_FIRST,
    plugins: [...plugins, stylesFirst(entry)],
    write: false,
    platform: 'browser',
    transform: { target: 'es2022' },
    // Lets the entry keep the modules that it shares with lazy chunks, so that the first download is one file.
    preserveEntrySignatures: 'allow-extension',
    checks: { bundlerTimings: false },
    output: {
      dir: folder,
      // CommonJS, because its modules can be wrapped in functions.
      format: 'cjs',
      postBanner: 'export default function (exports, require) {',
      postFooter: '}',
      entryFileNames: 'main',
      chunkFileNames: chunkName,
      codeSplitting: { groups },
      exports: 'named',
      esModule: false,
      strict: false,
      minifyInternalExports: true,
      generatedCode: { symbols: false },
      sourcemap: 'hidden',
    },
  });
  return output.filter((file) => file.type === 'chunk');
}

/** The lazy chunks that a chunk imports, directly or through others. */
function dependenciesOf(chunk: OutputChunk, lazyChunks: OutputChunk[], importers: string[] = []): string[] {
  const path = [...importers, chunk.fileName];
  if (importers.includes(chunk.fileName)) throw new Error(`Chunks import each other: ${path.join(' > ')}`);
  const imported = lazyChunks.filter(({ fileName }) => chunk.imports.includes(fileName));
  return [...new Set(imported.flatMap((other) => [other.fileName, ...dependenciesOf(other, lazyChunks, path)]))];
}

/**
 * ASCII reads the same in any page's encoding. The minifier escapes other characters too, but not in tagged templates,
 * where Lit reads an escape as the character.
 */
const escapeNonASCII: Plugin = {
  name: 'escape-non-ascii',
  transform: {
    filter: { code: /[^\0-\x7f]/ },
    handler(code) {
      const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
      const escaped = new MagicString(code).replace(/[^\0-\x7f]/g, escape);
      return { code: escaped.toString(), map: escaped.generateMap({ hires: true }) };
    },
  },
};

/** Writes one file, whose entry is `code`. That code has the chunk's function as `factory`. */
async function writeFile(path: string, format: 'es' | 'iife', chunk: OutputChunk, code: string): Promise<void> {
  // The chunk's source map gives paths from this folder.
  const chunkId = join(dirname(path), `unminified-${chunk.fileName}.js`);
  const entryId = '\0entry';
  const modules = new Map([
    [entryId, { code: `import factory from ${JSON.stringify(chunkId)};\n${code}` }],
    [chunkId, { code: chunk.code, map: chunk.map }],
  ]);
  const inMemory: Plugin = {
    name: 'in-memory',
    resolveId: (id) => (modules.has(id) ? id : null),
    load: (id) => modules.get(id),
  };
  const asciiOnly = format === 'iife';
  await build({
    input: entryId,
    plugins: [inMemory, asciiOnly && escapeNonASCII],
    transform: { target: 'es2022' },
    checks: { bundlerTimings: false },
    output: {
      file: path,
      format,
      strict: asciiOnly,
      postBanner: chunk.isEntry ? COMPILE_WHILE_LOADING : undefined,
      minify: { compress: { target: 'es2022' }, mangle: true, codegen: { removeWhitespace: true, asciiOnly } },
      comments: { legal: true, annotation: false, jsdoc: false },
      sourcemap: true,
    },
  });
}

const importFromLoader = (name: string, file: string) =>
  `import { ${name} } from ${JSON.stringify(join(root, LOADER, file))};`;

/** Builds `entry` into `folder` as yahtzee.js and yahtzee.classic.js, with one set of lazy chunks for both. */
export async function buildCDN(entry: string, folder: string, plugins: Plugin[] = []): Promise<void> {
  const chunks = await splitIntoChunks(entry, folder, plugins);
  const main = chunks.find(({ isEntry }) => isEntry)!;
  const lazyChunks = chunks.filter((chunk) => chunk !== main);
  if (main.imports.length) throw new Error(`The first download must be one file, but it needs ${main.imports}.`);

  const dependencies = lazyChunks
    .map((chunk) => [chunk.fileName, dependenciesOf(chunk, lazyChunks)] as const)
    .filter(([, others]) => others.length);
  const ending = endingOf(chunks);
  const program = `{ ending: '${ending}', factory, dependencies: ${JSON.stringify(Object.fromEntries(dependencies))} }`;
  // The names that the bundler adds for the chunks' sake are minified, and no public name is so short.
  const names = main.exports.filter((name) => name.length > 2).join(', ');

  const module = `${importFromLoader('startModule', 'module.ts')}
    export const { ${names} } = startModule(${program});`;
  const classic = `${importFromLoader('startClassic', 'classic.ts')}
    const { ${names} } = startClassic(${program});
    globalThis.Yahtzee = { ${names} };`;
  const lazy = ({ fileName }: OutputChunk) => `${importFromLoader('register', 'registry.ts')}
    register('${fileName}${ending}', factory);`;

  await Promise.all([
    writeFile(join(folder, 'yahtzee.js'), 'es', main, module),
    writeFile(join(folder, 'yahtzee.classic.js'), 'iife', main, classic),
    ...lazyChunks.map((chunk) => writeFile(join(folder, chunk.fileName + ending), 'iife', chunk, lazy(chunk))),
  ]);
}
