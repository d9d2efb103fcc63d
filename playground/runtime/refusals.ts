export const USE_THE_TIMER =
  'A game keeps its own time, so that a run can be repeated: use an.timer.after or an.timer.every';
export const WRITE_CODE_OUT = 'Text cannot be run as code. Write it as a function';
const OUTSIDE_THE_RUN = 'A run depends only on its code, seed and input';

type Refusal = readonly [name: string, advice: string];

function advising(names: string, advice: string): Refusal[] {
  return names.split(/\s+/).map((name) => [name, advice]);
}

/** What a script is likely to try, of all that it cannot have, and what it should do instead. */
export const REFUSED_GLOBALS: readonly Refusal[] = [
  ...advising(
    `setTimeout setInterval setImmediate requestAnimationFrame requestIdleCallback clearTimeout
    clearInterval cancelAnimationFrame queueMicrotask Promise scheduler MessageChannel
    AbortController AbortSignal`,
    USE_THE_TIMER,
  ),
  ...advising(
    `postMessage BroadcastChannel Worker WebSocket indexedDB caches navigator location WeakRef
    FinalizationRegistry Atomics SharedArrayBuffer`,
    OUTSIDE_THE_RUN,
  ),
  ...advising(
    'fetch XMLHttpRequest importScripts Blob FileReader',
    'Add the file to the project, then import it or use an.readText, an.image or an.font',
  ),
  ...advising(
    'addEventListener removeEventListener dispatchEvent Event CustomEvent EventTarget',
    'Read the controls from an.input, and have objects call each other',
  ),
  ...advising(
    'OffscreenCanvas ImageData createImageBitmap',
    'Draw on a layer, or use an.imageFromPixels',
  ),
  ['crypto', 'Use an.random, which follows the seed'],
  ['Temporal', 'Use an.time or Date, which follow game time'],
  ['eval', WRITE_CODE_OUT],
];

/** The same for members of the globals that a script does have, by their owner. */
export const REFUSED_MEMBERS: Record<string, readonly Refusal[]> = {
  Array: advising('fromAsync', USE_THE_TIMER),
  Math: advising('f16round sumPrecise', 'Not every browser and version of Node has it'),
  WebAssembly: advising(
    'compile compileStreaming instantiate instantiateStreaming validate Instance Memory Module',
    'A project is written in TypeScript or JavaScript',
  ),
};
