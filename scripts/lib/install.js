import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { requireSupportedNode } from './node-version.js';
import { readJSON, root } from './project.js';
import { quietly, run } from './run.js';

/**
 * @typedef {object} LockedPackage
 * @property {string} version
 * @property {boolean} [optional]
 * @property {boolean} [link]
 * @property {Record<string, string>} [optionalDependencies]
 * @property {string[]} [os]
 * @property {string[]} [cpu]
 */

/**
 * The paths of the packages in a folder's lock file that aren't installed, or that lack their native code.
 *
 * Tools such as Vite keep their native code in optional packages, one for each platform. On a Node that those don't
 * support, npm leaves them out without a word, and the tool then fails on any Node.
 *
 * @param {string} folder
 */
export function brokenPackages(folder) {
  /** @type {Record<string, LockedPackage>} */
  const locked = readJSON(join(folder, 'package-lock.json')).packages;

  /** @param {string} path */
  function isInstalled(path) {
    const manifest = join(folder, path, 'package.json');
    // The link to a workspace has no version of its own.
    return existsSync(manifest) && (locked[path].link || readJSON(manifest).version === locked[path].version);
  }

  /** @param {string} path */
  function lacksNativeCode(path) {
    const builds = Object.keys(locked[path].optionalDependencies ?? {})
      .map((name) => lockedPathOf(name, path))
      .filter((build) => locked[build]?.os?.includes(process.platform) && locked[build].cpu?.includes(process.arch));
    // Linux has one build for each C library, and npm picks between them.
    return builds.length > 0 && !builds.some(isInstalled);
  }

  /**
   * Where a package finds its dependency: in the nearest node_modules that has it.
   *
   * @param {string} name
   * @param {string} from
   * @returns {string}
   */
  function lockedPathOf(name, from) {
    const path = `${from && `${from}/`}node_modules/${name}`;
    if (path in locked || !from) return path;
    return lockedPathOf(name, from.slice(0, Math.max(from.lastIndexOf('/node_modules/'), 0)));
  }

  const required = Object.keys(locked).filter((path) => path && !locked[path].optional);
  return required.filter((path) => !isInstalled(path) || lacksNativeCode(path));
}

/** Installs the locked packages, unless they are all there already. It needs nothing but Node and npm. */
export function installMissing() {
  requireSupportedNode();
  if (!brokenPackages(root).length) return;

  console.error('Installing the development packages...');
  // No package here needs an install script, and the caller builds only what it needs.
  const flags = [
    '--include=dev',
    '--include=optional',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  run('npm', ['ci', ...flags], quietly);
}
