// How long a first visit on a slow phone waits for the Roll button, beside a page with one Lit button.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../lib/chromium.js';
import { root } from '../lib/project.js';
import { buildPackage } from '../lib/run.js';
import { serve } from '../lib/server.js';
import { buildMinified } from './bundle.js';
import type { BenchOptions } from './options.js';
import { median, printTable } from './report.js';

const BYTES_PER_SECOND = 1_600_000 / 8;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_PER_SECOND,
  uploadThroughput: BYTES_PER_SECOND,
};
const CPU_SLOWDOWN = 4;
const PHONE = { viewport: { width: 390, height: 844 } };

interface Sample {
  /** Milliseconds from the start of the navigation until the script had arrived. */
  loaded: number;
  /** Milliseconds from the start of the navigation until Roll was painted. */
  painted: number;
  /** The compressed size of all that was asked for before then. */
  bytes: number;
}

/**
 * In the page: waits for the frame that paints Roll. The Element Timing API doesn't see into shadow roots, so this
 * looks for the button before each frame. It stays one function with no named ones inside, since it is sent as text.
 */
async function watchForRoll(tag: string): Promise<Sample> {
  const firstPaint = new Promise<number>((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName('first-contentful-paint')) resolve(entry.startTime);
    }).observe({ type: 'paint', buffered: true });
  });
  await customElements.whenDefined(tag);

  let button: Element | null = null;
  while (!(button?.textContent?.includes('Roll') && button.checkVisibility({ visibilityProperty: true }))) {
    await new Promise(requestAnimationFrame);
    const roots: ParentNode[] = [document];
    for (const parent of roots) {
      button = parent.querySelector('[part~="roll-button"]');
      if (button) break;
      for (const { shadowRoot } of parent.querySelectorAll('*')) if (shadowRoot) roots.push(shadowRoot);
    }
  }
  // A task that is posted during a frame runs once that frame is drawn.
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  });
  const drawn = performance.now();
  // When that frame is the page's first, the browser also knows when it reached the screen.
  const painted = Math.max(drawn, await firstPaint);

  const resources = performance.getEntriesByType('resource') as PerformanceResourceTiming[];
  const before = resources.filter(({ responseEnd }) => responseEnd < drawn);
  return {
    loaded: resources[0].responseEnd,
    painted,
    bytes: before.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0),
  };
}

/** A new context has an empty cache, empty storage and a new process, so nothing is compiled yet. */
async function coldVisit(browser: Browser, url: string, tag: string): Promise<Sample> {
  const page = await browser.newPage(PHONE);
  try {
    const session = await page.context().newCDPSession(page);
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
    await page.addInitScript(`(${watchForRoll})('${tag}').then((sample) => console.info(JSON.stringify(sample)))`);
    const [message] = await Promise.all([
      page.waitForEvent('console', (message) => message.type() === 'info'),
      page.goto(url, { waitUntil: 'commit' }),
    ]).catch((cause) => {
      throw new Error(`<${tag}> never painted a Roll button. ${cause.message}`, { cause });
    });
    return JSON.parse(message.text());
  } finally {
    await page.close();
  }
}

const gzipped = (body: string | Buffer) => ({ body: gzipSync(body), headers: { 'content-encoding': 'gzip' } });

const pageWith = (tag: string, script: string) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">` +
  `<script type="module" src="/${script}"></script><${tag}></${tag}>`;

export async function reportStartup({ folder, runs }: BenchOptions): Promise<void> {
  buildPackage();
  await buildMinified(folder, { 'lit-button': join(root, 'scripts/bench/lit-button.ts') });
  const cases = [
    { name: 'one Lit button', tag: 'lit-button', script: 'lit-button.js', samples: [] as Sample[] },
    { name: 'the game', tag: 'yahtzee-game', script: 'yahtzee.js', samples: [] as Sample[] },
  ];

  const browser = await launchChromium();
  const server = await serve({ folder });
  try {
    const cdn = join(root, 'dist/cdn');
    for (const file of readdirSync(cdn).filter((name) => name.endsWith('.js'))) {
      server.routes.set(`/${file}`, gzipped(readFileSync(join(cdn, file))));
    }
    server.routes.set('/lit-button.js', gzipped(readFileSync(join(folder, 'lit-button.js'))));
    for (const { tag, script } of cases) server.routes.set(`/${tag}.html`, gzipped(pageWith(tag, script)));

    // The first round is left out, since the browser is still starting.
    for (let run = 0; run <= runs; run++) {
      for (const { tag, samples } of cases) {
        const sample = await coldVisit(browser, `${server.url}/${tag}.html`, tag);
        if (run) samples.push(sample);
      }
    }
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }

  const middle = (samples: Sample[], key: keyof Sample) => median(samples.map((sample) => sample[key]));
  const conditions = `${NETWORK.latency} ms round trips, 1.6 Mbit/s and the CPU slowed ${CPU_SLOWDOWN} times`;
  printTable(`Start-up in Chromium ${browser.version()} with ${conditions}, medians of ${runs} interleaved runs`, [
    ['page', 'bytes of gzip', 'script loaded, ms', 'Roll painted, ms', 'fastest, ms', 'ratio'],
    ...cases.map(({ name, samples }) => [
      name,
      ...(['bytes', 'loaded', 'painted'] as const).map((key) => middle(samples, key).toFixed(0)),
      Math.min(...samples.map(({ painted }) => painted)).toFixed(0),
      (middle(samples, 'painted') / middle(cases[0].samples, 'painted')).toFixed(2),
    ]),
  ]);
}
