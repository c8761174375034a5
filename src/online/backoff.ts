const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 10_000;

/** How long to wait after this many failures in a row. It is partly random, so that clients don't all return at once. */
export function backoff(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS) * (0.5 + Math.random() / 2);
}
