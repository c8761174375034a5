// One solve in a fresh process: `node cold.js <the solver's URL> <rules>`. Prints what it cost, as JSON.
import type { RulesInput } from '../../src/rules/types.js';
import type { Library } from './games.js';

const [url, rules] = process.argv.slice(2);
const { solve }: Pick<Library, 'solve'> = await import(/* @vite-ignore */ url);

const memoryBefore = process.memoryUsage.rss();
const cpuBefore = process.cpuUsage();
const start = performance.now();
const { expectedScore } = await solve(rules as RulesInput, { estimate: true });
const wall = performance.now() - start;
const { user, system } = process.cpuUsage(cpuBefore);
const memory = (process.resourceUsage().maxRSS * 1024 - memoryBefore) / 1e6;
console.log(JSON.stringify({ expectedScore, cpu: (user + system) / 1000, wall, memory }));
