import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout's folder. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string} path */
export const readText = (path) => readFileSync(resolve(root, path), 'utf8');

/** @param {string} path */
export const readJSON = (path) => JSON.parse(readText(path));

/**
 * Every file under a folder of the checkout, as sorted paths from its top, leaving out installed packages.
 *
 * @param {string} folder
 * @returns {string[]}
 */
export function filesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`))
    .sort();
}
