// The language leaves open which pairs a sort compares, so a comparator that is random, or that
// contradicts itself, gives another order in each browser. This sort is the same everywhere.
import type { Realm } from './realm';

type Compare = (first: unknown, second: unknown) => number;
type Sort = (this: unknown[], compare?: Compare) => unknown[];

/** Shorter lists are sorted by insertion. */
const SHORTEST_TO_MERGE = 64;

const [sortArray, sortTyped] = prototypesOf(globalThis).map(({ sort: native }): Sort => {
  return function sort(compare) {
    if (typeof compare !== 'function') return native.call(this, compare);
    const items = [];
    const { length } = this;
    let blanks = 0;
    for (let i = 0; i < length; i++) {
      const item = this[i];
      if (item !== undefined) items.push(item);
      else if (i in this) blanks++;
    }
    mergeSort(items, 0, items.length, compare);
    // After the values come the undefined items, and then the holes.
    while (blanks-- > 0) items.push(undefined);
    for (let i = 0; i < items.length; i++) this[i] = items[i];
    for (let i = items.length; i < length; i++) delete this[i];
    return this;
  };
});

export function fixSorting(realm: Realm): void {
  const [array, typed] = prototypesOf(realm);
  Object.assign(array, {
    sort: sortArray,
    toSorted(this: unknown[], compare?: Compare) {
      return sortArray.call(realm.Array.from(this), compare);
    },
  });
  Object.assign(typed, {
    sort: sortTyped,
    toSorted(this: unknown[], compare?: Compare) {
      return sortTyped.call(this.slice(), compare);
    },
  });
}

function prototypesOf(realm: Realm): { sort: Sort }[] {
  return [realm.Array.prototype, Object.getPrototypeOf(realm.Int8Array.prototype)];
}

function mergeSort(items: unknown[], from: number, to: number, compare: Compare): void {
  if (to - from < SHORTEST_TO_MERGE) return insertionSort(items, from, to, compare);
  const middle = (from + to) >>> 1;
  mergeSort(items, from, middle, compare);
  mergeSort(items, middle, to, compare);
  if (!(compare(items[middle], items[middle - 1]) < 0)) return;
  const left = items.slice(from, middle);
  for (let taken = 0, right = middle, at = from; taken < left.length; at++) {
    const rightFirst = right < to && compare(items[right], left[taken]) < 0;
    items[at] = rightFirst ? items[right++] : left[taken++];
  }
}

function insertionSort(items: unknown[], from: number, to: number, compare: Compare): void {
  if (to - from < 2) return;
  for (let next = orderOpening(items, from, to, compare); next < to; next++) {
    const item = items[next];
    let low = from;
    for (let high = next; low < high;) {
      const middle = (low + high) >>> 1;
      if (compare(item, items[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let at = next; at > low; at--) items[at] = items[at - 1];
    items[low] = item;
  }
}

/** Finds how far the items already rise or fall, turns them round if they fall, and returns the end. */
function orderOpening(items: unknown[], from: number, to: number, compare: Compare): number {
  const falling = compare(items[from + 1], items[from]) < 0;
  let end = from + 2;
  while (end < to && compare(items[end], items[end - 1]) < 0 === falling) end++;
  for (let low = from, high = end - 1; falling && low < high; low++, high--) {
    [items[low], items[high]] = [items[high], items[low]];
  }
  return end;
}
