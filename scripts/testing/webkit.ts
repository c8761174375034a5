import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { onPath } from '../lib/chromium.js';
import { freePort, until } from '../lib/processes.js';
import type { PageLauncher } from './chromium.js';
import { command, pageOf } from './webdriver.js';

type Page = ReturnType<typeof pageOf>;

/** A virtual display has no graphics card, and to emulate one costs more than to draw in software. */
const WITHOUT_GPU = {
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

/**
 * A web test runner launcher for WebKitGTK, on a virtual display. The stock WebDriver launcher is a large install,
 * and can't hold a key down.
 */
export function webkitLauncher(): PageLauncher<Page> {
  if (!onPath('WebKitWebDriver') || !onPath('Xvfb')) {
    throw new Error("The WebKit tests need WebKitWebDriver and Xvfb: Debian's webkit2gtk-driver and xvfb.");
  }
  const children: ChildProcess[] = [];
  const active = new Set<string>();
  let starting: Promise<void> | undefined;
  let sessionUrl: string | undefined;
  let page: Page;
  process.on('exit', () => children.forEach((child) => child.kill()));

  async function start() {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp']);
    children.push(screen);
    screen.stderr.resume();
    const [display] = await once(screen.stdout, 'data');

    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: 'x11', ...WITHOUT_GPU };
    children.unshift(spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' }));
    const driverUrl = `http://127.0.0.1:${port}`;
    await until(() => command('GET', `${driverUrl}/status`).catch(() => false));

    const { sessionId } = await command<{ sessionId: string }>('POST', `${driverUrl}/session`, { capabilities: {} });
    sessionUrl = `${driverUrl}/session/${sessionId}`;
    page = pageOf(sessionUrl);
  }

  return {
    name: 'WebKit',
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (id) => active.has(id),
    getBrowserUrl: () => page.url(),
    async startSession(id, url) {
      await (starting ??= start());
      active.add(id);
      await page.goto(url);
    },
    async stopSession(id) {
      await page.goto('about:blank');
      active.delete(id);
      return {};
    },
    startDebugSession: () => Promise.reject(new Error('WebKit runs on a virtual display, so it has no debug window.')),
    async stop() {
      if (sessionUrl) await command('DELETE', sessionUrl);
      for (const child of children) child.kill();
    },
  };
}
