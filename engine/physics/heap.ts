import type { Box2DModule } from './box2d';

const IN_USE = 2;
const FLAGS = 3;

/**
 * Returns a function that counts what Box2D has allocated. Call this before making any world, so that
 * every later allocation lies above its mark.
 */
export function heapMeter(box2d: Box2DModule): () => { allocations: number; bytes: number } {
  const mark = box2d._malloc(1);
  return () => {
    const live = { allocations: 0, bytes: 0 };
    // Each of dlmalloc's chunks has its size and flags in the word before it.
    for (let at = mark; ;) {
      const head = box2d.HEAPU32[at / 4 - 1];
      const size = head & ~7;
      // Only the fence at the top of the heap has neither flag.
      if ((head & FLAGS) === 0 || size === 0) return live;
      if (head & IN_USE) {
        live.allocations++;
        live.bytes += size;
      }
      at += size;
    }
  };
}
