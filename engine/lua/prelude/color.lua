-- A colour is a table that scripts change. Its channels keep their fractions until it is drawn.
local native = ...
local lerp, clamp, hsl_to_rgb, rgb_to_hsl = math.lerp, math.clamp, hsl_to_rgb, rgb_to_hsl
local setmetatable, checked = setmetatable, native.checked

local packable = {__call = native.color, __name = 'color'}

local function new(r, g, b, a)
  return setmetatable({r = r or 255, g = g or 255, b = b or 255, a = a or 255}, packable)
end

color, color_new = new, new

function color_from_hsl(h, s, l, a)
  local r, g, b = hsl_to_rgb(h, s, l)
  return new(r, g, b, a)
end

hsl_color = color_from_hsl

local function to_hsl(c)
  return rgb_to_hsl(c.r, c.g, c.b)
end

local function clone(c)
  return new(c.r, c.g, c.b, c.a)
end

local function mix(from, to, t)
  t = t or 0.5
  return new(lerp(t, from.r, to.r), lerp(t, from.g, to.g), lerp(t, from.b, to.b), lerp(t, from.a, to.a))
end

local function invert(c)
  return new(255 - c.r, 255 - c.g, 255 - c.b, c.a)
end

local function scale(c, factor)
  return new(clamp(c.r * factor, 0, 255), clamp(c.g * factor, 0, 255), clamp(c.b * factor, 0, 255), c.a)
end

color_to_hsl = checked('color_to_hsl', to_hsl, 'table')
color_clone = checked('color_clone', clone, 'table')
color_mix = checked('color_mix', mix, 'table', 'table')
color_invert = checked('color_invert', invert, 'table')
color_darken = checked('color_darken', scale, 'table', 'number')
color_lighten = checked('color_lighten', scale, 'table', 'number')
