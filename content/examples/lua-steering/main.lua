require('anchor')({ width = 480, height = 270 })

local k = tune({ speed = { 130, 40, 200 }, trauma = { 0.6, 0, 1 } })
local game, camera = layer_new('game'), camera_new()
local bg, grass = color(17, 17, 17), color(48, 71, 36)
local red, yellow = color(216, 70, 84), color(255, 184, 51)

physics_init()
physics_set_gravity(0, 0)
physics_register_tag('runner')

local runner = class()

function runner:new(x, y, tint)
  make_entity(self)
  self.x, self.y, self.tint = x, y, tint
  self.collider = collider(self, 'runner', 'dynamic', 'circle', 5)
  self.collider:set_position(x, y)
end

-- A behaviour only returns a force. Scaling by mass makes it an acceleration.
function runner:steer(weight, fx, fy)
  local scale = weight * self.collider:get_mass()
  self.collider:apply_force(scale * fx, scale * fy)
end

function runner:draw()
  layer_push(game, self.x, self.y, math.angle(self.collider:get_velocity()))
  layer_triangle(game, 9, 0, -7, -6, -7, 6, self.tint)
  layer_pop(game)
end

local hare, pack = runner(240, 135, yellow), {}
for i = 1, 30 do
  pack[i] = runner(random_float(0, 120), random_float(0, height), red)
end
camera_follow(camera, hare, 0.9, 0.8)

function update(dt)
  hare.collider:sync()
  hare:steer(3, hare.collider:steering_wander(30, 30, 40, dt, 100))
  for _, hound in ipairs(pack) do
    hound.collider:sync()
    hound:steer(2, hound.collider:steering_pursuit(hare, k.speed))
    hound:steer(1.5, hound.collider:steering_separate(24, pack, k.speed * 2))
    if math.distance(hound.x, hound.y, hare.x, hare.y) < 12 then
      local dx, dy = math.normalize(hare.x - hound.x, hare.y - hound.y)
      hare.collider:set_velocity(450 * dx, 450 * dy)
      hound.collider:set_velocity(-300 * dx, -300 * dy)
      shake_trauma(camera.shake, k.trauma, 0.4)
    end
  end
  camera_update(camera, dt)
end

function draw()
  layer_rectangle(game, 0, 0, width, height, bg)
  camera_attach(camera, game)
  -- The field has no end, so only the tufts near the camera are drawn.
  local x, y = math.snap(camera.x, 40), math.snap(camera.y, 40)
  for dx = -280, 280, 40 do
    for dy = -200, 200, 40 do
      layer_circle(game, x + dx, y + dy, 2, grass)
    end
  end
  for _, hound in ipairs(pack) do
    hound:draw()
  end
  hare:draw()
  camera_detach(camera, game)
  layer_render(game)
  layer_draw(game)
end
