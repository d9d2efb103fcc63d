import { GameObject } from '../../../engine/core/game-object';
import { Collider } from '../../../engine/physics/collider';
import { FieldReader } from '../../runtime/fields';
import { LuaMirror } from '../../runtime/lua-mirror';
import type { LuaRun } from '../../runtime/lua-run';
import { classOf, peek, peekText } from '../../runtime/peek';
import { paged, type Branch } from '../../runtime/rows';
import { openRows, type ObjectRows, type ObjectSource } from './open-rows';
import { ROOT_ID, type ObjectsWatch } from './watch';

/** A Lua game has no tree, so this lists its entities, under a row that stands for its globals. */
export class EntityReader implements ObjectSource {
  readonly #fields = new FieldReader(() => [], true);
  #chosenId = '';

  constructor(private readonly run: LuaRun) {}

  get count(): number {
    return Object.keys(entitiesIn(this.#globals())).length;
  }

  get marked(): GameObject | undefined {
    const entity = peek(entitiesIn(this.#globals()), this.#chosenId);
    const collider = peek(peek(entity, 'collider'), 'body');
    if (collider instanceof Collider) return collider.parent;
    const [x, y] = [peek(entity, 'x'), peek(entity, 'y')] as number[];
    return Number.isFinite(x) && Number.isFinite(y) ? new GameObject({ x, y }) : undefined;
  }

  read({ open, chosen, search }: ObjectsWatch): ObjectRows {
    const globals = this.#globals();
    const entities = entitiesIn(globals);
    const branch = (id: string): Branch => {
      const entity = Object(peek(entities, id));
      const name = peekText(entity, 'name');
      const key = classOf(entity).replace(/^Object$/, 'entity');
      return { id, key, text: `#${id}${name && ` '${name}'`}`, kind: 'object' };
    };
    const list = (ids: string[]): Branch[] =>
      paged(ids.length, (from, to) => ids.slice(from, to).map(branch));
    const ids = Object.keys(entities);
    const isFound = ({ key, text }: Branch): boolean =>
      `${key} ${text}`.toLowerCase().includes(search.toLowerCase());
    const children = ids.length > 0 ? () => list(ids) : undefined;
    const root: Branch = {
      id: ROOT_ID,
      key: 'game',
      text: children ? `(${ids.length})` : '',
      kind: 'object',
      children,
    };
    const opened = new Set(open);
    const tree = openRows(
      search ? list(ids.filter((id) => isFound(branch(id)))) : [root],
      opened,
      'objects',
    );

    this.#chosenId = chosen;
    const shown =
      chosen === ROOT_ID
        ? this.#ownOf(globals)
        : Object.hasOwn(entities, chosen) && peek(entities, chosen);
    if (!shown) return { tree, title: '', fields: [] };
    const title = chosen === ROOT_ID ? 'Globals' : `${branch(chosen).key} #${chosen}`;
    return {
      tree,
      title,
      fields: openRows(this.#fields.branch('', shown).children?.() ?? [], opened, 'fields'),
    };
  }

  #globals(): object {
    return new LuaMirror(this.run.script!.lua).globals;
  }

  /** The globals that the script has made, less its functions. */
  #ownOf(globals: object): object {
    const { given } = this.run.script!;
    const own = Object.entries(Object.getOwnPropertyDescriptors(globals)).filter(
      ([name, { value }]) => !given.has(name) && typeof value !== 'function',
    );
    return Object.defineProperties({}, Object.fromEntries(own));
  }
}

function entitiesIn(globals: object): object {
  return Object(peek(globals, 'entities'));
}
