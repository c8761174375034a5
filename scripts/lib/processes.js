// Programs that run beside a test or a benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { root } from './project.js';

/** @typedef {import('node:child_process').SpawnOptions & { lastSignal?: NodeJS.Signals }} Options */

/** The built `yahtzee-server` command. */
export const SERVER_COMMAND = join(root, 'server/bin/yahtzee-server.js');

/** @type {Map<import('node:child_process').ChildProcess, NodeJS.Signals>} */
const running = new Map();
// A run that fails half way must leave nothing behind.
process.on('exit', () => running.forEach((signal, child) => child.kill(signal)));

/**
 * Waits until `check` gives something truthy, and gives that.
 *
 * @template T
 * @param {() => T | Promise<T>} check
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(check, timeout = 60_000) {
  // A check may be a trip to a browser, so a long wait makes fewer of them, and leaves the processor to what it waits for.
  for (let [pause, deadline] = [10, Date.now() + timeout]; Date.now() < deadline; pause = Math.min(pause * 1.3, 150)) {
    const result = await check();
    if (result) return result;
    await sleep(pause);
  }
  throw new Error(`Gave up waiting for ${check}`);
}

/** A program that has been started. */
export class Program {
  /** All that it has printed. */
  output = '';
  /** Whether what it prints is added to `output`. */
  keepsOutput = true;
  hasExited = false;
  /** Where it listens, once `listening()` has found that out. */
  url = '';
  #child;

  /**
   * @param {string} command
   * @param {string[]} args
   * @param {Options} [options] `lastSignal` is what it gets if it is still running when this process ends.
   */
  constructor(command, args, { lastSignal = 'SIGKILL', ...options } = {}) {
    const child = (this.#child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options }));
    running.set(child, lastSignal);
    this.pid = child.pid;
    /** @type {Promise<number | null>} Its exit code. */
    this.exited = once(child, 'close').then(([code]) => {
      running.delete(child);
      this.hasExited = true;
      return code;
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => this.keepsOutput && (this.output += text));
    }
  }

  /** @param {NodeJS.Signals} signal */
  end(signal = 'SIGTERM') {
    this.#child.kill(signal);
    return this.exited;
  }

  /**
   * As the function `until`, but it fails at once if the program ends.
   *
   * @template T
   * @param {() => T | Promise<T>} check
   */
  until(check) {
    return until(async () => {
      const { hasExited } = this;
      const result = await check();
      if (!result && hasExited) throw new Error(`${this.#child.spawnargs.join(' ')} has ended:\n${this.output}`);
      return result;
    });
  }

  /** Waits until a server's log says where it listens. */
  async listening() {
    [, this.url] = await this.until(() => /"url":"(.+?)"/.exec(this.output));
    return this;
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
