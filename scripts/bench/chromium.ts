import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../lib/chromium.js';
import { serve } from '../lib/server.js';
import type { BenchOptions } from './options.js';
import { printRank } from './play.js';
import { median, printTable } from './report.js';

/** Content Security Policies, by the path that they leave to the solver. */
const HOSTS: Record<string, string> = {
  'Worker, SIMD': '',
  'slices, SIMD': "default-src 'self' 'wasm-unsafe-eval'",
  'slices, JavaScript': "default-src 'self'",
};

/** An entry in a Chromium trace. Its times are in microseconds, and `tdur` is CPU time. */
type TraceEvent = { name: string } & Record<'pid' | 'tid' | 'ts' | 'dur' | 'tdur', number>;

type Sample = Record<'cpu' | 'wall' | 'longest', number>;

/** In the page: a solve between two marks. */
async function markSolve(rules: string): Promise<void> {
  const { solve } = await import(`${location.origin}/solver.js`);
  performance.mark('solve');
  await solve(rules, { estimate: true });
  performance.mark('solved');
  // A task is traced only once it has ended.
  await new Promise((resume) => setTimeout(resume));
}

/** Reads a solve's cost to the main thread from a trace, which has each task's CPU time and so is little swayed by other programs. */
async function traceSolve(browser: Browser, page: Page, rules: string): Promise<Sample> {
  await browser.startTracing(page, { categories: ['toplevel', 'blink.user_timing'] });
  await page.evaluate(markSolve, rules);
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const [start, end] = ['solve', 'solved'].map((mark) => traceEvents.find(({ name }) => name === mark)!);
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

/** In the page: the times of `rank`. */
async function timeRank(runs: number): Promise<number[][]> {
  const [games, engine, solver] = await Promise.all(['games', 'engine', 'solver'].map((name) => import(`/${name}.js`)));
  return games.timeRank({ ...engine, ...solver }, runs);
}

export async function reportChromium({ folder, runs }: BenchOptions): Promise<void> {
  const browser = await launchChromium();
  const server = await serve({ folder });
  /** A new context has a new process, so nothing is compiled yet. */
  const inFreshPage = async <Result>(policy: string, work: (page: Page) => Promise<Result>) => {
    server.routes.set('/', { body: '<!doctype html>', headers: policy ? { 'content-security-policy': policy } : {} });
    const page = await browser.newPage();
    await page.goto(server.url);
    return work(page).finally(() => page.close());
  };

  try {
    const cases = Object.keys(HOSTS).flatMap((host) =>
      ['official', 'yatzy', 'maxi-yatzy'].map((rules) => ({ host, rules, list: [] as Sample[] })),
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
        ...(['cpu', 'wall', 'longest'] as const).map((key) => median(list.map((sample) => sample[key])).toFixed(0)),
      ]),
    ]);
    printRank(name, await inFreshPage('', (page) => page.evaluate(timeRank, runs)));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
