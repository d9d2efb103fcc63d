local checked = (...).checked
local type, pairs, tostring, getmetatable = type, pairs, tostring, getmetatable
local concat, remove, move = table.concat, table.remove, table.move
local random_int, random_choices = random_int, random_choices

local array = {}

local function test_of(wanted)
  if type(wanted) == 'function' then return wanted end
  return function(value) return value == wanted end
end

local function from_start(t, i)
  return i < 0 and #t + 1 + i or i
end

function array.index(t, wanted)
  local test = test_of(wanted)
  for i = 1, #t do
    if test(t[i], i) then return i end
  end
  return nil
end

function array.has(t, wanted)
  return array.index(t, wanted) ~= nil
end

array.any = array.has

function array.all(t, test)
  return not array.has(t, function(value, i) return not test(value, i) end)
end

function array.count(t, wanted)
  if wanted == nil then return #t end
  local test = test_of(wanted)
  return array.sum(t, function(value, i) return test(value, i) and 1 or 0 end)
end

function array.sum(t, measure)
  local total = 0
  for i = 1, #t do
    total = total + (measure and measure(t[i], i) or t[i])
  end
  return total
end

function array.average(t)
  return #t > 0 and array.sum(t) / #t or nil
end

function array.max(t, measure)
  local best, most
  for i = 1, #t do
    local size = measure and measure(t[i], i) or t[i]
    if i == 1 or size > most then best, most = t[i], size end
  end
  return best
end

function array.get(t, i, j)
  i = from_start(t, i)
  j = j and from_start(t, j) or i
  if i == j then return t[i] end
  local range = {}
  for at = i, j, i < j and 1 or -1 do range[#range + 1] = t[at] end
  return range
end

function array.get_circular_buffer_index(t, i)
  return #t > 0 and (i - 1) % #t + 1 or nil
end

local function is_list(value)
  return type(value) == 'table' and not getmetatable(value) and (#value > 0 or next(value) == nil)
end

local function flatten_into(flat, t, level)
  for i = 1, #t do
    if level > 0 and is_list(t[i]) then
      flatten_into(flat, t[i], level - 1)
    else
      flat[#flat + 1] = t[i]
    end
  end
  return flat
end

function array.flatten(t, level)
  return flatten_into({}, t, level or 1000)
end

function array.join(t, separator)
  local texts = {}
  for i = 1, #t do texts[i] = tostring(t[i]) end
  return concat(texts, separator)
end

function array.print(t)
  print(table.tostring(t))
end

function array.delete(t, value)
  local count, kept = #t, 0
  for i = 1, count do
    local item = t[i]
    t[i] = nil
    if item ~= value then
      kept = kept + 1
      t[kept] = item
    end
  end
  return count - kept
end

function array.remove(t, i)
  return remove(t, i or #t)
end

function array.reverse(t, i, j)
  i, j = from_start(t, i or 1), from_start(t, j or -1)
  for step = 0, (j - i + 1) // 2 - 1 do
    t[i + step], t[j - step] = t[j - step], t[i + step]
  end
  return t
end

function array.rotate(t, places)
  local before = move(t, 1, #t, 1, {})
  for i = 1, #before do t[(i - 1 + places) % #before + 1] = before[i] end
  return t
end

function array.shuffle(t, rng)
  for i = #t, 2, -1 do
    local j = random_int(1, i, rng)
    t[i], t[j] = t[j], t[i]
  end
  return t
end

local function take_random(t, rng)
  if #t == 0 then return nil end
  return remove(t, random_int(1, #t, rng))
end

function array.remove_random(t, count, rng)
  if (count or 1) == 1 then return take_random(t, rng) end
  local taken = {}
  for i = 1, math.min(count, #t) do taken[i] = take_random(t, rng) end
  return taken
end

function array.random(t, count, rng)
  if (count or 1) ~= 1 then return random_choices(t, count, rng) end
  if #t == 0 then return nil end
  return t[random_int(1, #t, rng)]
end

-- Scripts get a table of their own, so that replacing one function there does not change the others.
local SECOND = {all = 'function', get = 'number', get_circular_buffer_index = 'number', rotate = 'number'}
_G.array = {}
for name, work in pairs(array) do _G.array[name] = checked(name, work, 'table', SECOND[name]) end

local function copy(value, copies)
  if type(value) ~= 'table' then return value end
  if not copies[value] then
    copies[value] = {}
    for key, item in pairs(value) do copies[value][key] = copy(item, copies) end
  end
  return copies[value]
end

function table.copy(t)
  return copy(t, {})
end

local function written(value, inside)
  if type(value) == 'string' then return ('%q'):format(value) end
  if type(value) ~= 'table' then return tostring(value) end
  if inside[value] then return '{...}' end
  inside[value] = true
  local parts = {}
  for key, item in pairs(value) do
    local is_name = type(key) == 'string' and key:find('^[%a_][%w_]*$')
    local label = is_name and key or '[' .. written(key, inside) .. ']'
    parts[#parts + 1] = (key == #parts + 1 and '' or label .. ' = ') .. written(item, inside)
  end
  inside[value] = nil
  return '{' .. concat(parts, ', ') .. '}'
end

function table.tostring(t)
  return written(t, {})
end
