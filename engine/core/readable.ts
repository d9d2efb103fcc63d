const readable = new WeakSet<object>();

/** Marks a getter of the engine's that changes nothing, so that an inspector may call it. */
export function markReadable<Getter extends () => unknown>(getter: Getter): Getter {
  readable.add(getter);
  return getter;
}

export function isReadable(getter: object): boolean {
  return readable.has(getter);
}
