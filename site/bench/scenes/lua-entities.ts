import { createProject } from '../../../playground/project/project';
import { startAnchor } from '../anchor';
import type { Contender, Scene } from '../scene';

const ENTITIES = `
require('anchor')({width = 480, height = 270})
local game = layer_new('game')

local ball = class()

function ball:new()
  make_entity(self)
  self.x, self.y = random_float(0, width), random_float(0, height)
  self.vx, self.vy = math.rotate(60, 0, random_angle())
  self.color = color_from_hsl(random_float(0, 360), 0.6, 0.6)
end

function ball:update(dt)
  self.x, self.y = self.x + self.vx * dt, self.y + self.vy * dt
  if self.x < 0 or self.x > width then self.vx = -self.vx end
  if self.y < 0 or self.y > height then self.vy = -self.vy end
  if DRAWS_EVERY_TICK then self:draw() end
end

function ball:draw()
  layer_circle(game, self.x, self.y, 3, self.color())
end

local balls = {}
for i = 1, 2000 do balls[i] = ball() end

function update(dt)
  sync_engine_globals()
  collection_update(balls, dt)
  process_destroy_queue()
end

function draw()
  if not DRAWS_EVERY_TICK then
    for _, each in ipairs(balls) do each:draw() end
  end
  layer_render(game)
  layer_draw(game)
end
`;

function drawing(everyTick: boolean): Contender {
  const files = { 'main.lua': `local DRAWS_EVERY_TICK = ${everyTick}${ENTITIES}` };
  return (page, root) => startAnchor(page, root, createProject({ files }));
}

/** 2,000 Lua entities that each move and draw. */
export const luaEntities: Scene = {
  rounds: 300,
  contenders: { anchor: drawing(false), 'draws-every-tick': drawing(true) },
};
