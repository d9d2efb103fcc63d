bug = class()

-- `armour` is how many knocks a bug shrugs off.
breeds = {
  mite = { tint = red, radius = 6, speed = 38, armour = 0 },
  wasp = { tint = blue, radius = 5, speed = 30, armour = 0, darts = true },
  beetle = { tint = purple, radius = 11, speed = 30, armour = 2 },
}

function bugs_near(place, radius)
  return query_entities_circle(place.x, place.y, radius, { 'bug' })
end

function bug:new(breed, x, y, haste)
  make_entity(self)
  self.breed, self.x, self.y, self.armour = breed, x, y, breed.armour
  self.speed, self.heading = breed.speed * haste * random_float(0.85, 1.15), 0
  self.timer, self.spring = timer_new(), spring_new()
  self.collider = collider(self, 'bug', 'dynamic', 'circle', breed.radius)
  self.collider:set_position(x, y)
  self.collider:set_restitution(0.7)
  spring_pull(self.spring, 'main', -0.9)
  if breed.darts then
    local function aim() self:aim() end
    timer_every(self.timer, random_float(2, 3), 'aim', aim)
  end
end

-- A wasp stops and shows its line first, so that it can be dodged.
function bug:aim()
  local prey = now.player
  self.heading = math.angle_to_point(self.x, self.y, prey.x, prey.y)
  self.move = 'aiming'
  sound_play(sounds.buzz)
  timer_after(self.timer, 0.7, 'move', function()
    self.move = 'darting'
    timer_after(self.timer, 0.6, 'move', function() self.move = nil end)
  end)
end

function bug:update(dt)
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  self.collider:sync()

  if self.reeling then
    self.heading = self.heading + 20 * dt
    if self.armour < 0 then self:bowl() end
  elseif self.move then
    local speed = self.move == 'darting' and 250 or 0
    self.collider:set_velocity(math.rotate(speed, 0, self.heading))
  else
    local prey, scale = now.player, 4 * self.collider:get_mass()
    local fx, fy = self.collider:steering_seek(prey.x, prey.y, self.speed)
    self.collider:apply_force(scale * fx, scale * fy)
    self.heading = math.angle(self.collider:get_velocity())
  end
end

-- A beaten bug is a missile, and that is where long chains come from.
function bug:bowl()
  for _, other in ipairs(bugs_near(self, self.breed.radius + 3)) do
    if not other.reeling then
      other:knock(math.angle_to_point(self.x, self.y, other.x, other.y), 220)
    end
  end
end

function bug:knock(angle, speed)
  self.armour = self.armour - 1
  ring(self.x, self.y, self.breed.radius + 10, white)
  self:reel(angle, speed)
  if self.armour >= 0 then return sound_play(sounds.clonk) end
  timer_cancel(self.timer, 'aim')
  now:reward(self)
end

-- It flies off, harmless. Then it comes round or, if it is beaten, bursts.
function bug:reel(angle, speed)
  self.reeling = true
  self.collider:set_velocity(math.rotate(speed, 0, angle))
  self.collider:set_linear_damping(self.armour < 0 and 1 or 5)
  spring_pull(self.spring, 'main', 0.5)
  timer_after(self.timer, 0.45, 'reel', function()
    if self.armour < 0 then return self:burst() end
    self.reeling = false
    self.collider:set_linear_damping(0)
  end)
end

function bug:burst()
  sparks(self.x, self.y, self.breed.tint, self.breed.radius)
  sound_play(sounds.pop, 1, random_float(0.8, 1.2))
  self:kill()
end

function bug:draw()
  local r, size = self.breed.radius, self.spring.main.x
  local tint = self.reeling and white or self.breed.tint
  if self.move == 'aiming' and not self.reeling then
    local dx, dy = math.rotate(150, 0, self.heading)
    local faint = color(tint.r, tint.g, tint.b, 70)
    layer_line(ground, self.x, self.y, self.x + dx, self.y + dy, 3, faint)
  end

  layer_push(game, self.x, self.y, self.heading, size, size)
  for leg = -1, 1 do
    local x, swing = leg * r / 2, 2 * math.sin(18 * time + self.id + 2 * leg)
    layer_line(game, x + swing, -r - 2, x - swing, r + 2, 1, tint)
  end
  layer_capsule(game, -r / 4, 0, r / 4, 0, r - 1, tint)
  for plate = 1, self.armour do
    layer_rectangle(game, 2 - 4 * plate, -6, 2, 12, bg)
  end
  layer_circle(game, r * 0.65, -r / 3, 1.2, bg)
  layer_circle(game, r * 0.65, r / 3, 1.2, bg)
  layer_pop(game)
end

function bug:destroy() self.collider:destroy() end
