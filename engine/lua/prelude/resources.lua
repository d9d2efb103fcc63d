-- What is loaded under a name is also listed under it.
local native = ...

layers, images, fonts, shaders, sounds, music_tracks, spritesheets = {}, {}, {}, {}, {}, {}, {}

function layer_new(name, ...)
  layers[name] = native.layer_new(name, ...)
  return layers[name]
end

function image_load(name, ...)
  images[name] = native.image_load(name, ...)
  return images[name]
end

function image_load_fit(name, ...)
  images[name] = native.image_load_fit(name, ...)
  return images[name]
end

function spritesheet_register(name, ...)
  spritesheets[name] = native.spritesheet_register(name, ...)
  return spritesheets[name]
end

local font_methods = {
  __index = {
    text_width = font_get_text_width,
    char_width = font_get_char_width,
    glyph_metrics = font_get_glyph_metrics,
  },
}

function font_register(name, ...)
  fonts[name] = setmetatable(native.font_register(name, ...), font_methods)
  return fonts[name]
end

pixel_font = setmetatable(native.pixel_font(), font_methods)
