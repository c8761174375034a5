// `npm run bench -- [--runs 11] [--games 10000] [--only part,part] [baseline command]`
// docs/solver.md explains the solver's figures, and docs/development.md the start-up time.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { bundle } from './bench/bundle.js';
import { reportChromium } from './bench/chromium.js';
import { reportEstimate } from './bench/estimate.js';
import { readOptions, type BenchOptions } from './bench/options.js';
import { reportOpponents, reportRank } from './bench/play.js';
import { reportSolve } from './bench/solve.js';
import { reportStartup } from './bench/startup.js';
import { buildKernel } from './lib/kernel.js';

const PARTS: Record<string, (options: BenchOptions) => void | Promise<void>> = {
  solve: reportSolve,
  estimate: reportEstimate,
  rank: reportRank,
  chromium: reportChromium,
  opponents: reportOpponents,
  startup: reportStartup,
};

const folder = await mkdtemp(join(tmpdir(), 'yahtzee-bench-'));
try {
  const { parts, ...options } = readOptions(Object.keys(PARTS));
  if (parts.some((part) => part !== 'startup')) {
    buildKernel();
    await bundle(folder);
  }
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const part of parts) await PARTS[part]({ ...options, folder });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await rm(folder, { recursive: true });
}
