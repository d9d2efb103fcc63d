import { offer } from '../drawing/stage';
import Phaser from 'phaser';
import { BACKGROUND, COUNT, HEIGHT, move, spriteCanvas, things, WIDTH } from '../drawing/things';

/** `create` sets a scene up, and returns what is to run in each frame. */
function begin(canvas: HTMLCanvasElement, create: (scene: Phaser.Scene) => () => void): void {
  let update: () => void;
  new Phaser.Game({
    type: Phaser.WEBGL,
    canvas,
    width: WIDTH,
    height: HEIGHT,
    backgroundColor: BACKGROUND,
    render: { antialias: false },
    audio: { noAudio: true },
    banner: false,
    scene: {
      create() {
        update = create(this);
      },
      update() {
        move();
        update();
      },
    },
  });
}

offer({
  sprites: (canvas) =>
    begin(canvas, ({ textures, add }) => {
      textures.addCanvas('sprite', spriteCanvas());
      const images = things.map(() => add.image(0, 0, 'sprite'));
      return () => {
        for (let i = 0; i < COUNT; i++) {
          images[i].x = things[i].x;
          images[i].y = things[i].y;
          images[i].rotation = things[i].angle;
        }
      };
    }),

  circles: (canvas) =>
    begin(canvas, ({ add }) => {
      const graphics = add.graphics().setHardEdges();
      return () => {
        graphics.clear();
        for (const { x, y, radius, rgb } of things)
          graphics.fillStyle(rgb).fillCircle(x, y, radius);
      };
    }),
});
