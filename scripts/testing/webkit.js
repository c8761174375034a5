import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../lib/chromium.js';
import { command, pageOf } from './webdriver.js';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function untilListening(driverUrl) {
  for (let attempts = 300; ; attempts--) {
    try {
      return await command('GET', `${driverUrl}/status`);
    } catch (error) {
      if (!attempts) throw error;
      await sleep(100);
    }
  }
}

/**
 * A web test runner launcher for WebKitGTK, on a virtual display. The stock WebDriver launcher is a large install,
 * and can't hold a key down.
 */
export function webkitLauncher() {
  if (!onPath('WebKitWebDriver') || !onPath('Xvfb')) {
    throw new Error("The WebKit tests need WebKitWebDriver and Xvfb: Debian's webkit2gtk-driver and xvfb.");
  }
  const children = [];
  const active = new Set();
  let starting, sessionUrl, page;
  process.on('exit', () => children.forEach((child) => child.kill()));

  async function start() {
    const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24', '-nolisten', 'tcp']);
    children.push(screen);
    screen.stderr.resume();
    const [display] = await once(screen.stdout, 'data');

    const port = await freePort();
    const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: 'x11' };
    children.unshift(spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' }));
    const driverUrl = `http://127.0.0.1:${port}`;
    await untilListening(driverUrl);

    const { sessionId } = await command('POST', `${driverUrl}/session`, { capabilities: {} });
    sessionUrl = `${driverUrl}/session/${sessionId}`;
    page = pageOf(sessionUrl);
  }

  return {
    name: 'WebKit',
    // The runner's key and mouse commands drive any launcher of this type through getPage().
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
