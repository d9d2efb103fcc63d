local setmetatable, type = setmetatable, type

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
local doomed = {}

local function kill(entity)
  if entity._dying then return end
  entity._dying = true
  doomed[#doomed + 1] = entity
end

entity_kill = kill

function make_entity(entity)
  if type(entity) ~= 'table' then
    error(("bad argument #1 to 'make_entity' (table expected, got %s)"):format(type(entity)), 2)
  end
  last_id = last_id + 1
  entity.id = last_id
  entity.kill = entity.kill or kill
  entities[last_id] = entity
  return entity
end

function process_destroy_queue()
  while doomed[1] do
    local batch = doomed
    doomed = {}
    for i = 1, #batch do
      local entity = batch[i]
      if entity.destroy then entity:destroy() end
      if entity.id then entities[entity.id] = nil end
      entity._dead = true
    end
  end
end

local remove = table.remove

function collection_update(list, dt, method)
  method = method or 'update'
  for i = #list, 1, -1 do
    -- An earlier call may have shortened the list.
    local item = list[i]
    if item and item._dead then
      remove(list, i)
    elseif item and item[method] then
      item[method](item, dt)
    end
  end
end
