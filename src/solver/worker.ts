// The Worker's script. scripts/build-kernel.ts bundles it into a string, out of reach of a consumer's build.
import { startJob, type Job } from './jobs.js';

onmessage = async ({ data }: MessageEvent<Job>) => {
  try {
    const task = await startJob(data);
    let told = 0;
    let step;
    while (!(step = task.next()).done) if (step.value! > told + 0.02) postMessage((told = step.value!));
    // WebAssembly's memory can't be handed over, so the table is copied out of it.
    const table = step.value.slice();
    postMessage(table, { transfer: [table.buffer] });
  } catch {
    // A rejection here would fire no `error` on the page, which would wait for ever.
    postMessage(null);
  }
};
