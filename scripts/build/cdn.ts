// Builds the scripts for a plain page in two steps. The first splits the program into chunks, each a function. The
// second bundles each chunk with the code from src/cdn-loader/ that registers or starts it, and minifies the result.
import { basename, dirname, join } from 'node:path';
import MagicString from 'magic-string';
import { build, type CodeSplittingGroup, type OutputChunk, type Plugin, type PreRenderedChunk } from 'rolldown';
import { root } from '../lib/project.js';
import { hashOf } from './cache.js';

const LOADER = 'src/cdn-loader';

/** Tells Chromium to compile the script off the main thread as it downloads, and not piece by piece before the first paint. */
const COMPILE_WHILE_LOADING = '//# allFunctionsCalledOnLoad';

/** A chunk is named after its module, or after the folder of an index file. The size check looks for `solver`. */
function chunkName({ name, facadeModuleId }: PreRenderedChunk): string {
  return name === 'index' && facadeModuleId ? basename(dirname(facadeModuleId)) : name;
}

/** What several features use goes in one chunk. Left to itself, the bundler makes a dozen of a few hundred bytes each. */
const groups: CodeSplittingGroup[] = [
  { name: 'main', tags: ['$initial'] },
  { name: 'shared', minShareCount: 2, test: (id) => !/[\\/]solver[\\/]/.test(id) },
];

/** Each file ends up with some of the loader's code, so a change there must rename the chunks that browsers have cached. */
const hashLoaderToo: Plugin = { name: 'hash-loader-too', augmentChunkHash: () => hashOf([LOADER]) };

async function splitIntoChunks(entry: string, folder: string, plugins: Plugin[]): Promise<OutputChunk[]> {
  const { output } = await build({
    input: entry,
    plugins: [...plugins, hashLoaderToo],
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
      entryFileNames: 'main-[hash].js',
      chunkFileNames: (chunk) => `${chunkName(chunk)}-[hash].js`,
      hashCharacters: 'hex',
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
  const chunkId = join(dirname(path), `unminified-${chunk.fileName}`);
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
  const program = `{ fileName: '${main.fileName}', factory, dependencies: ${JSON.stringify(Object.fromEntries(dependencies))} }`;
  // The names that the bundler adds for the chunks' sake are minified, and no public name is so short.
  const names = main.exports.filter((name) => name.length > 2).join(', ');

  const module = `${importFromLoader('startModule', 'module.ts')}
    export const { ${names} } = startModule(${program});`;
  const classic = `${importFromLoader('startClassic', 'classic.ts')}
    const { ${names} } = startClassic(${program});
    globalThis.Yahtzee = { ${names} };`;
  const lazy = ({ fileName }: OutputChunk) => `${importFromLoader('register', 'registry.ts')}
    register('${fileName}', factory);`;

  await Promise.all([
    writeFile(join(folder, 'yahtzee.js'), 'es', main, module),
    writeFile(join(folder, 'yahtzee.classic.js'), 'iife', main, classic),
    ...lazyChunks.map((chunk) => writeFile(join(folder, chunk.fileName), 'iife', chunk, lazy(chunk))),
  ]);
}
