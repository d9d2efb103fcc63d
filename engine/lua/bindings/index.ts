import type { LuaCompositor } from '../layers/compositor';
import { bindColliders } from '../physics/colliders';
import { bindEvents } from '../physics/events';
import { bindJoints } from '../physics/joints';
import { bindQueries } from '../physics/queries';
import { bindSteering } from '../physics/steering';
import { Units } from '../physics/units';
import { bindWorld } from '../physics/world';
import type { Disk } from '../vm/disk';
import type { Lua } from '../vm/lua';
import { bindAnimation } from './animation';
import { bindAudio } from './audio';
import { bindCamera } from './camera';
import { bindColor } from './color';
import { bindEngine } from './engine';
import { bindImages } from './images';
import { bindInput } from './input';
import { bindLayers } from './layers';
import { bindMaths } from './maths';
import { bindOrder } from './order';
import { bindPanel } from './panel';
import { bindRandom } from './random';
import { bindShaders } from './shaders';
import { bindShake, shakeMaker } from './shake';
import { bindShapes } from './shapes';
import { bindSpring } from './spring';
import { bindText } from './text';
import { bindTimer } from './timer';

export interface Surroundings {
  compositor: LuaCompositor;
  disk: Disk;
  warn(text: string): void;
  /** The way into Lua for a call that the engine starts. */
  enter(work: () => void): void;
}

/** Gives Lua the running game's engine. */
export function bindAll(lua: Lua, { compositor, disk, warn, enter }: Surroundings): void {
  const units = new Units();
  const newShake = shakeMaker(lua);
  for (const bind of [bindEngine, bindOrder, bindMaths, bindRandom, bindColor, bindShapes])
    bind(lua);
  for (const bind of [bindTimer, bindSpring, bindAnimation]) bind(lua);
  for (const bind of [bindShake, bindCamera]) bind(lua, newShake);
  for (const bind of [bindImages, bindText, bindAudio]) bind(lua, disk);
  for (const bind of [bindWorld, bindColliders]) bind(lua, units);
  for (const bind of [bindEvents, bindQueries, bindSteering, bindJoints]) bind(lua);
  bindLayers(lua, compositor);
  bindShaders(lua, compositor, disk);
  bindInput(lua, warn);
  bindPanel(lua, disk, enter);
}
