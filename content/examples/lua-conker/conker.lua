conker = class()

-- It strikes only when it is faster than the player can run, so towing it is
-- no use: it has to be swung.
local STRIKING_SPEED = 195
local RADIUS, BLAZING_RADIUS = 9, 20

function conker:new(holder)
  make_entity(self)
  self.holder, self.x, self.y = holder, holder.x, holder.y + 16
  self.radius, self.blazing, self.trail = RADIUS, false, {}
  self.timer, self.spring = timer_new(), spring_new()
  self.collider = collider(self, 'conker', 'dynamic', 'circle', RADIUS)
  self.collider:set_position(self.x, self.y)
  self.collider:set_density(8)
  self.collider:set_restitution(0.8)
  self.collider:set_friction(0)
  -- About one swing a second, which is as fast as a hand likes to circle.
  self.elastic = joint_distance(holder.collider, self.collider, {
    length = 16,
    hertz = 0.85,
    damping_ratio = 0.1,
  })
  joint_set_length_range(self.elastic, 1, 60)
end

function conker:update(dt)
  timer_update(self.timer, dt)
  spring_update(self.spring, dt)
  self.collider:sync()

  local speed = math.length(self.collider:get_velocity())
  if speed > STRIKING_SPEED or self.blazing then
    -- It stays hot a moment longer, so that the turn of a swing still counts.
    self.hot = true
    timer_after(self.timer, 0.15, 'cool', function() self.hot = false end)
  end
  if self.hot then
    for _, target in ipairs(bugs_near(self, self.radius + 4)) do
      if not target.reeling then self:strike(target, speed) end
    end
  end

  table.insert(self.trail, 1, { x = self.x, y = self.y, hot = self.hot })
  self.trail[21] = nil
end

function conker:strike(target, speed)
  local away = math.angle_to_point(self.x, self.y, target.x, target.y)
  spring_pull(self.spring, 'main', 0.2)
  shake_push(shaker, away, 3)
  -- A tiny stop gives a blow weight, but must not cut a longer one short.
  if time_scale == 1 then slow(0.15, 0.06) end
  target:knock(away, math.max(speed, 260))
  if target.armour >= 0 and not self.blazing then
    self.collider:set_velocity(math.rotate(-0.8 * speed, 0, away))
  end
end

function conker:blaze()
  self.blazing = true
  timer_tween(self.timer, 0.3, 'size', self, { radius = BLAZING_RADIUS })
  timer_after(self.timer, 6, 'blaze', function()
    local function go_out() self.blazing = false end
    timer_tween(self.timer, 1, 'size', self, { radius = RADIUS }, nil, go_out)
  end)
end

function conker:draw()
  for i, point in ipairs(self.trail) do
    local tint = color_mix(orange, red, i / 20)
    tint.a = 90 - 4 * i
    if point.hot then
      layer_circle(ground, point.x, point.y, self.radius * (1 - i / 28), tint)
    end
  end
  if joint_is_valid(self.elastic) then
    layer_line(game, self.holder.x, self.holder.y, self.x, self.y, 1.5, dim)
  end
  local r = self.radius * self.spring.main.x
  local x, y = self.x - r / 4, self.y - r / 4
  layer_circle(game, self.x, self.y, r, self.hot and orange or brown)
  layer_circle(game, x, y, r / 2, self.hot and yellow or dim)
end

function conker:destroy() self.collider:destroy() end
