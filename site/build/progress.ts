/** A log that is not a terminal gets a line this often, so a short build writes few. */
const LOG_EVERY_MS = 5000;
const REDRAW_EVERY_MS = 100;
const ERASE_LINE = '\r\x1b[K';

/** Says what a build is doing, and perhaps how far through that it is. */
export type Report = (task: string, count?: { done: number; total: number }) => void;

interface Output {
  isTTY?: boolean;
  write(text: string): unknown;
}

/** One line that is rewritten in a terminal, and a line now and then anywhere else. */
export function progressOn(
  output: Output,
  now = (): number => performance.now(),
): { report: Report; clear: () => void } {
  let last = { task: '', time: -Infinity };
  const start = now();
  const report: Report = (task, count) => {
    const time = now();
    const pause = output.isTTY ? REDRAW_EVERY_MS : LOG_EVERY_MS;
    // A task with no count reports only once, however long it takes.
    const isNews = task !== last.task && (output.isTTY || !count);
    if (!isNews && time - last.time < pause) return;
    last = { task, time };
    const seconds = `[${Math.floor((time - start) / 1000)} s]`;
    const line = `${seconds} ${task}${count ? `: ${count.done} of ${count.total}` : '…'}`;
    output.write(output.isTTY ? ERASE_LINE + line : `${line}\n`);
  };
  return { report, clear: () => void (output.isTTY && output.write(ERASE_LINE)) };
}
