import { setImmediate as nextTurn } from 'node:timers/promises';

/** A request that waits for its share of a query. */
export interface Job<Input, Output> {
  readonly input: Input;
  resolve(output: Output): void;
  reject(error: unknown): void;
}

/**
 * A query costs far more than a row, so the requests that arrive during one query share the next. `run` settles each
 * of its jobs, or throws. They weigh `limit` at most, unless one alone weighs more.
 */
export function inBatches<Input, Output>(
  run: (jobs: Job<Input, Output>[]) => Promise<void>,
  limit: number,
  weightOf: (input: Input) => number = () => 1,
): (input: Input) => Promise<Output> {
  const waiting: Job<Input, Output>[] = [];
  let isRunning = false;

  async function runWaiting(): Promise<void> {
    isRunning = true;
    while (waiting.length) {
      await nextTurn();
      let weight = 0;
      const beyond = waiting.findIndex(({ input }, index) => (weight += weightOf(input)) > limit && index);
      const jobs = waiting.splice(0, beyond < 0 ? Infinity : beyond);
      // After a failure, those behind would each wait out a time limit of their own.
      await run(jobs).catch((error) => [...jobs, ...waiting.splice(0)].forEach(({ reject }) => reject(error)));
    }
    isRunning = false;
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject });
      if (!isRunning) void runWaiting();
    });
}
