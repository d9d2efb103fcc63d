require('anchor')({ width = 480, height = 270 })

local k = tune({ outline = { 2, 0, 4, 1 }, shadow = { 6, 0, 12 } })
local back, game = layer_new('back'), layer_new('game')
local outline, shadow = layer_new('outline'), layer_new('shadow')
local silhouette = shader_load_file('silhouette.frag')
local blue, yellow = color(71, 120, 186), color(255, 184, 51)

local cast = {}
for name in ('cat frog rocket gem bee crown ghost apple'):gmatch('%a+') do
  table.insert(cast, emoji(name, 44))
end

function update() sync_engine_globals() end

-- Fills `layer` with the shape of `source`, grown by `reach` and in one colour.
local function derive(layer, source, reach, r, g, b, a)
  local across, down = reach / width, reach / height
  shader_set_vec2_immediate(silhouette, 'u_reach', across, down)
  shader_set_vec4_immediate(silhouette, 'u_paint', r, g, b, a)
  layer_clear(layer)
  layer_draw_from(layer, source, silhouette)
end

function draw()
  layer_rectangle(back, 0, 0, width, height, blue)
  for i, image in ipairs(cast) do
    local turn = time / 2 + 2 * math.pi * i / #cast
    local dx, dy = math.direction(turn)
    layer_push(game, 240 + 185 * dx, 133 + 92 * dy, math.sin(4 * turn) / 3)
    layer_image(game, image, 0, 0)
    layer_pop(game)
  end
  layer_push(game, 240, 133 + 5 * math.sin(2 * time), 0, 5, 5)
  local left = -pixel_font:text_width('Drawn once') / 2
  layer_text(game, 'Drawn once', pixel_font, left, -5, yellow)
  layer_pop(game)

  -- Drawing is queued, so a layer must be rendered before a shader can read it.
  layer_render(back)
  layer_render(game)
  derive(outline, game, k.outline, 0.07, 0.07, 0.07, 1)
  derive(shadow, outline, 0, 0, 0, 0, 0.3)

  layer_draw(back)
  layer_draw(shadow, k.shadow, k.shadow)
  layer_draw(outline)
  layer_draw(game)
end
