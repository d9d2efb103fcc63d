local setmetatable, type, refuse = setmetatable, type, (...).refuse

local constructible = {
  __call = function(of, ...)
    local instance = setmetatable({}, of)
    if instance.new then instance:new(...) end
    return instance
  end,
}

function class()
  local made = {}
  made.__index = made
  return setmetatable(made, constructible)
end

entities = {}

local last_id = 0
-- How much of the queue is done is kept out here, as a `destroy` may raise an error.
local doomed, done = {}, 0

local function kill(entity)
  if type(entity) ~= 'table' then refuse('kill', 1, 'table', entity) end
  if entity._dying then return end
  entity._dying = true
  doomed[#doomed + 1] = entity
end

entity_kill = kill

function make_entity(entity)
  if type(entity) ~= 'table' then refuse('make_entity', 1, 'table', entity) end
  last_id = last_id + 1
  entity.id = last_id
  entity.kill = entity.kill or kill
  entities[last_id] = entity
  return entity
end

function process_destroy_queue()
  while done < #doomed do
    done = done + 1
    local entity = doomed[done]
    if entity.destroy then entity:destroy() end
    if entity.id then entities[entity.id] = nil end
    entity._dead = true
  end
  if done > 0 then doomed, done = {}, 0 end
end

local max, move = math.max, table.move

-- Closes up over a whole run of items at once, where `table.remove` would move the rest for each.
local function cut(list, first, last)
  local length = max(#list, last)
  move(list, last + 1, length, first)
  for i = length, length - (last - first), -1 do list[i] = nil end
end

function collection_update(list, dt, method)
  if type(list) ~= 'table' then refuse('collection_update', 1, 'table', list) end
  method = method or 'update'
  local i = #list
  while i > 0 do
    -- An earlier call may have shortened the list.
    local item = list[i]
    if item and item._dead then
      local last = i
      while i > 1 and list[i - 1] and list[i - 1]._dead do i = i - 1 end
      cut(list, i, last)
    elseif item and item[method] then
      item[method](item, dt)
    end
    i = i - 1
  end
end
