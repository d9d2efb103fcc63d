require('anchor')({ width = 480, height = 270 })

local game, timer = layer_new('game'), timer_new()
local bg, grey = color(17, 17, 17), color(128, 128, 128)
local blue, yellow = color(82, 179, 203), color(255, 184, 51)
local discs = {}

-- Nothing collides until it is told to, and a shape learns that as it is made.
physics_init()
for _, tag in ipairs({ 'ball', 'bead', 'drain' }) do
  physics_register_tag(tag)
end
physics_enable_collision('ball', 'bead')
physics_enable_sensor('ball', 'drain')

local disc = class()

function disc:new(tag, body_type, x, y, radius, tint)
  make_entity(self) -- First, since events find an entity by its id.
  self.x, self.y, self.radius, self.tint, self.glow = x, y, radius, tint, 0
  self.collider = collider(self, tag, body_type, 'circle', radius)
  self.collider:set_position(x, y)
  self.collider:set_linear_damping(0.2)
  table.insert(discs, self)
end

function disc:update(dt)
  self.collider:sync()
  self.glow = math.damping(0.9, 0.8, dt, self.glow)
end

function disc:destroy() self.collider:destroy() end

for x = 100, 380, 35 do
  local above = disc('bead', 'static', x, 12, 3, grey)
  for y = 42, 220, 24 do
    local bead = disc('bead', 'dynamic', x, y, 7, blue)
    joint_distance(above.collider, bead.collider)
    bead.above, above = above, bead
  end
end

local drain = make_entity({})
drain.collider =
  collider(drain, 'drain', 'static', 'box', 4000, 100, { sensor = true })
drain.collider:set_position(width / 2, height + 80)

timer_every(timer, 0.8, function()
  local way = random_sign()
  local ball = disc('ball', 'dynamic', 240 - way * 255, 150, 13, yellow)
  ball.collider:set_density(6)
  ball.collider:set_velocity(way * 480, random_float(-330, -100))
end)

function update(dt)
  timer_update(timer, dt)
  -- In each event, `a` has the first tag asked for and `b` the second.
  for _, event in ipairs(collision_entities_begin('ball', 'bead')) do
    event.b.glow = 1
  end
  for _, event in ipairs(sensor_entities_begin('ball', 'drain')) do
    event.a:kill()
  end
  collection_update(discs, dt)
  process_destroy_queue()
end

function draw()
  layer_rectangle(game, 0, 0, width, height, bg)
  -- Backwards, so that each bead covers the string below it.
  for i = #discs, 1, -1 do
    local it, above = discs[i], discs[i].above
    if above then layer_line(game, it.x, it.y, above.x, above.y, 1, grey) end
    local tint = color_mix(it.tint, color(), it.glow)
    layer_circle(game, it.x, it.y, it.radius + 3 * it.glow, tint)
  end
  layer_render(game)
  layer_draw(game)
end
