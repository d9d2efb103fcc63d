import { anchorOf, nameOf, type LuaEntry, type LuaSubject } from '../../engine/lua/catalogue/entry';
import type { ManualPage } from '../build/manual';

type LuaPage = Pick<ManualPage, 'path' | 'slug' | 'lua'>;

/** An entry of the Lua catalogue that is on a page. */
export interface PlacedLuaEntry extends LuaEntry {
  /** `layer_circle`, `math.lerp` or `collider:sync`. */
  name: string;
  /** What stands before its dot or colon, if it has one. */
  receiver?: string;
  /** The rest of its name. */
  shortName: string;
  kind: 'function' | 'method' | 'value';
  subject: string;
  anchor: string;
  url: string;
}

/** The Lua names that one site has pages for. */
export class LuaReference {
  readonly entries: PlacedLuaEntry[];
  readonly #byName: Map<string, PlacedLuaEntry>;

  constructor(
    subjects: readonly LuaSubject[],
    private readonly pages: LuaPage[],
    base: string,
  ) {
    this.entries = subjects.flatMap(({ slug, entries }) => {
      const page = pages.find(({ lua }) => lua === slug);
      return page ? entries.map((entry) => place(entry, slug, `${base}docs/${page.slug}/`)) : [];
    });
    this.#byName = new Map(this.entries.map((entry) => [entry.name, entry]));
  }

  get(name: string): PlacedLuaEntry | undefined {
    return this.#byName.get(name);
  }

  /** The subject of the page with this file. */
  subjectAt(path: string): string | undefined {
    return this.pages.find((page) => page.path === path)?.lua;
  }

  about(subject: string): PlacedLuaEntry[] {
    return this.entries.filter((entry) => entry.subject === subject);
  }

  /** Those that do what this TypeScript entry does. */
  counterpartsOf(id: string): PlacedLuaEntry[] {
    return this.entries.filter(({ ts }) => ts === id);
  }
}

function place(entry: LuaEntry, subject: string, page: string): PlacedLuaEntry {
  const [name, anchor] = [nameOf(entry), anchorOf(entry)];
  const [shortName, receiver] = name.split(/[.:]/).reverse();
  const kind = name === entry.usage ? 'value' : name.includes(':') ? 'method' : 'function';
  return { ...entry, name, receiver, shortName, kind, subject, anchor, url: `${page}#${anchor}` };
}

/** The names in its brackets, without their defaults and marks. */
export function parametersOf({ usage }: LuaEntry): string[] {
  return usage.match(/(?<=[(,] ?\[?)\w+/g) ?? [];
}
