import { spawnSync } from 'node:child_process';
import { root } from './project.js';

/** Runs a program in the checkout, on this terminal, and returns whether it succeeded. */
export function attempt(command, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', shell, ...options });
  if (error) console.error(`Could not start ${command}: ${error.message}`);
  return status === 0;
}

/** As `attempt`, but a failure ends this process. The program has already said why. */
export function run(command, args, options) {
  if (!attempt(command, args, options)) process.exit(1);
}

/** For set-up steps: leaves standard input and output to the program that follows, and still shows errors. */
export const quietly = { stdio: ['ignore', 'ignore', 'inherit'] };
