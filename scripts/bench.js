// `npm run bench -- [--runs 11] [--games 10000] [--only solve,rank,size,chromium,opponents] [baseline command]`
// docs/solver.md says what each figure means.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle, reportSize } from './bench/bundle.js';
import { reportChromium } from './bench/chromium.js';
import { reportOpponents, reportRank } from './bench/play.js';
import { reportSolve } from './bench/solve.js';
import { buildKernel } from './lib/kernel.js';

const PARTS = {
  solve: reportSolve,
  rank: reportRank,
  size: reportSize,
  chromium: reportChromium,
  opponents: reportOpponents,
};

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      runs: { type: 'string', default: '11' },
      games: { type: 'string', default: '10000' },
      only: { type: 'string', default: Object.keys(PARTS).join() },
      baseline: { type: 'string' },
    },
  });
  const count = (name) => {
    if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
    throw new Error(`--${name} must be a whole number from 1, not "${values[name]}".`);
  };
  const parts = values.only.split(',');
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown !== undefined) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}, not "${unknown}".`);
  return { parts, runs: count('runs'), games: count('games'), baseline: values.baseline ?? positionals.join(' ') };
}

const folder = await mkdtemp(join(tmpdir(), 'yahtzee-bench-'));
try {
  const options = readOptions();
  buildKernel();
  await bundle(folder);
  console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.versions.node}`);
  for (const part of options.parts) await PARTS[part]({ ...options, folder });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await rm(folder, { recursive: true });
}
