import type { Engine } from '../../../engine/core/engine';
import type { GameObject } from '../../../engine/core/game-object';
import { internal } from '../../../engine/core/internal';
import { descendants } from '../../../engine/core/tree';
import { Collider } from '../../../engine/physics/collider';
import { FieldReader } from '../../runtime/fields';
import { classOf, peek, peekText } from '../../runtime/peek';
import { note, paged, toRow, type Branch } from '../../runtime/rows';
import type { Run } from '../../runtime/run';
import { digest, openRows, type ObjectRows, type ObjectSource } from './open-rows';
import { ROOT_ID, type ObjectsWatch } from './watch';

/** Reads the object tree and one object's fields, only as far as their rows are open. */
export class ObjectReader implements ObjectSource {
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

  get count(): number {
    return descendants(this.#engine).length;
  }

  get marked(): GameObject | undefined {
    const object = this.#chosen?.object;
    return object?.parent && object[internal].inTree ? object : undefined;
  }

  read({ open, chosen, search }: ObjectsWatch): ObjectRows {
    const opened = new Set(open);
    this.#listed = [new Map([[ROOT_ID, this.#engine]]), this.#listed[0]];
    const roots = search ? this.#search(search) : [...this.#roots.keys()].map(this.#branch);
    const tree = openRows(roots, opened, 'objects');
    if (this.#chosen?.id !== chosen) {
      const object = this.#listed[0].get(chosen) ?? this.#listed[1].get(chosen);
      this.#chosen = object && { id: chosen, object };
    }
    const object = this.#chosen?.object;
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
