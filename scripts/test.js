// `npm test`: installs what is missing, builds, and runs the tests. docs/development.md lists the arguments.
import { relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { chromiumPath } from './lib/chromium.js';
import { installMissing } from './lib/install.js';
import { buildKernel } from './lib/kernel.js';
import { filesUnder, root } from './lib/project.js';
import { attempt, run } from './lib/run.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    browser: { type: 'string', default: 'chromium' },
    built: { type: 'boolean' },
    'no-build': { type: 'boolean' },
    slow: { type: 'boolean' },
  },
});

const tests = filesUnder('test').filter((file) => /\.test\.[jt]s$/.test(file));
const isSlow = (file) => file.endsWith('.slow.test.js');

function select(argument) {
  const path = relative(root, resolve(root, argument)).replaceAll(sep, '/');
  const found = tests.filter(
    (file) => file === path || (file.startsWith(`${path}/`) && isSlow(file) === !!options.slow),
  );
  if (found.length) return found;
  console.error(`There are no tests at ${argument}.`);
  process.exit(1);
}

const files = (positionals.length ? positionals : ['test']).flatMap(select);
const inBrowser = files.filter((file) => file.endsWith('.ts'));
const inNode = files.filter((file) => file.endsWith('.js'));

installMissing();
const env = {
  ...process.env,
  BROWSERS: options.browser,
  BUILT: options.built ? 'yes' : '',
  CHROME_PATH: await chromiumPath(),
};
const needsBuild = options.built || inNode.length || inBrowser.some((file) => file.startsWith('test/package/'));
if (needsBuild && !options['no-build']) run(process.execPath, ['scripts/build.js']);
else buildKernel();

const webTestRunner = ['node_modules/@web/test-runner/dist/bin.js'];
const nodeTestRunner = [
  '--test',
  '--test-concurrency=1',
  ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
  ...['--test-reporter=./scripts/testing/tally-node.js', '--test-reporter-destination=stderr'],
];
const passes = (runner, paths) => !paths.length || attempt(process.execPath, [...runner, ...paths], { env });
const results = [passes(webTestRunner, inBrowser), passes(nodeTestRunner, inNode)];
process.exit(results.every(Boolean) ? 0 : 1);
