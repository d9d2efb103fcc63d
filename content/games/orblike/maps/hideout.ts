import { Portal } from '../things/portal';
import { Shrine } from '../things/shrine';
import type { MapDefinition } from './map';

const CENTRE = { x: 240, y: 135 };

/** Home: one round room, with the orbs won so far and a portal to the next corridor. */
export const hideout: MapDefinition = {
  view: geometry.bounds({ x: 0, y: 0, width: 480, height: 270 }, 24),
  fade: 120,

  // The rock is another colour on the portal's side, past a wavy seam.
  classifyRegion: (x, y) => (x > 290 + 12 * Math.sin(y / 19) ? 'dusk' : undefined),

  generate({ random, player, orbs, leave }) {
    const outline = geometry.regularPolygon(32, 1).map(({ x, y }) => {
      const radius = 120 + random.float(-4, 4);
      return { x: CENTRE.x + x * radius, y: CENTRE.y + y * radius };
    });
    const label = `Depth ${orbs + 1}`;
    const contents = [
      new Shrine({ ...CENTRE, orbs }),
      new Portal({ x: 326, y: 135, player, label, tint: colors.purple, onEnter: leave }),
    ];
    return { outline, spawn: CENTRE, contents };
  },
};
