// `npm run build:kernel`: compiles the solver's WebAssembly kernels and bundles its Workers, each into a generated
// module. It does nothing if those modules are up to date.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { hashOf, isUpToDate, recordRun } from './build/cache.js';
import { root } from './lib/project.js';

const SOLVERS = ['src/solver/exact', 'src/solver/estimate'];

async function compileKernel(folder: string): Promise<Uint8Array> {
  // The compiler takes a second or more to load.
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='];
  const { error, stderr } = await main(
    ['kernel.ts', '--baseDir', join(root, folder), '--outFile', 'kernel.wasm', ...flags],
    { writeFile: (_, contents) => void (binary = contents as Uint8Array) },
  );
  if (error || !binary) throw new Error(`The kernel in ${folder} does not compile.\n${stderr}`);
  return binary;
}

/** A Worker's code, and the files that went into it. */
async function bundleWorker(folder: string): Promise<{ code: string; sources: string[] }> {
  const sources: string[] = [];
  const listSources: Plugin = { name: 'list-sources', moduleParsed: ({ id }) => void sources.push(relative(root, id)) };
  const { output } = await build({
    input: join(root, folder, 'worker.ts'),
    plugins: [listSources],
    write: false,
    transform: { target: 'es2022' },
    checks: { bundlerTimings: false },
    output: { format: 'iife', strict: true, minify: true, comments: false },
  });
  return { code: output[0].code.trim(), sources };
}

/** Writes a module that exports one string, and gives its path. */
function generate(path: string, name: string, text: string): string {
  const code = `export const ${name}: string = ${JSON.stringify(text)};`;
  writeFileSync(join(root, path), `// Written by scripts/build-kernel.ts. Do not edit.\n${code}\n`);
  return path;
}

if (!isUpToDate('kernel')) {
  const workers = await Promise.all(SOLVERS.map(bundleWorker));
  const sources = workers.flatMap((worker) => worker.sources);
  const assemblies = SOLVERS.map((folder) => `${folder}/assembly`);
  const inputs = [...sources, ...assemblies, 'scripts/build-kernel.ts', 'tsconfig.json', 'package-lock.json'];
  const inputHash = hashOf(inputs);
  const outputs: string[] = [];
  for (const [index, folder] of SOLVERS.entries()) {
    // Hex compresses better than base64, which hides the unrolled loops' repeats from gzip.
    const hex = Buffer.from(await compileKernel(assemblies[index])).toString('hex');
    outputs.push(generate(`${folder}/kernel.generated.ts`, 'kernelHex', hex));
    outputs.push(generate(`${folder}/worker.generated.ts`, 'workerSource', workers[index].code));
  }
  recordRun('kernel', { inputs, inputHash, outputs });
}
