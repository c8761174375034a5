type Row = (string | number)[];

export function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The mean of a sample, and the standard error of that mean. */
export interface Average {
  mean: number;
  error: number;
}

export function averageOf(numbers: number[]): Average {
  const mean = numbers.reduce((sum, number) => sum + number) / numbers.length;
  return { mean, error: Math.sqrt(numbers.reduce((sum, number) => sum + (number - mean) ** 2, 0)) / numbers.length };
}

export const formatAverage = ({ mean, error }: Average, digits: number = 1): string =>
  `${mean.toFixed(digits)} ± ${error.toFixed(digits)}`;

/** Prints rows of cells, the first of them the heads, in aligned columns. */
export function printTable(title: string, rows: Row[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const line = (row: Row) => row.map((cell, column) => String(cell)[column ? 'padStart' : 'padEnd'](widths[column]));
  console.log(`\n${title}\n${rows.map((row) => `  ${line(row).join('   ')}`).join('\n')}`);
}
