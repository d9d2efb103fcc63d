-- The palette and the layers.
bg, fg, dim = color(17, 17, 17), color(222, 222, 222), color(176, 168, 159)
yellow, orange = color(255, 184, 51), color(244, 144, 62)
red, blue = color(216, 70, 84), color(82, 179, 203)
green, purple = color(121, 177, 89), color(178, 108, 161)
white, brown = color(255, 255, 255), color(160, 94, 44)

ground, game, hud = layer_new('ground'), layer_new('game'), layer_new('hud')
lawn = { left = 8, right = width - 8, top = 24, bottom = height - 8 }
shaker = shake_new()

local grass, stripe = color_mix(bg, green, 0.14), color_mix(bg, green, 0.18)
local shade = color(0, 0, 0, 110)

function draw_lawn()
  local w, h = lawn.right - lawn.left, lawn.bottom - lawn.top
  layer_rectangle(ground, -20, -20, width + 40, height + 40, bg)
  layer_rounded_rectangle(ground, lawn.left, lawn.top, w, h, 6, grass)
  for x = lawn.left + 34, lawn.right - 60, 72 do
    layer_rectangle(ground, x, lawn.top, 36, h, stripe)
  end
end

-- Writes text with its middle at x, y.
function write(text, x, y, tint, size)
  local left = -pixel_font:text_width(text) // 2
  layer_push(hud, x // 1, y // 1, 0, size, size)
  layer_text(hud, text, pixel_font, left, -4, bg)
  layer_text(hud, text, pixel_font, left, -5, tint)
  layer_pop(hud)
end

function show_layers()
  layer_render(game)
  -- One dark copy of the whole layer gives everything on it a shadow.
  layer_draw_layer(ground, game, 2, 3, shade)
  layer_render(ground)
  layer_render(hud)

  local offset = shake_get_effects(shaker)
  local x, y = math.snap(offset.x, 1), math.snap(offset.y, 1)
  layer_draw(ground, x, y)
  layer_draw(game, x, y)
  layer_draw(hud)
end
