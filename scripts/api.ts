// `npm run api`: brings the reference, the signature reports and the list of public names up to date. With --check it
// writes nothing, and fails if one is stale. It reads dist/, which the npm script builds first.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publicNames } from './api/names.ts';
import { readExports, readMessageKeys } from './api/read-exports.ts';
import { referenceOf } from './api/reference.ts';
import { signatureReports } from './api/reports.ts';
import type { ElementDeclaration } from './build/manifest.ts';
import { readJSON, readText, root } from './lib/project.js';

const REFERENCE = 'docs/reference.md';
const GENERATED_PART = /(?<=<!-- prettier-ignore-start -->\n)[^]*(?=<!-- prettier-ignore-end -->)/;
const REPORTS = 'test/package/signatures';
const NAMES = 'test/package/public-api.txt';

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

function update(path: string, text: string): void {
  if (existsSync(join(root, path)) && readText(path) === text) return;
  if (process.argv.includes('--check')) fail(`${path} is stale. Run \`npm run api\`, review the change and commit it.`);
  else writeFileSync(join(root, path), text);
}

const api = readExports();
const elements: ElementDeclaration[] = readJSON('dist/custom-elements.json').modules[0].declarations;

update(
  REFERENCE,
  readText(REFERENCE).replace(GENERATED_PART, () => `\n${referenceOf(api, elements)}\n\n`),
);
for (const [fileName, report] of signatureReports()) update(`${REPORTS}/${fileName}`, report);

// This only ever adds to the list, so that a removal takes a deliberate edit.
const promised = readText(NAMES).split('\n').filter(Boolean);
const present = publicNames(api, elements, readMessageKeys());
update(NAMES, `${[...new Set([...promised, ...present])].sort().join('\n')}\n`);

const removed = promised.filter((line) => !present.includes(line));
if (removed.length) {
  fail(`Gone from the public API:\n  ${removed.join('\n  ')}`);
  fail(`Put them back or, to break the promise knowingly, delete those lines from ${NAMES}.`);
}
