-- Run before the binding is loaded, so that what is there already is known to be Lua's own.
local note = ...
local getinfo, next, pack, unpack = debug.getinfo, next, table.pack, table.unpack

local function functions()
  local found = {}
  local function add(prefix, holder)
    for key, value in next, holder do
      local callable = type(value) == 'table' and getmetatable(value) and getmetatable(value).__call
      if type(value) == 'function' or callable and key ~= '__index' then
        found[prefix .. key] = callable or value
      end
    end
  end
  add('', _G)
  for name, value in next, _G do
    if type(value) == 'table' and value ~= _G then add(name .. '.', value) end
  end
  if pixel_font then add('font.', getmetatable(pixel_font).__index) end
  found['entity.kill'] = entity_kill
  return found
end

local own, names_of, probe = functions(), {}, {}

-- A function may have several names, and the one that the caller used is the one that counts.
local function hook()
  local names = names_of[getinfo(2, 'f').func]
  local caller = names and getinfo(3, 'S')
  if not caller or caller.source ~= '=test' then return end
  local name = names[getinfo(2, 'n').name]
  if name then note(name) end
end

function probe.watch()
  local given = {}
  for name, value in next, functions() do
    if not own[name] then
      given[#given + 1] = name
      names_of[value] = names_of[value] or {}
      names_of[value][name:match('[^.]*$')] = name
    end
  end
  debug.sethook(hook, 'c')
  return table.concat(given, ' ')
end

function probe.run(code)
  assert(load(code, '=test'))()
end

function probe.read(expressions)
  local values = assert(load('return (...)(' .. expressions .. ')', '=test'))(pack)
  return unpack(values, 1, values.n)
end

function probe.shown(expressions)
  local values = pack(probe.read(expressions))
  for i = 1, values.n do values[i] = tostring(values[i]) end
  return table.concat(values, ' ')
end

-- The chunk has another name, as a call that fails shows nothing of what the function does.
function probe.failure(code)
  local worked, message = pcall(assert(load(code, '=mistake')))
  return worked and 'no error' or message
end

return probe
