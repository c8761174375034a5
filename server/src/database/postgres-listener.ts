import pg from 'pg';
import { describeError, log } from '../log.js';
import { CHANNEL, PRESENCE_CHANNEL } from './migrations.js';
import { backendOf } from './postgres-pool.js';

const RECONNECT_MS = 500;
const PING_MS = 10_000;
/** How often to look for other processes' moves where no notification can arrive. */
const POLL_MS = 300;

interface Listeners {
  onNotification(news: pg.Notification): void;
  onPoll(): void;
  onLoss(): void;
  onConnect(): void;
}

/** Keeps a connection that listens for news, whatever happens to it. It gives the function that stops this. */
export function listen(config: pg.ClientConfig, { onNotification, onPoll, onLoss, onConnect }: Listeners) {
  let client: pg.Client;
  let timer: NodeJS.Timeout;
  let polling: NodeJS.Timeout | undefined;
  let isStopped = false;
  let wasConnected = true;

  async function connect(): Promise<void> {
    const own = (client = new pg.Client(config));
    let hasFailed = false;
    const retry = (error: unknown) => {
      if (hasFailed || isStopped) return;
      hasFailed = true;
      if (wasConnected) {
        log.error(describeError(error), 'Lost the connection to the database.');
        onLoss();
      }
      wasConnected = false;
      clearTimeout(timer);
      timer = setTimeout(connect, RECONNECT_MS);
      void own.end();
    };
    // A connection that a network has dropped looks just like a quiet one.
    const pingLater = () => {
      if (!hasFailed && !isStopped) timer = setTimeout(() => own.query('select 1').then(pingLater, retry), PING_MS);
    };
    try {
      await own.on('error', retry).on('notification', onNotification).connect();
      const { rows } = await own.query('select pg_backend_pid() as backend');
      // A pooler in transaction mode accepts LISTEN, and then passes nothing on.
      if (rows[0].backend === backendOf(own)) await own.query(`listen ${CHANNEL}; listen ${PRESENCE_CHANNEL}`);
      else polling ??= setInterval(onPoll, POLL_MS).unref();
    } catch (error) {
      return retry(error);
    }
    if (!wasConnected) log.info('The database is back.');
    wasConnected = true;
    pingLater();
    onConnect();
  }

  void connect();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    clearInterval(polling);
    return client.end();
  };
}
