-- Modules, and the parts of Lua's library that would reach outside the run.
local native = ...
local loadfile, search, seed_with = loadfile, package.searchpath, math.randomseed

package.path, package.cpath = '?.lua;?/init.lua', ''
package.searchers = {
  package.searchers[1],
  function(name)
    local file, tried = search((name:gsub('^%./', '')), package.path)
    if not file then return tried end
    -- Without Lua's usual preface, a syntax error starts with its own file and line.
    local chunk, problem = loadfile(file)
    return chunk or error(problem, 0), file
  end,
}

local configured = false

local function configure(config)
  if not configured then native.anchor(config) end
  configured = true
end

for _, name in ipairs(native.engine_modules()) do
  package.loaded[name] = (name == 'anchor' or name:find('init$')) and configure or true
end

function math.randomseed(...)
  if select('#', ...) > 0 then return seed_with(...) end
  return seed_with(native.seed())
end

math.randomseed()
io.stdout:setvbuf('no')
sync_engine_globals()
