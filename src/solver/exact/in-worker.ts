import { kernelHex, workerSource } from './kernel.generated.js';
import type { Plan, Table } from './plan.js';

/** Fills the table in a Worker. Gives nothing where none can start or finish. */
export async function fillInWorker(
  plan: Plan,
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
        worker.postMessage([plan, kernelHex]);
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
