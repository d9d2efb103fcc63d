-- The waypoints, and the rules for driving between them.
local course = {}

-- Shares of an ellipse: low ones are notches, and high ones bulges.
-- stylua: ignore
local RADII = {
  1, 1.15, 1.22, 0.95, 0.6, 0.9, 1.1, 1.2, 1.05,
  0.7, 0.5, 0.85, 1.15, 1.1, 0.65, 1, 1.2, 0.8,
}

for i, radius in ipairs(RADII) do
  local dx, dy = math.direction(2 * math.pi * (i - 1) / #RADII)
  course[i] = { x = 240 + 170 * radius * dx, y = 135 + 95 * radius * dy }
end

-- Where to go, after reaching this many waypoints.
function course.target(reached) return course[(reached + 1) % #course + 1] end

-- A faster head must turn sooner, or it circles a waypoint for ever.
function course.turn(speed, dt, heading, bearing)
  local seconds = math.min(0.3, 30 / speed)
  return math.lerp_angle_dt(0.7, seconds, dt, heading, bearing)
end

-- It also brakes, and the more so the further it faces from its waypoint.
function course.pace(speed, heading, bearing)
  local corner = math.clamp(0.4 + 0.0035 * (speed - 100), 0.4, 1)
  local off = math.loop(bearing - heading + math.pi, 2 * math.pi) - math.pi
  return speed * math.clamp(1 - corner * math.abs(off) / math.pi, 0.1, 1)
end

return course
