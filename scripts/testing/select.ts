// Which test files a command line asks for.
import { relative, resolve, sep } from 'node:path';
import { filesUnder, root } from '../lib/project.js';

/** A plain `npm test` leaves these to `--all` and `--rest`, and so to CI, because they are slow and rarely break. */
const ONLY_WITH_ALL = [
  'test/demo',
  'test/docs',
  'test/hosts',
  'test/long-use',
  'test/node',
  'test/package',
  'test/tooling',
  'test/elements/layout-widths.test.ts',
  'test/i18n/fit.test.ts',
  'test/online/crossing.test.js',
  'test/online/devices.test.js',
  'test/online/distrust.test.js',
  'test/online/engines.test.ts',
  'test/online/list.test.js',
  'test/online/lobby.test.js',
  'test/online/members.test.js',
  'test/online/notifications.test.js',
  'test/online/league-try.test.js',
  'test/online/league.test.js',
  'test/online/pace.test.js',
  'test/online/pages.test.js',
  'test/online/player.test.js',
  'test/online/reactions.test.js',
  'test/online/recovery.test.js',
  'test/online/released.test.js',
  'test/online/return.test.js',
  'test/online/tunnel.test.js',
  'test/online/turn-alert.test.js',
  'test/server/command.test.js',
  'test/server/database.test.js',
  'test/server/limits.test.js',
  'test/server/league.test.js',
  'test/server/league-tables.test.js',
  'test/server/push.test.js',
  'test/server/races.test.js',
  'test/server/organiser.test.js',
  'test/site',
  'test/solver/rank.test.ts',
];

/**
 * What Firefox and WebKit run unless they are given paths: whatever rests on the browser's own layout, colours, focus,
 * input, Intl, storage or loading of scripts. The other tests would only run the same JavaScript again.
 */
const ENGINE_SENSITIVE = [
  ...'access colours daily-page display keys link look menu names pad pieces saving screen taps'
    .split(' ')
    .map((name) => `test/elements/${name}.test.ts`),
  'test/online/engines.test.ts',
  'test/package/engines.test.ts',
  'test/support',
];

/** What `--watch` reruns unless it is given paths. These draw nothing, so they take seconds. */
const WATCHED = ['test/rules', 'test/engine', 'test/match', 'test/storage'];

const isAt = (file: string, path: string) => file === path || file.startsWith(`${path}/`);
export const isSlow = (file: string) => file.endsWith('.slow.test.js');

/** Whether a test in the browser loads dist/. */
export const usesBuild = (file: string, fromSource?: boolean) =>
  /^test\/(package|online)\//.test(file) || (!fromSource && /^test\/(elements|coach|i18n|long-use)\//.test(file));

interface Flags {
  all?: boolean;
  browser: string;
  rest?: boolean;
  slow?: boolean;
  watch?: boolean;
}

/** The test files at these paths or, with no paths, those that the flags ask for. A named file always runs. */
export function selectTests(paths: string[], flags: Flags): string[] {
  const tests = filesUnder('test').filter((file) => /\.test\.[jt]s$/.test(file));
  const under = (folder: string) => tests.filter((file) => isAt(file, folder) && isSlow(file) === !!flags.slow);

  if (!paths.length) {
    if (flags.watch) return WATCHED.flatMap(under);
    if (flags.all || flags.slow) return under('test');
    // As named paths, so that a renamed file is noticed.
    if (!flags.browser.includes('chromium')) return selectTests(ENGINE_SENSITIVE, flags);
    return under('test').filter((file) => ONLY_WITH_ALL.some((path) => isAt(file, path)) === !!flags.rest);
  }
  const named = paths.flatMap((argument) => {
    const path = relative(root, resolve(root, argument)).replaceAll(sep, '/');
    const found = tests.includes(path) ? [path] : under(path);
    if (!found.length) throw new Error(`There are no tests at ${argument}.`);
    return found;
  });
  return [...new Set(named)];
}
