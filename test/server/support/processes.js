import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const running = new Map();
// A test that fails half way must leave nothing behind.
process.on('exit', () => running.forEach((signal, child) => child.kill(signal)));

/**
 * Starts a program. `output` is all that it has printed, `exited` gives its exit code, and `end(signal)` stops it and
 * waits. `lastSignal` is what it gets if it is still running when this process ends.
 */
export function launch(command, args, { lastSignal = 'SIGKILL', ...options } = {}) {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  running.set(child, lastSignal);
  const program = {
    pid: child.pid,
    output: '',
    hasExited: false,
    exited: once(child, 'close').then(([code]) => {
      running.delete(child);
      program.hasExited = true;
      return code;
    }),
    end(signal = 'SIGTERM') {
      child.kill(signal);
      return program.exited;
    },
    /** As `until`, but it fails at once if the program ends. */
    until: (check) =>
      until(async () => {
        const hadExited = program.hasExited;
        const result = await check();
        if (!result && hadExited) throw new Error(`${command} has ended:\n${program.output}`);
        return result;
      }),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (program.output += text));
  return program;
}

/** Waits until `check` gives something truthy, and gives that. */
export async function until(check, timeout = 60_000) {
  for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(10)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${check}`);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
