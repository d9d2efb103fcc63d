import { generateCorridor, HEIGHT, WIDTH } from './corridor';
import { hud } from './layers';
import { CorridorMap, ROCK } from './map';
import { Player } from './player';

/** How far past the map's bounds the camera may see, since the outline can leave them too. */
const MARGIN = 24;

an.configure({ background: ROCK });
an.physics.setGravity(0, 0);
an.physics.collide('player', 'wall');

const player = an.add(new Player());
let count = 0;

/** The player lives on from map to map. Reusing the name kills the old map, and all that it owns. */
function enterNewMap(): void {
  const corridor = generateCorridor(an.random);
  an.add(new CorridorMap({ name: 'map', corridor, player, onExit: enterNewMap }));
  player.set(corridor.spawn);
  count++;
}

tune({ 'new corridor': enterNewMap });
enterNewMap();

an.camera.setBounds(-MARGIN, WIDTH + MARGIN, -MARGIN, HEIGHT + MARGIN);
an.camera.follow(player, { lead: 0.3 });
an.camera.snapToTarget();

export function update(): void {
  hud.text(`CORRIDOR ${count}`, 10, 6, colors.fg);
}
