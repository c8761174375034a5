import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { root } from '../../scripts/lib/project.js';

/** A new folder outside the checkout, where nothing of the checkout's can be resolved by accident. */
export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'yahtzee-'));

/** Runs a program and returns its output. A failure throws, with all that the program printed. */
export function exec(cwd, command, ...args) {
  // `npm test` puts the checkout's tools on the PATH and its own settings in the environment.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST)/.test(name),
    ),
  );
  env.PATH = env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter);
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`, { cause: error });
  return stdout;
}

export const npm = (cwd, ...args) => exec(cwd, 'npm', '--no-audit', '--no-fund', '--prefer-offline', ...args);

/** Packs the checkout, or what the flags choose, into this folder, and returns the tarball's path. */
export function pack(folder, ...flags) {
  const [{ filename }] = JSON.parse(npm(root, 'pack', '--json', '--pack-destination', folder, ...flags));
  return join(folder, filename);
}
