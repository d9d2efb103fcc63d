const PREFIX = 'anchor:';

/** Small values that are written at once. A browser may refuse its storage, and that is never an error. */
export class Memory {
  constructor(private readonly storage: () => Storage) {}

  get<Value>(key: string): Value | undefined {
    return this.#try((storage) => JSON.parse(storage.getItem(PREFIX + key)!) as Value) ?? undefined;
  }

  /** Says whether it was kept. `undefined` removes the key. */
  set(key: string, value: unknown): boolean {
    const kept = this.#try((storage) => {
      if (value === undefined) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    });
    return kept ?? false;
  }

  keys(start: string): string[] {
    const keys = this.#try((storage) => Object.keys(storage)) ?? [];
    return keys
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }

  #try<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const browserMemory = new Memory(() => localStorage);
export const tabMemory = new Memory(() => sessionStorage);

/** A new tab may be given a copy of another's {@link tabMemory}, but a reloaded one has its own. */
export function wasReloaded(): boolean {
  const entries = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return entries[0]?.type === 'reload';
}
