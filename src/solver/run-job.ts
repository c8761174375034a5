import { inSlices } from './in-slices.js';
import type { Job, Numbers } from './job.js';

/** Does a job in a Worker where one can run, and otherwise on this thread, in slices. */
export async function runJob<Plan, Result extends Numbers>(
  job: Job<Plan, Result>,
  plan: Plan,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Result> {
  return (await inWorker(job, plan, signal, report)) ?? inSlices(await job.start(plan, job.kernelHex), signal, report);
}

/** Gives nothing where no Worker can start or finish. */
async function inWorker<Plan, Result extends Numbers>(
  { workerSource, kernelHex }: Job<Plan, Result>,
  plan: Plan,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Result | null> {
  if (typeof Worker !== 'function') return null;
  let url: string | undefined;
  let worker: Worker | undefined;
  let abort!: () => void;
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal!.reason);
      signal?.throwIfAborted();
      signal?.addEventListener('abort', abort);
      try {
        url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
        worker = new Worker(url);
        worker.onerror = (event: Event) => {
          // The fallback deals with it, so it is no error of the page's.
          event.preventDefault();
          resolve(null);
        };
        worker.onmessage = ({ data }: MessageEvent<number | Result | null>) => {
          try {
            if (typeof data === 'number') report(data);
            else resolve(data);
          } catch (error) {
            reject(error);
          }
        };
        worker.postMessage({ plan, kernelHex });
      } catch {
        resolve(null);
      }
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    worker?.terminate();
    if (url) URL.revokeObjectURL(url);
  }
}
