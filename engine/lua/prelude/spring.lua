-- A set of springs is plain tables that scripts read and write. The engine moves each.
local native = ...
local step, abs, pi = native.spring_update, math.abs, math.pi
local type, checked, refuse = type, native.checked, native.refuse

local MAX_FREQUENCY = 12

local function retune(spring, call, frequency, bounce)
  if not (frequency > 0 and frequency <= MAX_FREQUENCY) then
    error(('%s: frequency must be above 0 and at most %d, but is %s'):format(call, MAX_FREQUENCY, frequency), 3)
  end
  spring.k = (2 * pi * frequency) ^ 2
  spring.d = 4 * pi * (1 - (bounce or 0.5)) * frequency
end

local function add(set, name, x, frequency, bounce)
  local spring = {x = x or 0, target_x = x or 0, v = 0}
  retune(spring, 'spring_add', frequency or 5, bounce)
  if not set[name] then set.spring_names[#set.spring_names + 1] = name end
  set[name] = spring
end

spring_add = checked('spring_add', add, 'table', 'string')

function spring_new()
  local set = {spring_names = {}}
  add(set, 'main', 1)
  return set
end

local function pull(set, name, force, frequency, bounce)
  local spring = set[name]
  if not spring then return end
  if frequency then retune(spring, 'spring_pull', frequency, bounce) end
  spring.x = spring.x + force
end

local function set_target(set, name, value)
  if set[name] then set[name].target_x = value end
end

local function at_rest(set, name, threshold)
  local spring = set[name]
  threshold = threshold or 0.01
  return not spring or abs(spring.x - spring.target_x) < threshold and abs(spring.v) < threshold
end

spring_pull = checked('spring_pull', pull, 'table', nil, 'number')
spring_set_target = checked('spring_set_target', set_target, 'table', nil, 'number')
spring_at_rest = checked('spring_at_rest', at_rest, 'table')

function spring_update(set, dt)
  local names = type(set) == 'table' and set.spring_names
  if not names then refuse('spring_update', 1, 'set of springs', set) end
  if type(dt) ~= 'number' then refuse('spring_update', 2, 'number', dt) end
  for i = 1, #names do
    local spring = set[names[i]]
    if spring.x ~= spring.target_x or spring.v ~= 0 then
      spring.x, spring.v = step(spring.x, dt, spring.target_x, spring.v, spring.k, spring.d)
    end
  end
end
