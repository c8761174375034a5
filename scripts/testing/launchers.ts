import type { BrowserLauncher } from '@web/test-runner';
import { chromiumLauncher } from './chromium.js';
import { firefoxLauncher } from './firefox.js';
import { webkitLauncher } from './webkit.js';

const LAUNCHERS: Record<string, () => BrowserLauncher> = {
  chromium: chromiumLauncher,
  firefox: firefoxLauncher,
  webkit: webkitLauncher,
};

/** The web test runner's launchers for a list such as 'firefox,webkit'. */
export function launchers(names: string): BrowserLauncher[] {
  return names.split(',').map((name) => {
    if (Object.hasOwn(LAUNCHERS, name)) return LAUNCHERS[name]();
    throw new Error(`There is no browser "${name}". Choose from ${Object.keys(LAUNCHERS).join(', ')}.`);
  });
}
