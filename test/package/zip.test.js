import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { filesUnder, readJSON, readText, root } from '../../scripts/lib/project.js';
import { launchChromium, openPage } from '../support/browser.js';
import { playTurns, useEstimate, useLazyParts } from '../support/game.js';
import { exec, scratchFolder } from '../support/npm.js';

describe('dist/cdn as a whole', () => {
  it('has every theme, as dist/themes does', () => {
    for (const source of filesUnder('src/themes')) {
      for (const folder of ['dist', 'dist/cdn'])
        assert.equal(readText(source.replace('src', folder)), readText(source));
    }
  });

  it('lists all its files in files.json, but for source maps and the list itself', () => {
    assert.deepEqual(
      readJSON('dist/cdn/files.json').map((name) => `dist/cdn/${name}`),
      filesUnder('dist/cdn').filter((path) => !/\.map$|files\.json$/.test(path)),
    );
  });

  it('packs as a zip that plays from disk once it is unpacked', async (t) => {
    const folder = scratchFolder();
    const browser = await launchChromium();
    t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
    exec(root, process.execPath, '--import', 'tsx', 'scripts/zip.ts', join(folder, 'game.zip'));
    const files = unzipSync(readFileSync(join(folder, 'game.zip')));
    assert.deepEqual(Object.keys(files), [...filesUnder('dist/cdn'), 'dist/cdn/LICENSE.txt']);
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes);
    }

    const { page, errors } = await openPage(browser);
    const frame = 'dist/cdn/embed.html?theme=salon&roll-duration=0';
    writeFileSync(
      join(folder, 'post.html'),
      `<!doctype html><script src="dist/cdn/embed-resize.js"></script><iframe src="${frame}" width="400"></iframe>`,
    );
    await page.goto(pathToFileURL(join(folder, 'post.html')).href);
    await page.waitForFunction(() => document.querySelector('iframe').clientHeight > 500);
    const embedded = page.frames()[1];
    await playTurns(embedded, 1);
    await useLazyParts(embedded);
    await useEstimate(embedded);
    assert.deepEqual(errors, []);
  });
});
