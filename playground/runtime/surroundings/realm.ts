/** A global object, with the built-in classes that belong to it. */
export type Realm = typeof globalThis;

export function define(holder: object, name: string, value: unknown): void {
  Object.defineProperty(holder, name, { value, writable: true, configurable: true });
}

/** Changes what calling a built-in class does, also where it is reached as a `constructor`. */
export function replaceClass<T extends { prototype: object }>(
  holder: object,
  name: string,
  handler: ProxyHandler<T>,
): void {
  const replacement = new Proxy(Reflect.get(holder, name) as T, handler);
  define(holder, name, replacement);
  define(replacement.prototype, 'constructor', replacement);
}
