// `npm run build:kernel`: compiles the solver's WebAssembly kernel and bundles its Worker, both into one generated
// module. It does nothing if that module is up to date.
import { writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { hashOf, isUpToDate, recordRun } from './build/cache.js';
import { root } from './lib/project.js';

const ASSEMBLY = 'src/solver/exact/assembly';
const WORKER = 'src/solver/exact/worker.ts';
const OUTPUT = 'src/solver/exact/kernel.generated.ts';

async function compileKernel(): Promise<Uint8Array> {
  // The compiler takes a second or more to load.
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array | undefined;
  const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--lowMemoryUnused', '--use', 'abort='];
  const { error, stderr } = await main(
    ['kernel.ts', '--baseDir', join(root, ASSEMBLY), '--outFile', 'kernel.wasm', ...flags],
    { writeFile: (_, contents) => void (binary = contents as Uint8Array) },
  );
  if (error || !binary) throw new Error(`The kernel does not compile.\n${stderr}`);
  return binary;
}

/** The Worker's code, and the files that went into it. */
async function bundleWorker(): Promise<{ code: string; sources: string[] }> {
  const sources: string[] = [];
  const listSources: Plugin = { name: 'list-sources', moduleParsed: ({ id }) => void sources.push(relative(root, id)) };
  const { output } = await build({
    input: join(root, WORKER),
    plugins: [listSources],
    write: false,
    transform: { target: 'es2022' },
    checks: { bundlerTimings: false },
    output: { format: 'iife', strict: true, minify: true, comments: false },
  });
  return { code: output[0].code.trim(), sources };
}

if (!isUpToDate('kernel')) {
  const worker = await bundleWorker();
  const inputs = [...worker.sources, ASSEMBLY, 'scripts/build-kernel.ts', 'tsconfig.json', 'package-lock.json'];
  const inputHash = hashOf(inputs);
  // Hex compresses better than base64, which hides the unrolled loops' repeats from gzip.
  const hex = Buffer.from(await compileKernel()).toString('hex');
  writeFileSync(
    join(root, OUTPUT),
    `// Written by scripts/build-kernel.ts. Do not edit.
export const kernelHex: string = ${JSON.stringify(hex)};
export const workerSource: string = ${JSON.stringify(worker.code)};
`,
  );
  recordRun('kernel', { inputs, inputHash, outputs: [OUTPUT] });
}
