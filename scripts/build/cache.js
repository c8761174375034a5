// Lets a build step be skipped. It is JavaScript because scripts import it before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, root } from '../lib/project.js';

/** @param {string} step */
const recordOf = (step) => join(root, '.cache/build', `${step}.json`);

/**
 * A hash of the names and contents of these files, and of all the files in these folders.
 * @param {string[]} paths From the top of the checkout.
 */
export function hashOf(paths) {
  const hash = createHash('sha256');
  for (const path of paths.filter((path) => existsSync(join(root, path)))) {
    for (const file of statSync(join(root, path)).isDirectory() ? filesUnder(path) : [path]) {
      hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
    }
  }
  return hash.digest('hex');
}

/**
 * Whether the step has run, and none of the files that it read or wrote has changed since.
 * @param {string} step
 */
export function isUpToDate(step) {
  try {
    const { inputs, inputHash, outputs, outputHash } = JSON.parse(readFileSync(recordOf(step), 'utf8'));
    return hashOf(inputs) === inputHash && hashOf(outputs) === outputHash;
  } catch {
    return false;
  }
}

/**
 * Records that the step has run. Take `inputHash` before the step, so that an edit made while it runs is noticed.
 * @param {string} step
 * @param {{ inputs: string[], inputHash: string, outputs: string[] }} files
 */
export function recordRun(step, files) {
  mkdirSync(dirname(recordOf(step)), { recursive: true });
  writeFileSync(recordOf(step), JSON.stringify({ ...files, outputHash: hashOf(files.outputs) }));
}
