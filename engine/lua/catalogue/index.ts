import { arrays } from './arrays';
import { bodies } from './bodies';
import { colliders } from './colliders';
import { colours } from './colours';
import { engine } from './engine';
import type { LuaSubject } from './entry';
import { images } from './images';
import { input } from './input';
import { layers } from './layers';
import { maths } from './maths';
import { motion } from './motion';
import { physics } from './physics';
import { sound } from './sound';
import { timers } from './timers';

/** Everything that Lua scripts are given beyond Lua's own library. */
export const luaSubjects: readonly LuaSubject[] = [
  engine,
  timers,
  motion,
  layers,
  images,
  colours,
  input,
  sound,
  maths,
  arrays,
  colliders,
  physics,
  bodies,
];
