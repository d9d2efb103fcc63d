import { ground } from './layers';
import { CELL, CENTRE, plots } from './plots';
import { road, ROAD_RADIUS, roadDistance } from './road';

const WILDS = color('#202127');
const CHEQUER = color('#23242b');
const SCRUB = color('#30323b');
const LAWN = color('#27332f');
const PLOT = color('#2d3b36');
const KERB = color('#17181c');
const BALLAST = color('#35353d');
const SLEEPER = color('#2a2a31');
const RAIL = color('#55555f');

export function paintGround(): void {
  an.configure({ background: WILDS });
  paintWilds();
  ground.polygon(road, LAWN);
  for (const { x, y } of plots) ground.roundedRectangle(x - 10, y - 10, 20, 20, 3, PLOT);
  paintRoad();
}

function paintWilds(): void {
  for (let row = -6; row <= 6; row++) {
    for (let column = -11 + loop(row, 2); column <= 11; column += 2) {
      const [x, y] = [CENTRE.x + (column - 0.5) * CELL, CENTRE.y + (row - 0.5) * CELL];
      ground.rectangle(x, y, CELL, CELL, CHEQUER);
    }
  }
  // A stream of its own keeps the scenery the same, whatever the game's seed.
  const random = new Random(7);
  for (const spot of geometry.poissonDisc(Rect.screen(), 24, { random })) {
    if (roadDistance(spot) < ROAD_RADIUS + 7) continue;
    const [x, y] = [Math.round(spot.x), Math.round(spot.y)];
    if (random.bool(0.25)) {
      ground.roundedRectangle(x + 1, y + 1, 6, 4, 2, KERB);
      ground.roundedRectangle(x, y, 6, 4, 2, SCRUB);
    } else {
      [2, 4, 3].forEach((tall, blade) => ground.rectangle(x + 2 * blade, y - tall, 1, tall, SCRUB));
    }
  }
}

function paintRoad(): void {
  ground.polygonLine(road, KERB, { lineWidth: 2 * ROAD_RADIUS + 3 });
  ground.polygonLine(road, BALLAST, { lineWidth: 2 * ROAD_RADIUS });
  const sleepers = road.map(({ x, y }, index) => {
    const [behind, ahead] = [-1, 1].map((step) => road[loop(index + step, road.length)]);
    return { x, y, across: normalize(ahead.y - behind.y, behind.x - ahead.x) };
  });
  for (const { x, y, across } of sleepers) {
    ground.line(x - 6 * across.x, y - 6 * across.y, x + 6 * across.x, y + 6 * across.y, 2, SLEEPER);
  }
  for (const side of [-3.5, 3.5]) {
    const rail = sleepers.flatMap(({ x, y, across }) => [x + side * across.x, y + side * across.y]);
    ground.polygonLine(rail, RAIL);
  }
}
