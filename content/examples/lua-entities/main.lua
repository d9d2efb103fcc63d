require('anchor')({ width = 480, height = 270 })

local k = tune({ bounce = { 0.8, 0, 0.95 }, hops = { 5, 1, 12 } })
local game = layer_new('game')
local bg, white = color(17, 17, 17), color(255, 255, 255)
local tints = { color(82, 179, 203), color(121, 177, 89), color(244, 144, 62) }
local jellies = {}

local jelly = class()

function jelly:new(x, y)
  make_entity(self)
  self.x, self.y, self.lift, self.size = x, y, 0, 0
  self.tint = array.random(tints)
  self.timer, self.spring = timer_new(), spring_new()
  timer_tween(self.timer, 0.4, self, { size = 1 }, math.back_out)
  local function hop() self:hop() end
  local function burst() self:burst() end
  timer_every(self.timer, random_float(0.7, 1.3), hop, k.hops, burst)
end

function jelly:hop()
  local x = math.clamp(self.x + random_float(-60, 60), 30, width - 30)
  timer_tween(self.timer, 0.45, self, { x = x })
  local function fly(_, t) self.lift = 140 * t * (1 - t) end
  local function land() spring_pull(self.spring, 'main', 0.5, 4, k.bounce) end
  timer_during(self.timer, 0.45, fly, land)
end

function jelly:burst()
  self.tint = white
  local function pop() self:kill() end
  timer_tween(self.timer, 0.45, self, { size = 1.8 }, math.back_in, pop)
end

-- `kill` only marks it. This runs later, in `process_destroy_queue`.
function jelly:destroy()
  table.insert(jellies, jelly(random_float(30, width - 30), self.y))
end

function jelly:update(dt)
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
end

function jelly:draw()
  -- What it gains in width it loses in height, and so it seems to squash.
  local wide, size = self.spring.main.x, self.size
  layer_push(game, self.x, self.y - self.lift, 0, size * wide, size / wide)
  layer_rounded_rectangle(game, -14, -26, 28, 26, 8, self.tint)
  for eye = -5, 5, 10 do
    layer_circle(game, eye, -16, 2.5, bg)
  end
  layer_pop(game)
end

for i = 1, 16 do
  jellies[i] = jelly(random_float(30, width - 30), 60 + i * 12)
end

function update(dt)
  collection_update(jellies, dt)
  process_destroy_queue()
end

function draw()
  layer_rectangle(game, 0, 0, width, height, bg)
  for _, each in ipairs(jellies) do
    each:draw()
  end
  layer_render(game)
  layer_draw(game)
  readout('newest id', jellies[#jellies].id)
end
