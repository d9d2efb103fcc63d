import type { Resource } from './resources';

/** Frames for which an unused resource is kept. A script may make pixels and meshes in every tick. */
const KEPT_BRIEFLY = 8;
const KEPT_LONG = 3600;

/** A value for each resource in use, which is let go some time after its last use. */
export class Recent<Value> {
  readonly #entries = new Map<Resource, { value: Value; until: number }>();
  #frame = 0;

  /** Marks a resource as used, and gives its value, which `make` supplies the first time. */
  use<R extends Resource>(resource: R, make: (resource: R) => Value): Value {
    const entry = this.#entries.get(resource) ?? { value: make(resource), until: 0 };
    entry.until = this.#frame + (isFleeting(resource) ? KEPT_BRIEFLY : KEPT_LONG);
    this.#entries.set(resource, entry);
    return entry.value;
  }

  /** Returns the values whose time is up. */
  endFrame(): Value[] {
    this.#frame++;
    const expired: Value[] = [];
    for (const [resource, { value, until }] of this.#entries) {
      if (until >= this.#frame) continue;
      this.#entries.delete(resource);
      expired.push(value);
    }
    return expired;
  }

  get resources(): Resource[] {
    return [...this.#entries.keys()];
  }

  /** Returns all of the values. */
  clear(): Value[] {
    const values = [...this.#entries.values()].map(({ value }) => value);
    this.#entries.clear();
    return values;
  }
}

function isFleeting(resource: Resource): boolean {
  return (
    resource.kind === 'mesh' || (resource.kind === 'image' && resource.source.type === 'pixels')
  );
}
