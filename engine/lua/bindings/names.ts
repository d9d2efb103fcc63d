import { Type } from '../vm/c-api';
import type { Lua } from '../vm/lua';

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

export function camelCase(name: string): string {
  return name.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** A name in a list. It is no argument, so an error calls it `what`. */
export function listedName(lua: Lua, at: number, what: string): string {
  if (lua.type(at) === Type.String) return lua.string(at);
  throw new TypeError(`${what} must be a string, but is ${lua.describe(at)}`);
}
