import { bomb, gun, spark, type Weapon } from '../attacks/weapons';
import { block } from '../layers';
import type { Boost } from '../unit';

/** A kind of building. It has either a weapon, or a boost for the train. */
export interface Design {
  name: string;
  does: string;
  price: number;
  health: number;
  color: Color;
  /** In pixels, at level 1. */
  range: number;
  weapon?: Weapon;
  boost?: Boost;
  /** Draws what stands on its plinth, round the origin. */
  emblem: (layer: Layer, fill: Color, aim: number) => void;
}

function armedWith(weapon: Weapon): Pick<Design, 'weapon' | 'color' | 'range'> {
  return { weapon, color: weapon.color, range: weapon.range };
}

const HEXAGON = geometry.regularPolygon(6, 7);

export const turret: Design = {
  name: 'Turret',
  does: 'Shoots quickly at the nearest seeker',
  price: 20,
  health: 50,
  ...armedWith(gun),
  emblem(layer, fill, aim) {
    layer.push(0, 0, aim);
    layer.rectangle(0, -1.5, 10, 3, fill);
    layer.circle(0, 0, 4.5, fill);
    layer.pop();
  },
};

export const coil: Design = {
  name: 'Coil',
  does: 'Lightning that leaps and slows',
  price: 30,
  health: 50,
  ...armedWith(spark),
  emblem(layer, fill) {
    layer.triangle(3, -7, -5, 1.5, 1, 1.5, fill);
    layer.triangle(-3, 7, 5, -1.5, -1, -1.5, fill);
  },
};

export const mortar: Design = {
  name: 'Mortar',
  does: 'Shells crowds from far away',
  price: 45,
  health: 40,
  ...armedWith(bomb),
  emblem(layer, fill, aim) {
    layer.push(0, 0, aim);
    layer.polygon(HEXAGON, fill);
    layer.circle(1.5, 0, 3.2, colors.bg);
    layer.pop();
  },
};

export const forge: Design = {
  name: 'Forge',
  does: 'The passing train hits harder',
  price: 30,
  health: 70,
  color: colors.orange,
  range: 44,
  boost: 'power',
  emblem(layer, fill) {
    const flicker = Math.sin(an.scaledTime * 11);
    layer.circle(0, 2, 4.5, fill);
    layer.triangle(-4.3, 1, 4.3, 1, 1.5 * flicker, -8, fill);
    layer.circle(0, 3, 2 + 0.4 * flicker, colors.white);
  },
};

export const gears: Design = {
  name: 'Gears',
  does: 'The passing train fires faster',
  price: 30,
  health: 70,
  color: colors.yellow,
  range: 44,
  boost: 'haste',
  emblem(layer, fill) {
    for (let spoke = 0; spoke < 3; spoke++) {
      layer.push(0, 0, an.scaledTime * 2.5 + (spoke * Math.PI) / 3);
      block(layer, 14, 3.5, fill);
      layer.pop();
    }
    layer.circle(0, 0, 2, colors.bg);
  },
};

export const designs = [turret, coil, mortar, forge, gears];

/** Draws a building round the origin: on the field, on a card or as a ghost. */
export function drawDesign(layer: Layer, design: Design, fill = design.color, aim = -0.8): void {
  layer.roundedRectangle(-9, -9, 18, 18, 4, darken(fill, 0.38));
  design.emblem(layer, fill, aim);
}
