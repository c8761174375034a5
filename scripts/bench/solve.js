import { execFileSync, execSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { median, printTable } from './report.js';

const COLD = fileURLToPath(new URL('cold.js', import.meta.url));

/** In milliseconds: the CPU time that the command prints as `cpu_s <seconds>`, or else the time that it takes. */
function timeBaseline(command, rules) {
  const start = performance.now();
  const output = execSync(`${command} ${rules}`, { encoding: 'utf8' });
  const elapsed = performance.now() - start;
  const seconds = /cpu_s\s+([\d.]+)/.exec(output)?.[1];
  return seconds ? seconds * 1000 : elapsed;
}

export function reportSolve({ folder, runs, baseline }) {
  const solver = pathToFileURL(join(folder, 'solver.js')).href;
  const samples = { official: [], yatzy: [] };
  for (let run = 0; run < runs; run++) {
    for (const [rules, list] of Object.entries(samples)) {
      const base = baseline ? timeBaseline(baseline, rules) : NaN;
      // On Linux a child inherits its parent's peak memory, so it is started by a small process and not by this one.
      const launch = `child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })`;
      const sample = JSON.parse(execFileSync(process.execPath, ['-e', launch, COLD, solver, rules]));
      list.push({ ...sample, base, ratio: sample.cpu / base });
    }
  }
  const columns = [
    ['expected', 'expectedScore', 4],
    ['CPU ms', 'cpu', 0],
    ['wall ms', 'wall', 0],
    ['peak MB', 'memory', 1],
    ...(baseline
      ? [
          ['baseline ms', 'base', 0],
          ['CPU / baseline', 'ratio', 2],
        ]
      : []),
  ];
  printTable(`Cold solve in Node, medians of ${runs} interleaved runs`, [
    ['rules', ...columns.map(([head]) => head)],
    ...Object.entries(samples).map(([rules, list]) => [
      rules,
      ...columns.map(([, key, digits]) => median(list.map((sample) => sample[key])).toFixed(digits)),
    ]),
  ]);
}
