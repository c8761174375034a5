// The `yahtzee-server` command.
import { fileURLToPath } from 'node:url';
import { createApp } from './app.js';
import { COMMANDS_HELP, readCommand, runCommand, type CommandLine } from './commands/run.js';
import { openDatabase } from './database/open.js';
import { Store } from './database/store.js';
import { expireGames } from './expiry.js';
import { describeError, log } from './log.js';
import { HELP, readOptions, type Options } from './options.js';
import { statusOf } from './refusal.js';
import { site } from './site/index.js';

/** How long requests in hand get to finish when the server is told to stop. */
const GRACE_MS = 5000;
/** The package's folder. This file is in its `dist/`. */
const FOLDER = fileURLToPath(new URL('..', import.meta.url));
const FIRST_PARENT = process.ppid;

/** Ends a start that can't go on, in plain words for the person who typed the command. */
function quit(what: string, error: unknown, status = 1): never {
  // What the server would tell a client of a failed database says nothing of why.
  const { cause } = error as Error;
  console.error(`yahtzee-server: ${what} ${describeError(statusOf(error) === 503 ? cause : error).reason}`);
  process.exit(status);
}

/**
 * On Debian, `npx` and `npm run` pass a signal on only to the shell that they have started. That shell ends, and would
 * leave the server running. A script that puts the server in the background means it to outlive the shell.
 */
function watchNpmShell(onEnd: () => void): void {
  const script = process.env.npm_lifecycle_script ?? '';
  if (!/yahtzee-server|serve\.js/.test(script) || /(?<![&>])&(?!&)/.test(script)) return;
  setInterval(() => process.ppid === FIRST_PARENT || onEnd(), 200).unref();
}

async function serve(options: Options): Promise<void> {
  const database = await openDatabase(options.database).catch((error) => quit('Could not open the database.', error));
  const store = new Store(database, options.keepDays);
  const app = await createApp(store, options);
  const { host, port, membersOnly } = options;
  await app.register(site, { folder: FOLDER, membersOnly });
  let { metricsPort } = options;
  if (metricsPort !== undefined) {
    const { serveMetrics } = await import('./metrics.js');
    metricsPort = await serveMetrics(app, store, host, metricsPort).catch((error) =>
      quit(`Could not listen on port ${metricsPort} for metrics.`, error),
    );
  }
  const url = await app.listen({ host, port }).catch((error) => quit(`Could not listen on port ${port}.`, error));
  const stopExpiring = expireGames(store);

  let isStopping = false;
  async function stop(signal: string): Promise<void> {
    // Ctrl-C arrives twice under npm: from the terminal, and passed on.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'Stopping.');
    stopExpiring();
    // A connection whose request ends from now on would otherwise be kept alive.
    setInterval(() => app.server.closeIdleConnections(), 50).unref();
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    // A database that has stopped answering could hold up the end for good. All that was answered is committed.
    setTimeout(() => process.exit(1), 2 * GRACE_MS).unref();
    await app.close();
    await database.close();
    log.info('Stopped.');
  }
  process.on('SIGTERM', stop).on('SIGINT', stop);
  watchNpmShell(() => stop('SIGTERM'));
  await store.checkWrites().catch(({ cause }) => log.error(describeError(cause), 'Moves cannot be stored just now.'));
  log.info({ url, metricsPort, database: database.dialect }, 'Listening.');
}

function readCommandLine(args: string[]): CommandLine | Options | 'help' {
  try {
    return readCommand(args, process.env) ?? readOptions(args, process.env);
  } catch (error) {
    quit('Could not read the command line, which --help explains.', error, 2);
  }
}

const wanted = readCommandLine(process.argv.slice(2));
if (wanted === 'help') console.log(`${HELP}\n\n${COMMANDS_HELP}`);
else if ('command' in wanted) await runCommand(wanted).catch((error) => quit('The command failed.', error));
else await serve(wanted);
