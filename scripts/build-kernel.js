// Compiles the solver's WebAssembly kernel and bundles its Worker, both into src/solver/exact/kernel.generated.ts.
import asc from 'assemblyscript/asc';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const solver = (path) => fileURLToPath(new URL(`../src/solver/exact/${path}`, import.meta.url));

async function compileKernel() {
  let binary;
  const flags = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--lowMemoryUnused', '--use', 'abort='];
  const { error, stderr } = await asc.main(
    ['kernel.ts', '--baseDir', solver('assembly'), '--outFile', 'kernel.wasm', ...flags],
    { writeFile: (_, contents) => void (binary = contents) },
  );
  if (error) throw new Error(`The kernel does not compile.\n${stderr}`);
  return binary;
}

async function bundleWorker() {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: solver('worker.ts'), formats: ['iife'], name: 'worker' },
      rolldownOptions: { output: { minify: true } },
    },
  });
  return output[0].code.trim();
}

const [binary, worker] = await Promise.all([compileKernel(), bundleWorker()]);
// Hex compresses better than base64, which hides the unrolled loops' repeats from gzip.
await writeFile(
  solver('kernel.generated.ts'),
  `// Written by scripts/build-kernel.js. Do not edit.
export const kernelHex: string = ${JSON.stringify(Buffer.from(binary).toString('hex'))};
export const workerSource: string = ${JSON.stringify(worker)};
`,
);
