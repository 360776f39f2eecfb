/** How runs become figures. */

const RUNS = 5;

export type Figures = Record<string, number>;

export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] as number;
}

/** Each figure's median over five runs, after one to warm up. */
export async function medians<Run extends Figures>(measure: () => Promise<Run>): Promise<Run> {
  const keys = Object.keys(await measure());
  const runs: Run[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure());
  const median = (key: string) =>
    percentile(
      runs.map((run) => run[key] as number),
      50,
    );
  return Object.fromEntries(keys.map((key) => [key, median(key)])) as Run;
}

/** In milliseconds. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
