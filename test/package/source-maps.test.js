import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, posix } from 'node:path';
import { describe, it } from 'node:test';
import { filesUnder, readJSON, readText, root } from '../../scripts/lib/project.js';

const scripts = filesUnder('dist').filter((file) => file.endsWith('.js'));

/** Where a map's source is, from the top of the checkout. */
const sourcePath = (file, source) => posix.join(posix.dirname(file), source);

/** For each match in a built file: the source that the map gives for it, and that source's text from there on. */
function traceMatches(file, pattern) {
  const payload = readJSON(`${file}.map`);
  const map = new SourceMap(payload);
  return readText(file)
    .split('\n')
    .flatMap((text, line) =>
      [...text.matchAll(pattern)].map((match) => {
        const { originalSource, originalLine, originalColumn } = map.findEntry(line, match.index);
        const content = payload.sourcesContent[payload.sources.indexOf(originalSource)];
        return {
          built: match[0],
          source: sourcePath(file, originalSource),
          original: content.split('\n')[originalLine].slice(originalColumn),
        };
      }),
    );
}

describe('source maps', () => {
  it('are beside every file that has code of its own, and named by it', () => {
    const onlyPassesOn = (file) => /^((import|export) .*;\n?)*$/.test(readText(file));
    const isMapped = (file) =>
      readText(file)
        .trimEnd()
        .endsWith(`//# sourceMappingURL=${basename(file)}.map`) && existsSync(posix.join(root, `${file}.map`));
    assert.deepEqual(
      scripts.filter((file) => !onlyPassesOn(file) && !isMapped(file)),
      [],
    );
  });

  it('name their sources by relative paths, and hold them as they are written', () => {
    const seen = new Set();
    for (const file of filesUnder('dist').filter((file) => file.endsWith('.map'))) {
      const { sources, sourcesContent } = readJSON(file);
      sources.forEach((source, index) => {
        const path = sourcePath(file, source);
        assert.match(path, /^(src|node_modules)\//, `${file} names ${source}`);
        assert.ok(sourcesContent[index] === readText(path), `${file} has other text for ${source}`);
        seen.add(path);
      });
    }
    assert.ok(seen.has('src/engine/engine.ts') && seen.has('src/cdn-loader/loader.ts'));
  });

  // Minifying keeps the names of methods. The elements call these after templates, which are minified separately.
  const CALLS = /(?<=\.)(dispatchEvent|querySelector|requestUpdate|addEventListener|includes|throwIfAborted)(?=\()/g;
  const chunk = (name) => scripts.find((file) => file.startsWith(`dist/cdn/${name}-`));
  const files = {
    'the module script': ['dist/cdn/yahtzee.js', 'src/elements/die/die.ts'],
    'the classic script': ['dist/cdn/yahtzee.classic.js', 'src/elements/die/die.ts'],
    'the solver chunk': [chunk('solver'), 'src/solver/run-job.ts'],
    'a module for npm': ['dist/elements/die/die.js', 'src/elements/die/die.ts'],
  };
  for (const [name, [file, expectedSource]] of Object.entries(files)) {
    it(`lead from calls in ${name} to the same line and column of the source`, () => {
      const traces = traceMatches(file, CALLS);
      assert.ok(traces.some(({ source }) => source === expectedSource));
      assert.deepEqual(
        traces.filter(({ built, original }) => !original.startsWith(built)),
        [],
      );
    });
  }
});
