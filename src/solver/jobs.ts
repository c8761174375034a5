import * as estimate from './estimate/fit.js';
import type { Plan as EstimatePlan } from './estimate/plan.js';
import * as exact from './exact/fill.js';
import type { Plan as ExactPlan, Table } from './exact/plan.js';
import type { Task } from './in-slices.js';

/** The long part of a solve, as plain data that a Worker can be sent. `hex` is its WebAssembly kernel. */
export type Job = { readonly hex: string } & (
  { readonly type: 'exact'; readonly plan: ExactPlan } | { readonly type: 'estimate'; readonly plan: EstimatePlan }
);

/** The job's steps, on the fastest kernel that this host allows. They give the exact table, or the estimate's weights. */
export async function startJob({ type, plan, hex }: Job): Promise<Task<Table>> {
  return type === 'exact'
    ? exact.fillTable(plan, await exact.openKernel(plan, hex))
    : estimate.fitWeights(plan, await estimate.openKernel(plan, hex));
}
