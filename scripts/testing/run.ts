// Builds what the chosen tests need, runs them, and prints the tally. docs/development.md lists the arguments.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromiumPath } from '../lib/chromium.js';
import { buildKernel } from '../lib/kernel.js';
import { attempt, buildPackage, buildServer, buildServerWidget } from '../lib/run.js';
import { isSlow, selectTests, usesBuild } from './select.js';
import { addToTally, describeCounts, readTally, type Counts } from './tally.js';

const WEB_TEST_RUNNER = 'node_modules/@web/test-runner/dist/bin.js';
const NODE_TEST_RUNNER = 'scripts/testing/run-in-node.ts';

/** Runs each runner in turn, and counts their tests. A runner that breaks before any test fails counts as one. */
function runAndCount(commands: string[][], settings: NodeJS.ProcessEnv): Counts {
  const folder = mkdtempSync(join(tmpdir(), 'yahtzee-tally-'));
  const tally = join(folder, 'tally');
  writeFileSync(tally, '');
  const env = { ...process.env, ...settings, TEST_TALLY: tally };
  const broken = commands.filter((args) => !attempt(process.execPath, ['--import', 'tsx', ...args], { env }));
  const counts = readTally(tally);
  rmSync(folder, { recursive: true });
  return { ...counts, failed: Math.max(counts.failed, broken.length) };
}

function main(): void {
  const { values: flags, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      all: { type: 'boolean' },
      browser: { type: 'string', default: 'chromium' },
      'no-build': { type: 'boolean' },
      rest: { type: 'boolean' },
      slow: { type: 'boolean' },
      source: { type: 'boolean' },
      watch: { type: 'boolean' },
    },
  });
  const files = selectTests(positionals, flags);
  const inBrowser = files.filter((file) => file.endsWith('.ts'));
  const inNode = files.filter((file) => file.endsWith('.js'));
  if (flags.watch && inNode.length) throw new Error(`--watch takes only .test.ts files, not ${inNode[0]}.`);

  const fromSource = flags.source || flags.watch;
  const settings: NodeJS.ProcessEnv = { BROWSERS: flags.browser, FROM_SOURCE: fromSource ? 'yes' : '' };
  // Found now, so that tests which run side by side don't each install it.
  if (inNode.length || flags.browser.includes('chromium')) chromiumPath();

  const needsBuild = inNode.length || inBrowser.some((file) => usesBuild(file, fromSource));
  if (needsBuild && !flags['no-build']) buildPackage();
  else buildKernel();
  // Built now, so that tests which run side by side don't each build it.
  if (inNode.length) buildServer();
  if (inNode.some((file) => file.startsWith('test/site/') || isSlow(file))) buildServerWidget();

  const commands = [];
  if (inBrowser.length) commands.push([WEB_TEST_RUNNER, ...inBrowser, ...(flags.watch ? ['--watch'] : [])]);
  if (inNode.length) commands.push([NODE_TEST_RUNNER, ...inNode]);

  const counts = runAndCount(commands, settings);
  addToTally(counts);
  console.log(describeCounts(counts));
  process.exitCode = counts.failed ? 1 : 0;
}

try {
  main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
