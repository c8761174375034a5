import type { Task } from './in-slices.js';

/** What the long part of a solve gives: the exact table, or the estimate's weights. */
export type Numbers = Float32Array | Float64Array;

/** Sets up the long part of a solve. `plan` is plain data, so that a Worker can be sent it. */
export type StartJob<Plan, Result extends Numbers> = (plan: Plan, kernelHex: string) => Promise<Task<Result>>;

/** The long part of a solve, in the two forms in which it can run. */
export interface Job<Plan, Result extends Numbers> {
  readonly start: StartJob<Plan, Result>;
  /** A script that passes the same `start` to `serveJob`. */
  readonly workerSource: string;
  /** The WebAssembly kernel. The Worker is sent it, so that it is downloaded only once. */
  readonly kernelHex: string;
}
