-- Lua's own order of keys depends on addresses and on when the collector ran, so a replay could not
-- rely on it. Here it is numbers, strings, booleans, and then everything else by age.
local native = ...
local rawget, rawequal, type, metatable_of = rawget, rawequal, type, debug.getmetatable
local setmetatable, first_key, refuse = setmetatable, native.first_key, native.refuse

local WEAK = {__mode = 'v'}

-- The list of a weak table's keys must not keep them alive, and so may come to have gaps.
local function keys_of(t, metatable, after)
  local keys = native.keys_in_order(t, after)
  local count = #keys
  if metatable and rawget(metatable, '__mode') then setmetatable(keys, WEAK) end
  return keys, count
end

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
    walk = {at = 0}
    walk.keys, walk.count = keys_of(t, metatable_of(t), last)
    walks[t] = walk
  end
  for at = walk.at + 1, walk.count do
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
  local keys, count = keys_of(t, metatable)
  local at, key = 0, nil
  return function(of, last)
    -- Lua's own iterator has no state, so a script may call it with anything.
    if last ~= key or of ~= t then return ordered_next(of, last) end
    while at < count do
      at = at + 1
      key = keys[at]
      local value
      if metatable then value = rawget(t, key) else value = t[key] end
      if value ~= nil then return key, value end
    end
    at, key = 0, nil
    return nil
  end, t, nil
end
