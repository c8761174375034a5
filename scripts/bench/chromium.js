/* global window */
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { launchChromium } from '../../test/support/browser.js';
import { serve } from '../../test/support/server.js';
import { printRank } from './play.js';
import { median, printTable } from './report.js';

/** Content Security Policies, by the path that they leave to the solver. */
const HOSTS = {
  'Worker, SIMD': '',
  'slices, SIMD': "default-src 'self' 'wasm-unsafe-eval'",
  'slices, JavaScript': "default-src 'self'",
};

/** In the page: how long a solve takes, and the longest wait of a timer meanwhile. */
async function timeSolve(rules) {
  const { solve } = await import('/solver.js');
  const start = performance.now();
  let [last, stall] = [start, 0];
  const tick = () => {
    const now = performance.now();
    [last, stall] = [now, Math.max(stall, now - last)];
  };
  const timer = window.setInterval(tick, 4);
  await solve(rules);
  tick();
  window.clearInterval(timer);
  return { wall: last - start, stall };
}

async function timeRank(runs) {
  const [games, engine, solver] = await Promise.all(['games', 'engine', 'solver'].map((name) => import(`/${name}.js`)));
  return games.timeRank({ ...engine, ...solver }, runs);
}

export async function reportChromium({ folder, runs }) {
  await copyFile(new URL('games.js', import.meta.url), join(folder, 'games.js'));
  const browser = await launchChromium();
  const server = await serve({ folder });
  /** A new context has a new process, so nothing is compiled yet. */
  const inFreshPage = async (policy, work, argument) => {
    server.routes.set('/', { body: '<!doctype html>', headers: policy ? { 'content-security-policy': policy } : {} });
    const page = await browser.newPage();
    await page.goto(server.url);
    return page.evaluate(work, argument).finally(() => page.close());
  };

  try {
    const cases = Object.keys(HOSTS).flatMap((host) =>
      ['official', 'yatzy'].map((rules) => ({ host, rules, list: [] })),
    );
    for (let run = 0; run < runs; run++) {
      for (const { host, rules, list } of cases) list.push(await inFreshPage(HOSTS[host], timeSolve, rules));
    }
    const name = `Chromium ${browser.version()}`;
    printTable(`Cold solve in ${name}, medians of ${runs} interleaved runs`, [
      ['path', 'rules', 'wall ms', 'longest stall ms'],
      ...cases.map(({ host, rules, list }) => [
        host,
        rules,
        ...['wall', 'stall'].map((key) => median(list.map((sample) => sample[key])).toFixed(0)),
      ]),
    ]);
    printRank(name, await inFreshPage('', timeRank, runs));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
