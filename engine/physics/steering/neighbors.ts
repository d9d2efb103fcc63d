import { checkAtLeast, reject } from '../../core/check';
import { an } from '../../core/current';
import { GameObject } from '../../core/game-object';
import { internal } from '../../core/internal';
import type { Selector } from '../../core/selector';
import type { Vec2 } from '../../math/vector';
import type { Collider } from '../collider';
import { isMover, rig } from '../rig';
import type { Agent } from './agent';

/**
 * Whom to flock with: a physics tag, a class or a list of those, which are searched by a spatial
 * hash; or a list of objects, each of which is checked.
 */
export type Neighbors = Selector | readonly Selector[] | readonly GameObject[];

/** The living others whose positions are strictly within `radius` of an agent's. */
export function neighborsOf(
  { call, owner }: Agent,
  radius: number,
  others: Neighbors,
): GameObject[] {
  checkAtLeast(call, 'radius', radius, 0);
  const found = new Set<GameObject>();
  if (Array.isArray(others) && others[0] instanceof GameObject) {
    for (const each of others) {
      const other = subjectOf(call, 'each of the others', each);
      if (isNeighbor(owner, other, radius)) found.add(other);
    }
  } else {
    const { roster } = an.physics[internal];
    for (const selector of roster.selectors(call, others as Selector | Selector[])) {
      roster.hash(selector, radius).around(owner.x, owner.y, (part) => {
        if (isNeighbor(owner, part.owner, radius) && !part.dead && part.shapes.length > 0)
          found.add(part.owner);
      });
    }
  }
  return [...found];
}

function isNeighbor(owner: GameObject, other: GameObject, radius: number): boolean {
  const dx = other.x - owner.x;
  const dy = other.y - owner.y;
  return dx * dx + dy * dy < radius * radius && other !== owner && !other.dead;
}

/** A collider's own `x` and `y` mean nothing, so it stands for its parent. */
export function subjectOf(call: string, name: string, object: GameObject): GameObject {
  if (!(object instanceof GameObject)) reject(call, name, 'a GameObject', object);
  return rig in object ? (object as Collider)[rig].owner(call) : object;
}

/** That of the collider that moves an object, or none. */
export function velocityOf(object: GameObject): Vec2 {
  return object.children.find(isMover)?.getVelocity() ?? { x: 0, y: 0 };
}
