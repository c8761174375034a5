// The rules on imports pass silently when they are set up wrongly, so each is shown a fault that it must catch.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { root } from '../../scripts/lib/project.js';
import { scratchFolder } from '../support/npm.js';
import { writeFiles } from './support.js';

const CYCLE = 'import-x/no-cycle';
const LAYERS = 'import-x/no-restricted-paths';
const FOLDERS = [
  'rules',
  'engine',
  'solver',
  'match',
  'online',
  'storage',
  'i18n',
  'state',
  'elements',
  'elements/shared',
  'elements/game',
  'features/one',
  'features/two',
];

const usesType = (path) => `import type { Thing as Other } from '${path}'; export type Thing = Other[];`;

/** Each case is a file under src/, its text, and the rule that it breaks, if any. */
const CASES = [
  ['engine/type-circle-a.ts', usesType('./type-circle-b.js'), CYCLE],
  ['engine/type-circle-b.ts', usesType('./type-circle-c.js'), CYCLE],
  ['engine/type-circle-c.ts', "export type { Thing } from './type-circle-a.js';", CYCLE],
  ['match/lazy-circle-a.ts', "export const load = () => import('./lazy-circle-b.js');", CYCLE],
  ['match/lazy-circle-b.ts', usesType('./lazy-circle-a.js'), CYCLE],
  ['match/inline-type.ts', "export type Thing = import('./thing.js').Thing;", 'no-restricted-syntax'],
  ['rules/uses-engine.ts', usesType('../engine/thing.js'), LAYERS],
  ['engine/uses-solver.ts', "export const load = () => import('../solver/thing.js');", LAYERS],
  ['solver/uses-match.ts', usesType('../match/thing.js'), LAYERS],
  ['match/uses-storage.ts', usesType('../storage/thing.js'), LAYERS],
  ['match/uses-elements.ts', usesType('../elements/thing.js'), LAYERS],
  ['storage/uses-solver.ts', usesType('../solver/thing.js'), LAYERS],
  ['i18n/uses-elements.ts', usesType('../elements/thing.js'), LAYERS],
  ['match/uses-lit.ts', "export type { ReactiveController } from 'lit';", 'no-restricted-imports'],
  ['rules/uses-document.ts', 'export const { title } = document;', 'no-restricted-globals'],
  ['engine/uses-storage.ts', 'export const saved = globalThis.localStorage;', 'no-restricted-globals'],
  ['match/uses-frames.ts', 'requestAnimationFrame(() => {});', 'no-restricted-globals'],
  ['online/uses-elements.ts', usesType('../elements/thing.js'), LAYERS],
  ['online/uses-lit.ts', "export type { ReactiveController } from 'lit';", 'no-restricted-imports'],
  ['storage/uses-online.ts', usesType('../online/thing.js'), LAYERS],
  ['online/protocol.ts', usesType('../match/thing.js')],
  ['storage/uses-protocol.ts', usesType('../online/protocol.js')],
  ['match/uses-timers.ts', 'setTimeout(() => new AbortController(), 1);'],
  ['match/uses-solver.ts', usesType('../solver/thing.js')],
  ['storage/uses-engine.ts', usesType('../engine/thing.js')],
  ['state/uses-elements.ts', usesType('../elements/shared/thing.js'), LAYERS],
  ['state/uses-document.ts', 'export const { title } = document;', 'no-restricted-globals'],
  ['elements/shared/uses-game.ts', usesType('../game/thing.js'), LAYERS],
  ['elements/game/uses-feature.ts', usesType('../../features/one/thing.js'), LAYERS],
  ['elements/game/uses-list.ts', "export { load } from '../../features/index.js';", LAYERS],
  ['features/one/uses-feature.ts', "export const load = () => import('../two/thing.js');", LAYERS],
  ['uses-feature.ts', usesType('./features/one/thing.js'), LAYERS],
  ['features/index.ts', "export const load = () => import('./one/thing.js');"],
  ['game.ts', "export { load } from './features/index.js';"],
  ['features/one/uses-shared.ts', usesType('../../elements/shared/thing.js')],
  ['elements/game/uses-state.ts', usesType('../../state/thing.js')],
];

describe('the lint rules on imports', () => {
  const folder = realpathSync(scratchFolder());
  let results;

  before(() => {
    writeFiles(folder, {
      'package.json': {},
      ...Object.fromEntries(FOLDERS.map((name) => [`src/${name}/thing.ts`, 'export type Thing = string;'])),
      ...Object.fromEntries(CASES.map(([path, text]) => [`src/${path}`, text])),
    });
    const eslint = join(root, 'node_modules/eslint/bin/eslint.js');
    const args = [eslint, '--config', join(root, 'eslint.config.js'), '--format', 'json', 'src'];
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    assert.ok(stdout, stderr);
    results = JSON.parse(stdout);
  });
  after(() => rmSync(folder, { recursive: true }));

  for (const [path, , rule] of CASES) {
    it(rule ? `refuse ${path}` : `allow ${path}`, () => {
      const { messages } = results.find(({ filePath }) => filePath === join(folder, 'src', path));
      assert.deepEqual(
        messages.map(({ ruleId }) => ruleId),
        rule ? [rule] : [],
      );
    });
  }
});
