/** Work in short steps. Each yields the share of it that is done, if it knows. */
export type Task<Result> = Generator<number | void, Result, void>;

const SLICE_MS = 10;

/** Lets other tasks run. It is no timer, since a background tab gets one of those a second. */
function pause(): Promise<unknown> {
  return new Promise((resume) => {
    const { setImmediate } = globalThis as { setImmediate?: (callback: typeof resume) => void };
    if (setImmediate) return setImmediate(resume);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });
}

/** Runs a task on this thread, a few milliseconds at a time. */
export async function inSlices<Result>(
  task: Task<Result>,
  signal?: AbortSignal,
  report?: (progress: number) => void,
): Promise<Result> {
  for (;;) {
    await pause();
    signal?.throwIfAborted();
    const start = Date.now();
    let step;
    // The clock may be set back.
    do step = task.next();
    while (!step.done && Math.abs(Date.now() - start) < SLICE_MS);
    if (step.done) return step.value;
    if (step.value) report?.(step.value);
  }
}

/** Runs a task to its end, with no pause. */
export function atOnce<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
