import { createProject } from '../project/project';

const main = `// Change anything, then press Run. Click the game to throw in more balls.
const k = tune({ gravity: [640, -200, 1500], bounce: [0.75, 0, 1] });
const game = an.layer('game');
const palette = [colors.yellow, colors.blue, colors.green, colors.red] as const;

an.physics.collide('ball', 'ball');
an.physics.collide('ball', 'wall');

const room = [8, 8, 472, 8, 472, 200, 400, 262, 80, 262, 8, 200];
an.add(new Collider('wall', 'static', { chain: room }));

class Ball extends GameObject {
  radius = an.random.int(6, 14);
  color = an.random.choice(palette);
  timer = this.add(new Timer());
  collider = this.add(new Collider('ball', 'dynamic', { circle: this.radius }));

  constructor(x: number, y: number) {
    super({ x, y });
    this.collider.setVelocity(an.random.float(-200, 200), 0);
    this.timer.after(12, () => {
      this.timer.tween(0.3, this, { radius: 0 }, { after: () => this.kill() });
    });
  }

  update() {
    this.collider.setRestitution(k.bounce);
    game.circle(this.x, this.y, this.radius, this.color);
  }
}

an.timer.every(0.4, () => an.add(new Ball(240, 40)));

export function update() {
  an.physics.setGravity(0, k.gravity);
  game.polygonLine(room, colors.grey, { lineWidth: 2 });
  if (an.input.pressed('mouse:1')) an.add(new Ball(an.input.pointer.x, an.input.pointer.y));
  readout('balls', an.all(Ball).length);
}
`;

/** What the playground shows on a first visit. */
export const starter = createProject({ title: 'Bouncing balls', files: { 'main.ts': main } });

const blankMain = `const game = an.layer('game');

export function update() {
  game.circle(240, 135, 20, colors.blue);
}
`;

export const blank = createProject({ files: { 'main.ts': blankMain } });

const blankLuaMain = `require('anchor')({ width = 480, height = 270 })

local game = layer_new('game')
local blue = color(82, 179, 203)

function update(dt)
  sync_engine_globals()
end

function draw()
  layer_circle(game, 240 + 60 * math.sin(time * 2), 135, 20, blue)
  layer_render(game)
  layer_draw(game)
end
`;

export const blankLua = createProject({ files: { 'main.lua': blankLuaMain } });
