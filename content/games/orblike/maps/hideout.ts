import { Plate } from '../things/plate';
import { Portal } from '../things/portal';
import { Shrine } from '../things/shrine';
import { PALETTES } from '../walls/palettes';
import { cyclePalette, cyclePattern, look, nextPalette } from '../walls/style';
import type { MapDefinition } from './map';

const CENTRE = { x: 240, y: 135 };
/** On the left, since a player arrives still walking to the right. */
const PORTAL = { x: 150, y: 135 };

/** Home: one round room, with the orbs won so far, two switches and a portal to the next corridor. */
export const hideout: MapDefinition = {
  view: geometry.bounds({ x: 0, y: 0, width: 480, height: 270 }, 24),
  fade: 120,

  // The next corridor's colours leak out of the portal, and spread through the rock behind it.
  classifyRegion(x, y) {
    const seam = 176 - (y - PORTAL.y) ** 2 / 75 + 3 * Math.sin(y / 7);
    return x < seam ? nextPalette() : undefined;
  },

  generate({ random, player, orbs, leave }) {
    const outline = geometry.regularPolygon(32, 1).map(({ x, y }) => {
      const radius = 120 + random.float(-4, 4);
      return { x: CENTRE.x + x * radius, y: CENTRE.y + y * radius };
    });
    const label = `Depth ${orbs + 1}`;
    const tint = (): Color => PALETTES[nextPalette()].wall;
    const contents = [
      new Shrine({ ...CENTRE, orbs }),
      new Portal({ ...PORTAL, player, label, tint, onEnter: leave }),
      new Plate({
        x: 312,
        y: 85,
        player,
        label: () => `Palette\n${look.palette}`,
        onStep: cyclePalette,
      }),
      new Plate({
        x: 312,
        y: 185,
        player,
        label: () => `Pattern\n${look.pattern}`,
        onStep: cyclePattern,
      }),
    ];
    return { outline, spawn: CENTRE, contents };
  },
};
