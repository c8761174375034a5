import assert from 'node:assert/strict';
import { basename, posix } from 'node:path';
import { describe, it } from 'node:test';
import { filesUnder, readJSON, readText } from '../../scripts/lib/project.js';
import { playToEnd } from '../support/game.js';
import { openMenu, part } from './play.js';
import { tag, useSite } from './site.js';

/** The source files that only online play needs. */
const ONLINE_SOURCE = new RegExp(
  [
    '^src/(online|account)/',
    '^src/features/(online|reactions|devices|notifications|turn-alert|league)/',
    '^src/i18n/en/(online|reactions|devices|notifications|league)\\.ts',
    // Any page's backups carry the stored key, so that one format is for all.
    '^src/storage/online-(?!players)',
    '/qr-code\\.ts',
    'node_modules/(lean-qr|eventsource-parser)/',
  ].join('|'),
);

/** What gives online code away, whichever file it is written in. */
const ONLINE_TEXT = ['/v1', 'Bearer ', 'text/event-stream', 'setAppBadge', 'pushManager', 'written by the server'];

/** The signs of online play in these files of dist/cdn/. */
function onlineSignsIn(names) {
  return names.flatMap((name) => {
    const path = posix.join('dist/cdn', name);
    const sources = readJSON(`${path}.map`).sources.map((source) => posix.join('dist/cdn', source));
    const code = readText(path);
    return [
      ...sources.filter((source) => ONLINE_SOURCE.test(source)),
      ...ONLINE_TEXT.filter((text) => code.includes(text)),
    ];
  });
}

describe('a page without `server`', () => {
  const site = useSite();

  it('downloads no online code or words, with the menu opened and a game finished', async () => {
    const { page, game, url, requests, errors } = await site.open(
      tag(`sound member-token="a.b.c" league="${'a'.repeat(22)}"`),
    );
    await playToEnd(page);
    await part(game, 'result').waitFor();
    await openMenu(game);
    await game.evaluate((element) => element.exportData());

    // The solver's worker is made from text that came in its chunk.
    const files = requests
      .filter((request) => request !== url && !request.startsWith('blob:'))
      .map((request) => basename(request));
    for (const name of ['menu', 'result', 'backup', 'shared'])
      assert.ok(
        files.some((file) => file.startsWith(`${name}-`)),
        name,
      );
    assert.deepEqual(onlineSignsIn(files), []);
    assert.deepEqual(errors, []);
  });

  it('would be found out, since the rest of the build has each of those signs', () => {
    const all = filesUnder('dist/cdn').filter((path) => path.endsWith('.js'));
    const signs = onlineSignsIn(all.map((path) => basename(path)));
    for (const sign of [...ONLINE_TEXT, 'src/account/account.ts', 'src/i18n/en/online.ts'])
      assert.ok(signs.includes(sign), sign);
  });
});
