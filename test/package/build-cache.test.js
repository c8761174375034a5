import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { hashOf, isUpToDate, recordRun } from '../../scripts/build/cache.js';
import { root } from '../../scripts/lib/project.js';

describe('a build step', () => {
  const step = `test-${process.pid}`;
  const folder = `.cache/${step}`;
  const write = (path, text) => writeFileSync(join(root, folder, path), text);
  const remove = (path) => rmSync(join(root, folder, path), { recursive: true });

  beforeEach(() => {
    mkdirSync(join(root, folder, 'in'), { recursive: true });
    write('in/a', 'source');
    write('out', 'built');
    const inputs = [`${folder}/in`];
    recordRun(step, { inputs, inputHash: hashOf(inputs), outputs: [`${folder}/out`] });
  });

  afterEach(() => {
    remove('.');
    rmSync(join(root, `.cache/build/${step}.json`));
  });

  it('is skipped while its files hold the same', () => {
    write('in/a', 'source');
    assert.equal(isUpToDate(step), true);
  });

  it('runs if it never has', () => assert.equal(isUpToDate(`${step}-other`), false));

  const changes = {
    'an input is edited': () => write('in/a', 'edited'),
    'an input is added': () => write('in/b', ''),
    'an input is deleted': () => remove('in/a'),
    'its output is edited': () => write('out', 'edited'),
    'its output is deleted': () => remove('out'),
  };
  for (const [name, change] of Object.entries(changes)) {
    it(`runs again after ${name}`, () => {
      change();
      assert.equal(isUpToDate(step), false);
    });
  }
});
