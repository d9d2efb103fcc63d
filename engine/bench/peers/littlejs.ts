import { offer } from '../drawing/stage';
import * as little from 'littlejsengine';
import { BACKGROUND, channelsOf, COUNT, HEIGHT, move, SPRITE_SIZE } from '../drawing/things';
import { spriteCanvas, things, WIDTH } from '../drawing/things';

const { drawCircle, drawTile, vec2 } = little;

function colorOf(rgb: number): little.Color {
  return little.rgb(...channelsOf(rgb).map((channel) => channel / 255));
}

/** Its y points up, and it makes canvases of its own. */
function begin(canvas: HTMLCanvasElement, render: () => void): Promise<void> {
  canvas.remove();
  little.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  little.setCanvasClearColor(colorOf(BACKGROUND));
  little.setCameraPos(vec2(WIDTH / 2, -HEIGHT / 2));
  little.setCameraScale(1);
  const images = [spriteCanvas().toDataURL()];
  return little.engineInit(undefined, () => move(), undefined, render, undefined, images);
}

offer({
  sprites: (canvas) =>
    begin(canvas, () => {
      const [size, tile] = [vec2(SPRITE_SIZE), little.tile(0, SPRITE_SIZE)];
      for (let i = 0; i < COUNT; i++) {
        const { x, y, angle } = things[i];
        drawTile(vec2(x, -y), size, tile, undefined, angle);
      }
    }),

  circles(canvas) {
    const palette = things.map(({ rgb }) => colorOf(rgb));
    return begin(canvas, () => {
      for (let i = 0; i < COUNT; i++) {
        const { x, y, radius } = things[i];
        drawCircle(vec2(x, -y), 2 * radius, palette[i]);
      }
    });
  },
});
