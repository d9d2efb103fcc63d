player = class()

local SPEED, RADIUS, MAX_HEARTS = 170, 6, 3

function player:new(x, y)
  make_entity(self)
  self.x, self.y, self.hearts, self.safe = x, y, MAX_HEARTS, false
  self.timer, self.spring = timer_new(), spring_new()
  self.collider = collider(self, 'player', 'dynamic', 'circle', RADIUS)
  self.collider:set_position(x, y)
  self.collider:set_density(120) -- Heavy, so that the conker only tugs.
end

function player:way()
  if now.state == 'playing' then return wanted_way(self.x, self.y) end
  if now.state ~= 'title' then return 0, 0 end
  -- On the title screen it shows how the thing is done.
  local dx, dy = math.rotate(16, 0, 6 * time)
  return math.limit((240 + dx - self.x) / 14, (152 + dy - self.y) / 14, 1)
end

function player:update(dt)
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  self.collider:sync()

  local dx, dy = self:way()
  local vx, vy = self.collider:get_velocity()
  self.collider:set_velocity(
    math.lerp_dt(0.9, 0.1, dt, vx, dx * SPEED),
    math.lerp_dt(0.9, 0.1, dt, vy, dy * SPEED)
  )

  -- Less than its size, so that a near miss is a miss.
  for _, other in ipairs(bugs_near(self, RADIUS - 3)) do
    if not self.safe and not other.reeling then self:hurt() end
  end
end

function player:hurt()
  self.hearts, self.safe = self.hearts - 1, true
  sound_play(sounds.hurt)
  shake_trauma(shaker, 0.9, 0.5)
  slow(0.1, 0.7)
  ring(self.x, self.y, 80, red)
  now.chain = 0
  -- Room to recover, or one mistake would lead straight to the next.
  for _, other in ipairs(bugs_near(self, 80)) do
    other:reel(math.angle_to_point(self.x, self.y, other.x, other.y), 300)
  end
  if self.hearts == 0 then return now:lose() end
  timer_after(self.timer, 1.5, function() self.safe = false end)
end

function player:is_hurt() return self.hearts < MAX_HEARTS end

function player:heal()
  self.hearts = math.min(MAX_HEARTS, self.hearts + 1)
  spring_pull(self.spring, 'main', 0.8)
end

function player:draw()
  if self.hearts == 0 or self.safe and time % 0.16 < 0.06 then return end
  local vx, vy = self.collider:get_velocity()
  local size, gaze_x, gaze_y = self.spring.main.x, 2 * vx / SPEED, vy / SPEED
  layer_push(game, self.x, self.y, 0.25 * vx / SPEED, size, size)
  layer_rounded_rectangle(game, -7, -7, 14, 14, 5, fg)
  for eye = -4, 2, 6 do
    layer_rectangle(game, eye + gaze_x, 2 * gaze_y - 3, 2, 4, bg)
  end
  layer_pop(game)
end

function player:destroy() self.collider:destroy() end
