import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import semver from 'semver';
import { brokenPackages } from '../../scripts/lib/install.js';
import { isInRange } from '../../scripts/lib/node-version.js';
import { readJSON, root } from '../../scripts/lib/project.js';
import { npm, scratchFolder } from '../support/npm.js';
import { writeFiles } from './support.js';

const manifest = readJSON('package.json');
const range = manifest.devEngines.runtime.version;

describe('the range of Node for development', () => {
  it('suits every locked package', () => {
    const unsuited = Object.entries(readJSON('package-lock.json').packages).filter(
      ([, { engines }]) => engines?.node && !semver.subset(range, engines.node),
    );
    assert.deepEqual(
      unsuited.map(([path, { engines }]) => `${path} needs ${engines.node}`),
      [],
    );
  });

  it('is read as semver reads it', () => {
    for (let major = 18; major <= 26; major++) {
      for (const version of [0, 2, 11, 12, 13, 18, 19, 20, 100].map((minor) => `${major}.${minor}.0`)) {
        assert.equal(isInRange(version, range), semver.satisfies(version, range), version);
      }
    }
    assert.throws(() => isInRange('22.0.0', '22.x'), /22\.x/);
  });

  it('does not bind a site that installs the built package', () => {
    for (const version of ['20.0.0', '21.0.0', '22.11.0', '23.0.0']) {
      assert.ok(semver.satisfies(version, manifest.engines.node), version);
    }
  });
});

describe('a checkout', () => {
  let folder;
  beforeEach(() => void (folder = scratchFolder()));
  afterEach(() => rmSync(folder, { recursive: true }));

  describe('on a Node that its tools do not support', () => {
    beforeEach(() => {
      const { name, type, scripts, devEngines } = manifest;
      const runtime = { ...devEngines.runtime, version: '^2.3.4' };
      writeFiles(folder, { 'package.json': { name, type, scripts, devEngines: { runtime } } });
      cpSync(join(root, 'scripts'), join(folder, 'scripts'), { recursive: true });
    });

    for (const script of ['start', 'test', 'serve']) {
      it(`refuses to ${script}, and names both versions`, () => {
        const { status, stderr } = spawnSync(process.execPath, [`scripts/${script}.js`], { cwd: folder });
        assert.equal(status, 1);
        assert.ok(`${stderr}`.includes(`need Node ^2.3.4, and this is ${process.version}`), `${stderr}`);
      });
    }

    it('refuses to install', (test) => {
      if (semver.lt(npm(root, '--version').trim(), '10.9.0')) return test.skip('This npm ignores devEngines.');
      assert.throws(() => npm(folder, 'install'), /EBADDEVENGINES.*\^2\.3\.4/);
      assert.ok(!existsSync(join(folder, 'package-lock.json')));
    });
  });

  it('needs the link to a workspace, which has no version', () => {
    const version = '1.0.0';
    const packages = { '': {}, server: { version }, 'node_modules/server': { link: true } };
    writeFiles(folder, { 'package-lock.json': { packages }, 'server/package.json': { version } });
    assert.deepEqual(brokenPackages(folder), ['node_modules/server']);
    writeFiles(folder, { 'node_modules/server/package.json': { version } });
    assert.deepEqual(brokenPackages(folder), []);
  });

  describe('with a tool that has native code', () => {
    const version = '1.0.0';
    const here = { version, optional: true, os: [process.platform], cpu: [process.arch] };
    const packages = {
      '': {},
      'node_modules/tool': { version, optionalDependencies: { glibc: version, musl: version, other: version } },
      'node_modules/glibc': here,
      'node_modules/tool/node_modules/musl': here,
      'node_modules/other': { ...here, os: ['other'] },
    };

    function brokenWith(...installed) {
      writeFiles(folder, { 'package-lock.json': { packages } });
      for (const path of installed) writeFiles(folder, { [`node_modules/${path}/package.json`]: { version } });
      return brokenPackages(folder);
    }

    it('is broken without the tool', () => assert.deepEqual(brokenWith('glibc'), ['node_modules/tool']));

    it('is broken without a build for this platform', () =>
      assert.deepEqual(brokenWith('tool', 'other'), ['node_modules/tool']));

    for (const build of ['glibc', 'tool/node_modules/musl']) {
      it(`is sound with ${build} alone`, () => assert.deepEqual(brokenWith('tool', build), []));
    }
  });
});
