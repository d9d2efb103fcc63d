-- The head swings wide of its waypoints, so the road is laid where it goes at
-- its usual settings.
local course = require('course')

local SLEEPER = 6 -- Pixels between the road's points.
local road = { speed = 100, seek = 15 }

-- Steer as the head does, a pixel at a time. The first lap only settles it.
local x, y, heading = course[1].x, course[1].y, 0
local reached, pixels = 0, 0
while reached < 2 * #course do
  local target = course.target(reached)
  local bearing = math.angle_to_point(x, y, target.x, target.y)
  local pace = course.pace(road.speed, heading, bearing)
  heading = course.turn(road.speed, 1 / pace, heading, bearing)
  x, y = x + math.cos(heading), y + math.sin(heading)
  if math.distance(x, y, target.x, target.y) < road.seek then
    reached = reached + 1
  end
  if reached >= #course and pixels % SLEEPER == 0 then
    table.insert(road, { x = x, y = y })
  end
  pixels = pixels + 1
end

return road
