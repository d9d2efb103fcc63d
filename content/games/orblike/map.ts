import type { Corridor } from './corridor';
import { floor, wallEdge } from './layers';

const WALL = colors.blue2;
export const ROCK = darken(WALL, 0.4);

const EXIT_RADIUS = 12;

/** One corridor: its walls, its floor and its exit. */
export class CorridorMap extends GameObject<{
  corridor: Corridor;
  player: Vec2;
  onExit: () => void;
}> {
  walls = this.add(new Collider('wall', 'static', { chain: this.props.corridor.outline }));

  update(): void {
    const { outline, exit } = this.props.corridor;
    floor.polygon(outline, darken(WALL, 0.18));
    wallEdge.polygonLine(outline, darken(WALL, 0.6), { lineWidth: 2 });

    const ripple = loop(an.time, 1.2) / 1.2;
    floor.circle(exit.x, exit.y, EXIT_RADIUS, withAlpha(colors.yellow, 40));
    floor.circleLine(exit.x, exit.y, EXIT_RADIUS, colors.yellow);
    floor.circleLine(exit.x, exit.y, EXIT_RADIUS * (1 - ripple), colors.yellow2);
    floor.text('EXIT', exit.x, exit.y - 25, colors.yellow, { align: 'center' });
  }

  // Leaving in the late phase means that this map has been drawn, and no frame goes empty.
  lateUpdate(): void {
    const { corridor, player, onExit } = this.props;
    if (distance(player.x, player.y, corridor.exit.x, corridor.exit.y) < EXIT_RADIUS) onExit();
  }
}
