-- Lua's own order of keys depends on addresses and on when the collector ran, so a replay could not
-- rely on it. Here it is numbers, strings, booleans, and then everything else by age.
local native = ...
local raw_next, rawget, type, sort, move = next, rawget, type, table.sort, table.move
local metatable_of, age_of = debug.getmetatable, native.age_of

local function append(list, more)
  move(more, 1, #more, #list + 1, list)
end

local function keys_in_order(t)
  local keys, count, ascending = {}, 0, true
  local strings, ages, by_age
  for key in raw_next, t do
    local kind = type(key)
    if kind == 'number' then
      ascending = ascending and (count == 0 or keys[count] < key)
      count = count + 1
      keys[count] = key
    elseif kind == 'string' then
      strings = strings or {}
      strings[#strings + 1] = key
    else
      ages, by_age = ages or {}, by_age or {}
      local age = age_of(key)
      ages[#ages + 1], by_age[age] = age, key
    end
  end
  if not ascending then sort(keys) end
  if strings then
    sort(strings)
    if count == 0 then keys = strings else append(keys, strings) end
  end
  if ages then
    sort(ages)
    for i = 1, #ages do ages[i] = by_age[ages[i]] end
    append(keys, ages)
  end
  return keys
end

local RANK = {number = 1, string = 2}

local function precedes(a, b)
  local rank_a, rank_b = RANK[type(a)] or 3, RANK[type(b)] or 3
  if rank_a ~= rank_b then return rank_a < rank_b end
  if rank_a < 3 then return a < b end
  return age_of(a) < age_of(b)
end

-- Where each table's walk by `next` has got to, so that a step does not sort again.
local walks = setmetatable({}, {__mode = 'k'})

local function refuse(name, t)
  error(("bad argument #1 to '%s' (table expected, got %s)"):format(name, type(t)), 3)
end

local function first(t)
  local least = raw_next(t)
  if least == nil then return nil end
  for key in raw_next, t, least do
    if precedes(key, least) then least = key end
  end
  return least, rawget(t, least)
end

local function ordered_next(t, last)
  if type(t) ~= 'table' then refuse('next', t) end
  if last == nil then
    walks[t] = nil
    return first(t)
  end
  local walk = walks[t]
  if not walk or not rawequal(walk.keys[walk.at], last) then
    walk = {keys = keys_in_order(t), at = 0}
    -- The last key may have been removed since.
    for i, key in ipairs(walk.keys) do
      if precedes(last, key) then break end
      walk.at = i
    end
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
  if type(t) ~= 'table' then refuse('pairs', t) end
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
