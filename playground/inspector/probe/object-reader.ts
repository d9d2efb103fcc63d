import type { Engine } from '../../../engine/core/engine';
import type { GameObject } from '../../../engine/core/game-object';
import { Hasher } from '../../../engine/core/hash';
import { descendants } from '../../../engine/core/tree';
import { Collider } from '../../../engine/physics/collider';
import { FieldReader } from '../../runtime/fields';
import { classOf, peek, peekText } from '../../runtime/peek';
import { MAX_ROWS, note, paged, toRow, type Branch, type LiveRow } from '../../runtime/rows';
import type { Run } from '../../runtime/run';
import { ROOT_ID, type ObjectsWatch } from './watch';

/** Reads the object tree and one object's fields, only as far as their rows are open. */
export class ObjectReader {
  readonly #engine: Engine;
  readonly #fields: FieldReader;
  /** The camera and the timer run too, but are not children of `an`. */
  readonly #roots: Map<GameObject, string>;
  readonly #ids = new WeakMap<GameObject, string>();
  readonly #likes = new WeakMap<GameObject, Map<string, number>>();
  /** The objects of the last two looks, since the reader chooses from rows that are a little old. */
  #listed = [new Map<string, GameObject>()];
  #chosen: { id: string; object: GameObject } | undefined;

  constructor(run: Run) {
    const engine = (this.#engine = run.simulation.engine);
    this.#fields = new FieldReader((stack) => run.locate(stack), true);
    this.#roots = new Map<GameObject, string>([
      [engine, ROOT_ID],
      [engine.camera, 'an.camera'],
      [engine.timer, 'an.timer'],
    ]);
  }

  get chosen(): GameObject | undefined {
    return this.#chosen?.object;
  }

  read({ open, chosen, search }: ObjectsWatch): {
    tree: LiveRow[];
    title: string;
    fields: LiveRow[];
  } {
    const opened = new Set(open);
    this.#listed = [new Map([[ROOT_ID, this.#engine]]), this.#listed[0]];
    const roots = search ? this.#search(search) : [...this.#roots.keys()].map(this.#branch);
    const tree = openRows(roots, opened, 'objects');
    if (this.#chosen?.id !== chosen) {
      const object = this.#listed[0].get(chosen) ?? this.#listed[1].get(chosen);
      this.#chosen = object && { id: chosen, object };
    }
    const object = this.chosen;
    if (!object) return { tree, title: '', fields: [] };
    const title = `${this.#nameOf(object)}${peek(object, 'dead') === true ? ' (dead)' : ''}`;
    const fields = openRows(this.#fields.branch('', object).children!(), opened, 'fields');
    return { tree, title: toRow(note(title), 0).text, fields };
  }

  #search(search: string): Branch[] {
    const wanted = search.toLowerCase();
    const found = [...this.#roots.keys()]
      .flatMap((root) => descendants(root, [root]))
      .filter((object) => `${classOf(object)} ${labelsOf(object)}`.toLowerCase().includes(wanted));
    return this.#list(found);
  }

  #list(objects: readonly GameObject[]): Branch[] {
    return paged(objects.length, (from, to) => objects.slice(from, to).map(this.#branch));
  }

  readonly #branch = (object: GameObject): Branch => {
    const id = this.#idOf(object);
    const { children } = object;
    const count = children.length > 0 ? `(${children.length})` : '';
    this.#listed[0].set(id, object);
    return {
      id,
      key: this.#nameOf(object),
      text: `${object === this.#engine ? '' : labelsOf(object)} ${count}`.trim(),
      kind: 'object',
      children: count ? () => this.#list(children) : undefined,
    };
  };

  #nameOf(object: GameObject): string {
    return this.#roots.get(object) ?? classOf(object);
  }

  /** "The third Ball seen in that parent", so that a restart mostly keeps what is open and chosen. */
  #idOf(object: GameObject): string {
    const known = this.#roots.get(object) ?? this.#ids.get(object);
    if (known) return known;
    const parent = object.parent ?? this.#engine;
    const likes = this.#likes.get(parent) ?? new Map<string, number>();
    const type = classOf(object);
    this.#likes.set(parent, likes.set(type, (likes.get(type) ?? 0) + 1));
    const id = digest(this.#idOf(parent), `${type} ${likes.get(type)}`);
    this.#ids.set(object, id);
    return id;
  }
}

function labelsOf(object: GameObject): string {
  const name = peekText(object, 'name');
  const body = object instanceof Collider ? [object.physicsTag, object.bodyType] : [];
  const tags = [...object.tags].map((tag) => `#${tag}`);
  return [...(name ? [`'${name}'`] : []), ...body, ...tags].join(' ');
}

function openRows(roots: Branch[], open: ReadonlySet<string>, rootId: string): LiveRow[] {
  const rows: LiveRow[] = [];
  const add = (branches: Branch[], depth: number, parentId: string): void => {
    for (const branch of branches) {
      if (rows.length === MAX_ROWS) return;
      const { children, id = digest(parentId, branch.step ?? branch.key) } = branch;
      rows.push({ ...toRow(branch, depth), id, opens: Boolean(children) });
      if (children && open.has(id)) add(children(), depth + 1, id);
    }
  };
  add(roots, 0, rootId);
  if (rows.length === MAX_ROWS) {
    rows[MAX_ROWS - 1] = { ...toRow(note('… close some rows to see the rest'), 0), id: 'end' };
  }
  return rows;
}

/** An id that is short at any depth. */
function digest(parentId: string, step: string): string {
  const hasher = new Hasher();
  hasher.string(parentId);
  hasher.string(step);
  return hasher.digest();
}
