require('anchor')({ width = 480, height = 270 })

local head, road, trail = require('head'), require('road'), require('trail')

local UNITS, MAX_SPACING = 12, 40
local k = tune({
  speed = { road.speed, 0, 500 },
  seek = { road.seek, 14, 40 },
  spacing = { 12, 4, MAX_SPACING },
})
local game = layer_new('game')
local bg, gravel = color(17, 17, 17), color(44, 42, 40)
local tints = { color(121, 177, 89), color(178, 108, 161), color(82, 179, 203) }

physics_init()
physics_set_gravity(0, 0)
physics_register_tag('train')

train = { units = {}, trail = trail(road[1], UNITS * MAX_SPACING) }
-- One lap is laid in advance, so that the units begin on the road.
for _, point in ipairs(road) do
  train.trail:extend_to(point)
end
train.trail:extend_to(road[1])
train.head = head(road[1], train.trail:heading_at(0), k)
for i = 1, UNITS do
  train.units[i] = make_entity({ tint = tints[(i - 1) % #tints + 1] })
end

function update(dt)
  train.head:update(dt)
  train.trail:extend_to(train.head)
  for i, unit in ipairs(train.units) do
    local back = (i - 1) * k.spacing
    unit.x, unit.y = train.trail:point_at(back)
    unit.heading = train.trail:heading_at(back)
  end
end

function draw()
  layer_rectangle(game, 0, 0, width, height, bg)
  for _, point in ipairs(road) do
    layer_circle(game, point.x, point.y, 9, gravel)
  end
  local target = train.head:target()
  layer_circle_line(game, target.x, target.y, k.seek, color(255, 184, 51))
  for i, unit in ipairs(train.units) do
    layer_push(game, unit.x, unit.y, unit.heading)
    layer_rounded_rectangle(game, -5, -4.5, 10, 9, 3, unit.tint)
    if i == 1 then
      layer_rectangle(game, 1, -3, 2, 2, bg)
      layer_rectangle(game, 1, 1, 2, 2, bg)
    end
    layer_pop(game)
  end
  layer_render(game)
  layer_draw(game)
  readout('laps', train.head:laps())
end
