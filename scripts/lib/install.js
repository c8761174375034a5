import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { readJSON, root } from './project.js';
import { quietly, run } from './run.js';

/** Installs the locked packages, unless they are all there already. It needs nothing but Node and npm. */
export function installMissing() {
  const isMissing = ([path, { version, optional }]) => {
    const manifest = join(root, path, 'package.json');
    return path && !optional && !(existsSync(manifest) && readJSON(manifest).version === version);
  };
  if (!Object.entries(readJSON('package-lock.json').packages).some(isMissing)) return;

  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19) || major === 21 || (major === 22 && minor < 12)) {
    console.error(`Vite needs Node 20.19, or 22.12 or later, and this is ${process.version}. Please update Node.`);
    process.exit(1);
  }
  console.error('Installing the development packages...');
  // No package here needs an install script, and the caller builds only what it needs.
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  run('npm', ['ci', ...flags], quietly);
}
