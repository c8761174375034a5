// `npm run size`: prints what each file of the CDN build costs to download, and fails over budget.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './lib/project.js';

const BUDGETS = [
  { label: 'yahtzee.js', files: /^yahtzee\.js$/, limit: 52_000 },
  { label: 'yahtzee.classic.js', files: /^yahtzee\.classic\.js$/, limit: 52_000 },
  { label: 'the solver', files: /^solver/, limit: 15_000 },
];

const folder = process.argv[2] ?? join(root, 'dist/cdn');
const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
// zlib's default level, which is what most servers use.
const gzipped = (name: string) => gzipSync(readFileSync(join(folder, name))).length;
const report = (label: string, bytes: number, note: string) =>
  console.log(`${label.padEnd(32)}${String(bytes).padStart(6)} B gzip  ${note}`);

for (const { label, files, limit } of BUDGETS) {
  const bytes = names.filter((name) => files.test(name)).reduce((sum, name) => sum + gzipped(name), 0);
  const fault = bytes ? bytes > limit && `OVER by ${bytes - limit}` : 'MISSING';
  report(label, bytes, `limit ${limit}, ${fault || `${limit - bytes} to spare`}`);
  if (fault) process.exitCode = 1;
}
for (const name of names.filter((name) => !name.startsWith('yahtzee.')))
  report(name, gzipped(name), name.startsWith('embed') ? 'for an iframe' : 'lazy');
