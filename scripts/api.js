// `npm run api`: brings the reference and the API snapshot up to date. With --check it only says if they are stale.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sourceProgram } from './api/program.js';
import { readAPI } from './api/read-api.js';
import { referenceOf } from './api/reference.js';
import { surfaceOf } from './api/surface.js';
import { buildKernel } from './lib/kernel.js';
import { readText, root } from './lib/project.js';

const REFERENCE = 'docs/reference.md';
const SNAPSHOT = 'test/package/public-api.txt';
const GENERATED = /(?<=<!-- prettier-ignore-start -->\n)[^]*(?=<!-- prettier-ignore-end -->)/;

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function update(path, text) {
  if (readText(path) === text) return;
  if (process.argv.includes('--check')) fail(`${path} is stale. Run \`npm run api\` and commit the result.`);
  else writeFileSync(join(root, path), text);
}

buildKernel();
const api = readAPI(sourceProgram());
update(
  REFERENCE,
  readText(REFERENCE).replace(GENERATED, () => `\n${referenceOf(api)}\n\n`),
);

// This only ever adds to the snapshot, so that a removal takes a deliberate edit.
const promised = readText(SNAPSHOT).split('\n').filter(Boolean);
const present = surfaceOf(api);
update(SNAPSHOT, `${[...new Set([...promised, ...present])].sort().join('\n')}\n`);

const removed = promised.filter((line) => !present.includes(line));
if (removed.length) {
  fail(`Gone from the public API:\n  ${removed.join('\n  ')}`);
  fail(`Put them back or, to break the promise knowingly, delete those lines from ${SNAPSHOT}.`);
}
