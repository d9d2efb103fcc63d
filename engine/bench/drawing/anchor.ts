import { offer } from './stage';
import { an, colors, rgba, start, type Image, type Script } from '../../index';
import { channelsOf, COUNT, move, SPRITE_SIZE, spriteCanvas, things } from './things';

const palette = things.map(({ rgb }) => rgba(...channelsOf(rgb)));

function sprite(): Image {
  const { data } = spriteCanvas().getContext('2d')!.getImageData(0, 0, SPRITE_SIZE, SPRITE_SIZE);
  return an.imageFromPixels(SPRITE_SIZE, SPRITE_SIZE, data);
}

function sprites(): () => void {
  const [game, image] = [an.layer('game'), sprite()];
  return () => {
    for (let i = 0; i < COUNT; i++) {
      const { x, y, angle } = things[i];
      game.image(image, x, y, { rotation: angle });
    }
  };
}

function circles(): () => void {
  const game = an.layer('game');
  return () => {
    for (let i = 0; i < COUNT; i++) {
      const { x, y, radius } = things[i];
      game.circle(x, y, radius, palette[i]);
    }
  };
}

/** No two neighbours are of one kind, and there are four images. */
function mixed(): () => void {
  const [game, images] = [an.layer('game'), [sprite(), sprite(), sprite(), sprite()]];
  return () => {
    for (let i = 0; i < COUNT; i++) {
      const { x, y, radius, angle } = things[i];
      if (i % 4 === 0) game.circle(x, y, radius, palette[i]);
      else if (i % 4 === 1) game.image(images[(i >> 2) % 4], x, y, { rotation: angle });
      else if (i % 4 === 2) game.rectangle(x, y, radius, radius, palette[i]);
      else game.text('A', x, y, colors.white);
    }
  };
}

function drawsEveryFrame(drawThings: () => void): Script {
  const game = an.layer('game');
  return {
    update: move,
    draw() {
      drawThings();
      game.render();
      game.draw();
    },
  };
}

function drawsEveryTick(drawThings: () => void): Script {
  return {
    update(dt) {
      move(dt);
      drawThings();
    },
  };
}

offer({
  sprites: (canvas) => start(canvas, () => drawsEveryFrame(sprites())),
  circles: (canvas) => start(canvas, () => drawsEveryFrame(circles())),
  mixed: (canvas) => start(canvas, () => drawsEveryFrame(mixed())),
  'sprites every tick': (canvas) => start(canvas, () => drawsEveryTick(sprites())),
  'circles every tick': (canvas) => start(canvas, () => drawsEveryTick(circles())),
});
