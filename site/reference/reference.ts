import type { ManualPage } from '../build/manual';
import { LuaReference } from './lua-reference';
import { withMembers, type Entry } from './model';

type ReferencePage = Pick<ManualPage, 'path' | 'slug' | 'title' | 'symbols'>;

/** The engine's API, and where in one site each of its entries is. */
export class Reference {
  /** Every export, each followed by its members. */
  readonly entries: Entry[];
  readonly #byId: Map<string, Entry>;
  readonly #pages = new Map<string, ReferencePage>();

  constructor(
    readonly exports: Entry[],
    readonly pages: ReferencePage[],
    readonly base: string,
    readonly lua = new LuaReference([], [], base),
  ) {
    this.entries = withMembers(exports);
    this.#byId = new Map(this.entries.map((entry) => [entry.id, entry]));
    for (const page of pages.toReversed()) {
      for (const name of page.symbols) this.#pages.set(name, page);
    }
  }

  get(id: string | undefined): Entry | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** The exports that a page's `symbols` name. */
  named(symbols: readonly string[]): Entry[] {
    return [...new Set(symbols)].flatMap((name) => this.get(name) ?? []).filter((it) => !it.owner);
  }

  /** An export's own members, and then those that it inherits. */
  membersOf(entry: Entry): Entry[] {
    const inherited = this.named(entry.bases)
      .flatMap((base) => this.membersOf(base))
      .filter(({ name }) => !entry.members.some((own) => own.name === name));
    return [...entry.members, ...inherited];
  }

  pageOf(entry: Entry): ReferencePage | undefined {
    return this.#pages.get(entry.owner ?? entry.id);
  }

  /** An export that is on no page has no address. */
  urlOf(entry: Entry | undefined): string | undefined {
    const page = entry && this.pageOf(entry);
    return page && `${this.base}docs/${page.slug}/#${entry.id}`;
  }
}

/** The address of one of the engine's files, below `/source/`. */
export function sourceSlug(file: string): string {
  return file.replace(/\.\w+$/, '');
}
