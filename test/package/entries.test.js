import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { tsImport } from 'tsx/esm/api';
import { build } from 'vite';
import { filesUnder, readJSON, readText, root } from '../../scripts/lib/project.js';

const { entries } = await tsImport('../../scripts/lib/entries.ts', import.meta.url);
const { exports } = readJSON('package.json');

/** What a bundler keeps of a built entry, for an app with this code. */
async function bundle(code) {
  const app = {
    name: 'app',
    resolveId: (id) => (id === 'app' ? '\0app' : null),
    load: (id) => (id === '\0app' ? code : null),
  };
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [app],
    build: { write: false, minify: false, rolldownOptions: { input: 'app' } },
  });
  return output.map((chunk) => chunk.code).join('');
}

const built = (subpath) => JSON.stringify(join(root, exports[subpath].default));

describe('the exports map', () => {
  it('is closed, and names only files that are built', () => {
    const targets = Object.values(exports).flatMap((target) =>
      typeof target === 'string' ? target : Object.values(target),
    );
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(root, target))),
      [],
    );
  });

  it('names every style sheet that is built for a bundler', () => {
    const sheets = filesUnder('dist').filter((file) => file.endsWith('.css') && !file.startsWith('dist/cdn/'));
    assert.deepEqual(
      sheets.filter((file) => !Object.values(exports).includes(`./${file}`)),
      [],
    );
  });

  for (const { specifier } of entries) {
    it(`gives ${specifier} in Node, with the values that the API snapshot promises`, async () => {
      const promised = readText('test/package/public-api.txt').match(
        new RegExp(`(?<=^export ${specifier} )\\w+$`, 'gm'),
      );
      const module = await import(specifier);
      assert.deepEqual(
        promised.filter((name) => !(name in module)),
        [],
      );
    });
  }

  const definedIn = (code) => code.match(/(?<=define\("yahtzee-)[\w-]+/g).sort();
  // A bundler drops any of the game's inner elements whose file `sideEffects` doesn't cover.
  const allElements = definedIn(
    filesUnder('dist')
      .filter((file) => file.endsWith('.js') && !file.startsWith('dist/cdn/'))
      .map(readText)
      .join(),
  );
  const registers = { '.': allElements, './die': ['die'], './scorecard': ['scorecard'] };
  for (const [subpath, names] of Object.entries(registers)) {
    it(`lets a bare import of ${subpath} register ${subpath === '.' ? 'every element' : names} in a bundle`, async () => {
      const code = await bundle(`import ${built(subpath)};`);
      assert.deepEqual(definedIn(code), names);
    });
  }

  for (const subpath of ['./engine', './solver']) {
    it(`keeps Lit and the elements out of ${subpath}`, async () => {
      const code = await bundle(`import * as all from ${built(subpath)}; globalThis.all = all;`);
      assert.match(code, /YahtzeeError/);
      assert.doesNotMatch(code, /litElement|litHtml|customElements/);
    });
  }
});
