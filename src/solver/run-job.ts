import type { Table } from './exact/plan.js';
import { inSlices } from './in-slices.js';
import { startJob, type Job } from './jobs.js';
import { workerSource } from './worker.generated.js';

/** Does a job in a Worker where one can run, and otherwise on this thread, in slices. */
export async function runJob(
  job: Job,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Table> {
  return (await inWorker(job, signal, report)) ?? inSlices(await startJob(job), signal, report);
}

/** Gives nothing where no Worker can start or finish. */
async function inWorker(
  job: Job,
  signal: AbortSignal | undefined,
  report: (progress: number) => void,
): Promise<Table | null> {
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
        worker.onmessage = ({ data }: MessageEvent<number | Table | null>) => {
          try {
            if (typeof data === 'number') report(data);
            else resolve(data);
          } catch (error) {
            reject(error);
          }
        };
        worker.postMessage(job);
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
