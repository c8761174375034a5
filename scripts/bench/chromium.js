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

/** In the page: a solve between two marks. */
async function markSolve(rules) {
  const { solve } = await import('/solver.js');
  performance.mark('solve');
  await solve(rules);
  performance.mark('solved');
  // A task is traced only once it has ended.
  await new Promise((resume) => setTimeout(resume));
}

/** Reads a solve's cost to the main thread from a trace, which has each task's CPU time and so is little swayed by other programs. */
async function traceSolve(browser, page, rules) {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await page.evaluate(markSolve, rules);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [start, end] = ['solve', 'solved'].map((mark) => traceEvents.find(({ name }) => name === mark));
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur, tdur }) =>
      name === 'ThreadControllerImpl::RunTask' &&
      pid === start.pid &&
      tid === start.tid &&
      tdur &&
      ts + dur > start.ts &&
      ts < end.ts,
  );
  return {
    cpu: tasks.reduce((sum, { tdur }) => sum + tdur, 0) / 1000,
    wall: (end.ts - start.ts) / 1000,
    longest: Math.max(...tasks.map(({ tdur }) => tdur)) / 1000,
  };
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
  const inFreshPage = async (policy, work) => {
    server.routes.set('/', { body: '<!doctype html>', headers: policy ? { 'content-security-policy': policy } : {} });
    const page = await browser.newPage();
    await page.goto(server.url);
    return work(page).finally(() => page.close());
  };

  try {
    const cases = Object.keys(HOSTS).flatMap((host) =>
      ['official', 'yatzy'].map((rules) => ({ host, rules, list: [] })),
    );
    for (let run = 0; run < runs; run++) {
      for (const { host, rules, list } of cases)
        list.push(await inFreshPage(HOSTS[host], (page) => traceSolve(browser, page, rules)));
    }
    const name = `Chromium ${browser.version()}`;
    printTable(`Cold solve in ${name}, medians of ${runs} interleaved runs`, [
      ['path', 'rules', 'main thread, CPU ms', 'wall ms', 'longest task, CPU ms'],
      ...cases.map(({ host, rules, list }) => [
        host,
        rules,
        ...['cpu', 'wall', 'longest'].map((key) => median(list.map((sample) => sample[key])).toFixed(0)),
      ]),
    ]);
    printRank(name, await inFreshPage('', (page) => page.evaluate(timeRank, runs)));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
