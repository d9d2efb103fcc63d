-- Sparks, rings, floating text and slow motion.
local effects, timer = {}, timer_new()

-- Calls `paint` in each frame, with a progress that goes from 0 to 1.
local effect = class()

function effect:new(duration, paint)
  make_entity(self)
  self.duration, self.paint, self.progress = duration, paint, 0
  table.insert(effects, self)
end

function effect:update(dt)
  self.progress = math.min(1, self.progress + dt / self.duration)
  if self.progress == 1 then self:kill() end
end

function sparks(x, y, tint, count)
  for _ = 1, count do
    local dx, dy = math.rotate(random_float(10, 34), 0, random_angle())
    effect(random_float(0.25, 0.5), function(t)
      local out = math.cubic_out(t)
      layer_circle(game, x + dx * out, y + dy * out, 3 * (1 - t), tint)
    end)
  end
end

function ring(x, y, radius, tint)
  effect(0.3, function(t)
    local out = radius * math.cubic_out(t)
    layer_circle_line(game, x, y, out, tint, 5 * (1 - t))
  end)
end

function float_text(text, x, y, tint, size)
  effect(0.5 * size + 0.2, function(t)
    local rise = 14 * math.cubic_out(t)
    write(text, x, y - rise, tint, size)
  end)
end

-- Time drops to `scale` and recovers. The name lets a new call replace the old.
function slow(scale, duration)
  timer_during(timer, duration, 'slow', function(_, t)
    local recovered = math.cubic_in(t)
    set_time_scale(math.lerp(recovered, scale, 1))
  end)
end

function update_effects(real_dt)
  timer_update(timer, real_dt)
  shake_update(shaker, real_dt)
  collection_update(effects, real_dt)
end

function draw_effects()
  for _, each in ipairs(effects) do
    each.paint(each.progress)
  end
end
