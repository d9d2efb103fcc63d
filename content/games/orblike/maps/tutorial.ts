import { LESSON_LENGTH } from '../controls';
import { generateCorridor, HEIGHT, WIDTH, type Corridor } from '../corridor';
import { Sign } from '../interface/sign';
import { Door } from '../things/door';
import { Orb } from '../things/orb';
import { Portal } from '../things/portal';
import { BREEDS, Seeker } from '../things/seeker';
import type { MapDefinition, Visit } from './map';

/** Where the packs of seekers live. The first can be seen from the start, through the shut door. */
const DENS = [410, 640, 760];
/** Brutes guard the exit. */
const LAIR = 810;

/** The corridor: an orb, the door that it opens, the seekers beyond and the way home. */
export const tutorial: MapDefinition = {
  // The outline can leave the map by 20.
  view: geometry.bounds({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, 24),
  fade: 200,

  generate(visit) {
    const { random, player, orbs, leave } = visit;
    const corridor = generateCorridor(random);
    const { outline, spawn, pinch, exit } = corridor;
    const orb = new Orb({ ...orbPlace(corridor, random), player, fireballs: fireballsFor(orbs) });
    const door = new Door({ pinch, orb });
    const contents = [
      new Portal({ ...exit, player, label: 'Exit', tint: () => colors.green, onEnter: leave }),
      door,
      ...seekers(corridor, visit),
      orb,
      ...(orbs === 0 ? lessons(corridor, door, visit) : []),
    ];
    return { outline, spawn, contents };
  },
};

/** The orbs at home lend their strength to the next. */
export function fireballsFor(orbs: number): number {
  return Math.min(3, 1 + Math.floor(orbs / 2));
}

/** Near the wall that is further from the straight way to the door, so that it can be missed. */
function orbPlace({ outline, spawn, pinch }: Corridor, random: Random): Vec2 {
  const x = random.int(125, 150);
  const [top, bottom] = geometry.intersections(
    { x1: x, y1: -HEIGHT, x2: x, y2: 2 * HEIGHT },
    outline,
  );
  const straight = remap(x, spawn.x, pinch.x, spawn.y, pinch.y);
  return { x, y: straight - top.y > bottom.y - straight ? top.y + 20 : bottom.y - 20 };
}

function seekers({ centre }: Corridor, { random, player, orbs }: Visit): Seeker[] {
  const brutes = Math.min(Math.ceil(orbs / 3), 3);
  return Array.from({ length: Math.min(5 + 2 * orbs, 21) }, (_, index) => {
    const [den, breed] =
      index < brutes ? [LAIR, BREEDS.brute] : [DENS[index % DENS.length], BREEDS.common];
    const x = den + random.float(-30, 30);
    return new Seeker({ x, y: centre(x) + random.float(-24, 24), player, centre, breed });
  });
}

/** Two hints for the first corridor, each shown only while it is of use. */
function lessons({ spawn, pinch }: Corridor, door: Door, { player }: Visit): Sign[] {
  const orbIsAbove = door.props.orb.y < spawn.y;
  const walk = new Sign({
    x: spawn.x + 20,
    y: spawn.y + (orbIsAbove ? 24 : -42),
    text: () => (player.walked < LESSON_LENGTH ? player.controls.hint : undefined),
  });
  const fight = new Sign({
    x: pinch.x + 50,
    y: pinch.y + 66,
    text: () => (door.openness > 0 && player.x < 420 ? 'The orb aims.\nYou dodge' : undefined),
  });
  return [walk, fight];
}
