-- The methods that call into the engine are already on it.
local native = ...
local collider, type, refuse = collider, type, native.refuse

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

for _, name in ipairs({'steering_separate', 'steering_align', 'steering_cohesion'}) do
  local steer = native[name]
  collider[name] = function(self, radius, others, max_speed, max_force)
    if type(self) ~= 'table' or not self.owner then
      error(name .. ': call it with a colon, on a collider that has an owner', 2)
    end
    if type(radius) ~= 'number' then refuse(name, 1, 'number', radius) end
    if type(others) ~= 'table' then refuse(name, 2, 'table', others) end
    if type(max_speed) ~= 'number' then refuse(name, 3, 'number', max_speed) end
    return steer(self, radius, neighbours(self, radius, others), max_speed, max_force)
  end
end
