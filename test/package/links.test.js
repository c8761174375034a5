import assert from 'node:assert/strict';
import { posix } from 'node:path';
import { it } from 'node:test';
import { readText, root } from '../../scripts/lib/project.js';
import { npm } from '../support/npm.js';

const prose = (file) => readText(file).replace(/^ *```[^]*?^ *```/gm, '');

/** The anchors that GitHub gives to a page's headings. */
const anchorsOf = (file) =>
  [...prose(file).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

it('the packed package has no dead link', () => {
  const [{ files }] = JSON.parse(npm(root, 'pack', '--dry-run', '--json', '--ignore-scripts'));
  const packed = files.map(({ path }) => path);
  const links = packed
    .filter((file) => file.endsWith('.md'))
    .flatMap((file) =>
      [
        ...prose(file)
          .replace(/`.*?`/g, '')
          .matchAll(/(?:\]\(|src=")(?!\w+:)([^)"#]*)(?:#([^)"]+))?[)"]/g),
      ].map(([, path, anchor]) => ({ file, target: path ? posix.join(posix.dirname(file), path) : file, anchor })),
    );
  assert.ok(links.length > 10);
  assert.deepEqual(
    links.filter(({ target, anchor }) => !packed.includes(target) || (anchor && !anchorsOf(target).includes(anchor))),
    [],
  );
});
