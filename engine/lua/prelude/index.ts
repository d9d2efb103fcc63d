// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./text.d.ts" />
import array from './array.lua?raw';
import check from './check.lua?raw';
import collider from './collider.lua?raw';
import color from './color.lua?raw';
import entities from './entities.lua?raw';
import order from './order.lua?raw';
import resources from './resources.lua?raw';
import spring from './spring.lua?raw';
import system from './system.lua?raw';

/** The part of the framework that is about Lua's own tables, in the order that it is run. */
export const PRELUDE = {
  check,
  order,
  system,
  entities,
  array,
  color,
  spring,
  resources,
  collider,
};
