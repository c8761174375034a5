type Row = (string | number)[];

export function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Prints rows of cells, the first of them the heads, in aligned columns. */
export function printTable(title: string, rows: Row[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const line = (row: Row) => row.map((cell, column) => String(cell)[column ? 'padStart' : 'padEnd'](widths[column]));
  console.log(`\n${title}\n${rows.map((row) => `  ${line(row).join('   ')}`).join('\n')}`);
}
