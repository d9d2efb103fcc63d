import { Ambience } from '../effects/ambience';
import type { Player } from '../things/player';
import type { ClassifyRegion } from '../walls/bake';
import { Walls } from '../walls/walls';

/** How far past its bounds a shake can throw the camera. */
const SHAKE_MARGIN = 24;

/** What a map is told when it is made. */
export interface Visit {
  random: Random;
  player: Player;
  /** How many orbs the player has brought home. */
  orbs: number;
  /** Takes the player on to the next map. */
  leave: () => void;
}

export interface Layout {
  outline: Vec2[];
  spawn: Vec2;
  /** In the order that they are drawn. */
  contents: GameObject[];
}

export interface MapDefinition {
  /** The camera keeps inside this. */
  view: Bounds;
  /** Pixels of rock over which the gradient runs. */
  fade: number;
  classifyRegion?: ClassifyRegion;
  generate(visit: Visit): Layout;
}

/** Makes a map and puts the player in it. Reusing the name kills the old map, and all that it owns. */
export function loadMap(definition: MapDefinition, visit: Visit): void {
  const { view, fade, classifyRegion } = definition;
  const { outline, spawn, contents } = definition.generate(visit);
  const bounds = geometry.bounds(view, SHAKE_MARGIN);

  const map = an.add(new GameObject('map'));
  map.add(new Walls({ outline, bounds, fade, classifyRegion }));
  map.add(new Ambience({ outline, random: visit.random }));
  for (const thing of contents) map.add(thing);

  visit.player.arrive(spawn);
  an.camera.setBounds(view);
  an.camera.snapToTarget();
}
