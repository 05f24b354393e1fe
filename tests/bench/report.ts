export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Three significant digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
}

export function duration(ms: number): string {
  if (ms >= 1000) return `${figure(ms / 1000)} s`;
  return ms >= 1 ? `${figure(ms)} ms` : `${figure(ms * 1000)} µs`;
}

export function verdict(target: string, isMet: boolean): string {
  return `${target}: ${isMet ? 'met' : '**missed**'}`;
}

/** Starts a Markdown table, and returns the printer of its rows. */
export function table(...headings: string[]) {
  const print = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  console.log();
  print(...headings);
  print(...headings.map(() => '---'));
  return print;
}
