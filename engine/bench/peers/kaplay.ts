// KAPLAY advises its drawing functions, and not game objects, for this many things.
import { offer } from '../drawing/stage';
import kaplay, { type KAPLAYCtx } from 'kaplay';
import { BACKGROUND, channelsOf, COUNT, move, spriteCanvas, things } from '../drawing/things';

function begin(canvas: HTMLCanvasElement): KAPLAYCtx {
  const { width, height } = canvas;
  const background = channelsOf(BACKGROUND);
  const k = kaplay({ canvas, width, height, background, global: false, debug: false });
  k.onUpdate(() => move());
  return k;
}

offer({
  sprites(canvas) {
    const k = begin(canvas);
    const sprite = k.loadSprite('sprite', spriteCanvas());
    k.onDraw(() => {
      for (const { x, y, angle } of things)
        k.drawSprite({ sprite, pos: k.vec2(x, y), angle: k.rad2deg(angle), anchor: 'center' });
    });
  },

  circles(canvas) {
    const k = begin(canvas);
    const palette = things.map(({ rgb }) => k.rgb(...channelsOf(rgb)));
    k.onDraw(() => {
      for (let i = 0; i < COUNT; i++) {
        const { x, y, radius } = things[i];
        k.drawCircle({ pos: k.vec2(x, y), radius, color: palette[i] });
      }
    });
  },
});
