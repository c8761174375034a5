import type { TestRunnerConfig } from '@web/test-runner';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { Program, SERVER_COMMAND } from '../lib/processes.js';
import { buildServer } from '../lib/run.js';

type Plugin = NonNullable<TestRunnerConfig['plugins']>[number];

/**
 * A web test runner plugin that serves, under /online/NAME, a page with the built game and that storage key. Its
 * `server` is a real one, which is started for the first such page.
 */
export function serveOnline(): Plugin {
  let started: { folder: string; program: Program } | undefined;

  function start(): NonNullable<typeof started> {
    buildServer();
    const folder = mkdtempSync(join(tmpdir(), 'yahtzee-online-'));
    const flags = ['--port', '0', '--database', join(folder, 'yahtzee.db'), '--no-rate-limit'];
    return { folder, program: new Program(process.execPath, [SERVER_COMMAND, ...flags]) };
  }

  return {
    name: 'serve-online',
    async serve({ path }) {
      if (!/^\/online\/\w+$/.test(path)) return;
      const { url } = await (started ??= start()).program.listening();
      const game = `<yahtzee-game server="${url}" storage-key="${basename(path)}" roll-duration="0"></yahtzee-game>`;
      return { type: 'html', body: `<!doctype html><script type="module" src="/built/yahtzee.js"></script>${game}` };
    },
    async serverStop() {
      if (!started) return;
      await started.program.end();
      rmSync(started.folder, { recursive: true });
    },
  };
}
