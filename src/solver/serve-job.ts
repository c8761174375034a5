import type { Numbers, StartJob } from './job.js';

/** The Worker's side of `runJob`. It posts its progress as numbers, and then the result, or `null` if it fails. */
export function serveJob<Plan>(start: StartJob<Plan, Numbers>): void {
  onmessage = async ({ data }: MessageEvent<{ plan: Plan; kernelHex: string }>) => {
    try {
      const task = await start(data.plan, data.kernelHex);
      let told = 0;
      let step;
      while (!(step = task.next()).done) if (step.value! > told + 0.02) postMessage((told = step.value!));
      // WebAssembly's memory can't be handed over, so the result is copied out of it.
      const result = step.value.slice();
      postMessage(result, { transfer: [result.buffer] });
    } catch {
      // A rejection here would fire no `error` on the page, which would wait for ever.
      postMessage(null);
    }
  };
}
