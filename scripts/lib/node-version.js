import { readJSON } from './project.js';

/**
 * Whether a version such as `22.11.0` is in a range such as `^20.19.0 || >=24.0.0`. It reads only those two forms,
 * since it has to work before the semver package can be installed.
 *
 * @param {string} version
 * @param {string} range
 */
export function isInRange(version, range) {
  return range.split(' || ').some((alternative) => {
    const [, operator, lowest] = /^(\^|>=)(\d+\.\d+\.\d+)$/.exec(alternative) ?? [];
    if (!operator) throw new Error(`Write "${alternative}" in the form ^1.2.3 or >=1.2.3.`);
    const isRecentEnough = version.localeCompare(lowest, 'en', { numeric: true }) >= 0;
    return isRecentEnough && (operator === '>=' || parseInt(version) === parseInt(lowest));
  });
}

/** Ends this process unless the development tools work on this Node. Before 10.9, npm itself ignores `devEngines`. */
export function requireSupportedNode() {
  const range = readJSON('package.json').devEngines.runtime.version;
  if (isInRange(process.versions.node, range)) return;
  console.error(
    `The development tools need Node ${range}, and this is ${process.version}. Please switch to one of those.`,
  );
  process.exit(1);
}
