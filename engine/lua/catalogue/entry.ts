/** One name that Lua scripts are given, as the editor and the manual tell of it. */
export interface LuaEntry {
  /**
   * How it is written: `layer_draw(layer, x=0, y=0)`, `math.sign(value)`, `collider:sync()`, or
   * `entities` for a value. `x=0` is a default, `x?` is optional, and `[name]` can be left out
   * from the middle.
   */
  usage: string;
  /** What it gives back, such as `x, y`. */
  returns?: string;
  /** A sentence or two, with code in backticks. */
  doc: string;
  /** The TypeScript that does the same, such as `Layer.draw` or `lerp`. */
  ts?: string;
}

/** The entries of one page of the reference. */
export interface LuaSubject {
  slug: string;
  title: string;
  entries: readonly LuaEntry[];
}

/** Its usage, less the arguments. */
export function nameOf({ usage }: LuaEntry): string {
  return usage.split('(')[0];
}

/** Its anchor in the reference and in `symbols.json`, where a bare `tune` is TypeScript's. */
export function anchorOf(entry: LuaEntry): string {
  return `lua-${nameOf(entry)}`;
}
