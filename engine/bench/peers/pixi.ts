import { offer } from '../drawing/stage';
import { Application, Graphics, Particle, ParticleContainer, Sprite, Texture } from 'pixi.js';
import { BACKGROUND, COUNT, HEIGHT, move, spriteCanvas, things, WIDTH } from '../drawing/things';

async function begin(canvas: HTMLCanvasElement): Promise<{ app: Application; texture: Texture }> {
  const app = new Application();
  const size = { width: WIDTH, height: HEIGHT };
  await app.init({ canvas, ...size, background: BACKGROUND, preference: 'webgl' });
  const texture = Texture.from(spriteCanvas());
  texture.source.scaleMode = 'nearest';
  return { app, texture };
}

offer({
  async sprites(canvas) {
    const { app, texture } = await begin(canvas);
    const sprites = things.map(() => app.stage.addChild(new Sprite({ texture, anchor: 0.5 })));
    app.ticker.add(() => {
      move();
      for (let i = 0; i < COUNT; i++) {
        sprites[i].position.set(things[i].x, things[i].y);
        sprites[i].rotation = things[i].angle;
      }
    });
  },

  async particles(canvas) {
    const { app, texture } = await begin(canvas);
    const dynamicProperties = { position: true, rotation: true };
    const container = app.stage.addChild(new ParticleContainer({ dynamicProperties }));
    const particles = things.map(() => new Particle({ texture, anchorX: 0.5, anchorY: 0.5 }));
    container.addParticle(...particles);
    app.ticker.add(() => {
      move();
      for (let i = 0; i < COUNT; i++) {
        particles[i].x = things[i].x;
        particles[i].y = things[i].y;
        particles[i].rotation = things[i].angle;
      }
    });
  },

  async circles(canvas) {
    const { app } = await begin(canvas);
    const graphics = app.stage.addChild(new Graphics());
    app.ticker.add(() => {
      move();
      graphics.clear();
      for (const { x, y, radius, rgb } of things) graphics.circle(x, y, radius).fill(rgb);
    });
  },
});
