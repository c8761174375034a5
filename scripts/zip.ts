// `npm run zip`: packs dist/cdn/ for people without Node. An argument names the file to write.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { filesUnder, readJSON, root } from './lib/project.js';

const { name, version } = readJSON('package.json');
const target = process.argv[2] ?? `${name}-${version}.zip`;
const read = (path: string) => readFileSync(join(root, path));

// The folders keep their names, so that the builder's code works as it is beside what is unpacked.
const files = Object.fromEntries(filesUnder('dist/cdn').map((path) => [path, read(path)]));
writeFileSync(target, zipSync({ ...files, 'dist/cdn/LICENSE.txt': read('LICENSE') }, { level: 9 }));
console.log(`Wrote ${target}`);
