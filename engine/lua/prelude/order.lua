-- Lua's own order of keys depends on addresses and on when the collector ran, so a replay could not
-- rely on it. Here it is numbers, strings, booleans, and then everything else by age.
local native = ...
local rawget, rawequal, type, metatable_of = rawget, rawequal, type, debug.getmetatable
local keys_in_order, first_key, refuse = native.keys_in_order, native.first_key, native.refuse

-- Where each table's walk by `next` has got to, so that a step does not sort again.
local walks = setmetatable({}, {__mode = 'k'})

local function ordered_next(t, last)
  if type(t) ~= 'table' then refuse('next', 1, 'table', t) end
  if last == nil then
    local first, left = first_key(t), walks[t]
    -- A walk that was left at this key would miss the keys added since.
    if left and rawequal(left.keys[left.at], first) then walks[t] = nil end
    if first == nil then return nil end
    return first, rawget(t, first)
  end
  local walk = walks[t]
  if not walk or not rawequal(walk.keys[walk.at], last) then
    walk = {keys = keys_in_order(t, last), at = 0}
    walks[t] = walk
  end
  for at = walk.at + 1, #walk.keys do
    local key = walk.keys[at]
    local value = rawget(t, key)
    if value ~= nil then
      walk.at = at
      return key, value
    end
  end
  walks[t] = nil
  return nil
end

next = ordered_next

function pairs(t)
  local metatable = metatable_of(t)
  local custom = metatable and rawget(metatable, '__pairs')
  if custom then
    local step, state, start = custom(t)
    return step, state, start
  end
  if type(t) ~= 'table' then refuse('pairs', 1, 'table', t) end
  local keys, at, key = keys_in_order(t), 0, nil
  return function(of, last)
    -- Lua's own iterator has no state, so a script may call it with anything.
    if last ~= key or of ~= t then return ordered_next(of, last) end
    while true do
      at = at + 1
      key = keys[at]
      if key == nil then
        at = 0
        return nil
      end
      local value
      if metatable then value = rawget(t, key) else value = t[key] end
      if value ~= nil then return key, value end
    end
  end, t, nil
end
