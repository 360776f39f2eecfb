/** Long work that leaves the page responsive. */

export type Progress = (done: number, total: number) => void;

const SLICE_MS = 30;

/** A hidden tab's timers are slowed to one a second, and its messages are not. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** Does the work for each item, and lets the browser draw between slices of it. */
export async function inSlices<T>(
  items: T[],
  progress: Progress | undefined,
  work: (item: T) => void,
): Promise<void> {
  let began = performance.now();
  for (const [done, item] of items.entries()) {
    work(item);
    if (performance.now() - began < SLICE_MS) continue;
    progress?.(done, items.length);
    await pause();
    began = performance.now();
  }
  progress?.(items.length, items.length);
}
