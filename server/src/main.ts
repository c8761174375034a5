// The `yahtzee-server` command.
import { createApp } from './app.js';
import { openDatabase } from './database/open.js';
import { Store } from './database/store.js';
import { sweepRegularly } from './expiry.js';
import { describeError, log } from './log.js';
import { HELP, readOptions, type Options } from './options.js';

/** How long requests in hand get to finish when the server is told to stop. */
const GRACE_MS = 5000;

/** Ends a start that can't go on, in plain words for the person who typed the command. */
function quit(what: string, error: unknown, status = 1): never {
  console.error(`yahtzee-server: ${what} ${describeError(error).reason}`);
  process.exit(status);
}

async function serve(options: Options): Promise<void> {
  const database = await openDatabase(options.database).catch((error) => quit('Could not open the database.', error));
  const store = new Store(database);
  const app = await createApp(store, options);
  const { host, port } = options;
  const url = await app.listen({ host, port }).catch((error) => quit(`Could not listen on port ${port}.`, error));
  const stopSweeping = sweepRegularly(store);

  let isStopping = false;
  async function stop(signal: string): Promise<void> {
    // Ctrl-C arrives twice under npm: from the terminal, and passed on.
    if (isStopping) return;
    isStopping = true;
    log.info({ signal }, 'Stopping.');
    stopSweeping();
    // A connection whose request ends from now on would otherwise be kept alive.
    setInterval(() => app.server.closeIdleConnections(), 50).unref();
    setTimeout(() => app.server.closeAllConnections(), GRACE_MS).unref();
    await app.close();
    await database.close();
    log.info('Stopped.');
  }
  process.on('SIGTERM', stop).on('SIGINT', stop);
  log.info({ url, database: database.dialect }, 'Listening.');
}

let options;
try {
  options = readOptions(process.argv.slice(2), process.env);
} catch (error) {
  quit('Could not read the flags, which --help lists.', error, 2);
}
if (options === 'help') console.log(HELP);
else await serve(options);
