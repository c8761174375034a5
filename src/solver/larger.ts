/** The larger of two finite numbers. A comparison here would be a branch that the processor can't predict. */
export const larger = (a: number, b: number): number => (a + b + Math.abs(a - b)) / 2;
