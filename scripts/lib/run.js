import { spawnSync } from 'node:child_process';
import { isUpToDate } from '../build/cache.js';
import { root } from './project.js';

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a program in the checkout, on this terminal, and returns whether it succeeded.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function attempt(command, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options });
  if (error) console.error(`Could not start ${command}: ${error.message}`);
  return status === 0;
}

/**
 * As `attempt`, but a failure ends this process. The program has already said why.
 *
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 */
export function run(command, args, options) {
  if (!attempt(command, args, options)) process.exit(1);
}

/**
 * For set-up steps: leaves standard input and output to the program that follows, and still shows errors.
 *
 * @type {Options}
 */
export const quietly = { stdio: ['ignore', 'ignore', 'inherit'] };

/** Writes dist/. */
export const buildPackage = () => run('npm', ['run', '--silent', 'build'], quietly);

/** Writes server/dist/, unless it is up to date. */
export function buildServer() {
  if (!isUpToDate('server')) run(process.execPath, ['--import', 'tsx', 'scripts/build-server.ts'], quietly);
}

/** Writes server/widget/ from dist/, unless it is up to date. Without it the server has its API, and no game on its page. */
export function buildServerWidget() {
  if (!isUpToDate('server-widget'))
    run(process.execPath, ['--import', 'tsx', 'scripts/build-server-widget.ts'], quietly);
}
