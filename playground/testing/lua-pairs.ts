/** A game in which the order of every loop decides who gets which random number, and who is drawn first. */
export const LUA_PAIRS = `
require('anchor')({})
local game = layer_new('game')
local by_name, by_object, made = {}, {}, 0

local function add()
  made = made + 1
  local dot = {x = 240, y = 135, name = 'dot ' .. random_int(1, 9999)}
  by_name[dot.name] = dot
  by_object[made % 2 == 0 and dot or function() return dot end] = dot
end

function update()
  add()
  for name, dot in pairs(by_name) do
    dot.x = dot.x + random_float(-1, 1)
    if random_bool(2) then by_name[name] = nil end
  end
  for key, dot in pairs(by_object) do
    dot.y = dot.y + math.random() - math.sin(dot.x) ^ 2
    if random_bool(2) then by_object[key] = nil end
  end
end

function draw()
  for _, dot in next, by_object do layer_circle(game, dot.x, dot.y, 2, color(255, 184, 51)) end
  for name, dot in pairs(by_name) do layer_text(game, name, pixel_font, dot.x, dot.y, color()) end
  layer_render(game)
  layer_draw(game)
end
`;
