-- Where the head has been.
local trail = class()

local STEP = 2 -- Pixels between one point and the next.

local function between(from, to, share)
  return math.lerp(share, from.x, to.x), math.lerp(share, from.y, to.y)
end

function trail:new(start, max_length)
  self.tip = { x = start.x, y = start.y }
  self.points = { self.tip } -- Newest first.
  self.max_points = math.ceil(max_length / STEP) + 1
  self.lead = 0 -- How far the tip has travelled since the newest point.
end

-- Travel adds up from call to call, so even tiny steps come to a new point.
function trail:extend_to(place)
  local travelled = math.distance(self.tip.x, self.tip.y, place.x, place.y)
  self.lead = self.lead + travelled
  while self.lead >= STEP do
    self.lead = self.lead - STEP
    local x, y = between(place, self.tip, self.lead / travelled)
    table.insert(self.points, 1, { x = x, y = y })
    self.points[self.max_points + 1] = nil
  end
  self.tip = { x = place.x, y = place.y }
end

-- The place this many pixels back from the tip.
function trail:point_at(back)
  local tip, lead, points = self.tip, self.lead, self.points
  if back <= 0 then return tip.x, tip.y end
  if back < lead then return between(tip, points[1], back / lead) end
  local at = math.min(1 + (back - lead) / STEP, #points)
  return between(points[math.floor(at)], points[math.ceil(at)], at % 1)
end

function trail:heading_at(back)
  local x, y = self:point_at(back + 3)
  return math.angle_to_point(x, y, self:point_at(back - 3))
end

return trail
