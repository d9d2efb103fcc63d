-- The methods that call into the engine are already on it.
local native = ...
local collider = collider

collider.__index = collider

setmetatable(collider, {
  __call = function(_, owner, ...)
    local self = setmetatable(native.collider(owner, ...), collider)
    self.owner = owner
    return self
  end,
})

-- Most of a crowd is far off, and it is quickest to find that out here.
local function neighbours(self, radius, others)
  local owner, near = self.owner, {}
  local x, y, id, reach = owner.x, owner.y, owner.id, radius * radius
  for i = 1, #others do
    local other = others[i]
    local dx, dy = other.x - x, other.y - y
    if dx * dx + dy * dy < reach and other ~= owner and not (id and other.id == id) then
      near[#near + 1] = other
    end
  end
  return near
end

function collider:steering_separate(radius, others, ...)
  return native.steering_separate(self, radius, neighbours(self, radius, others), ...)
end

function collider:steering_align(radius, others, ...)
  return native.steering_align(self, radius, neighbours(self, radius, others), ...)
end

function collider:steering_cohesion(radius, others, ...)
  return native.steering_cohesion(self, radius, neighbours(self, radius, others), ...)
end
