-- A colour is a table that scripts change. Its channels keep their fractions until it is drawn.
local native = ...
local lerp, clamp, hsl_to_rgb, rgb_to_hsl = math.lerp, math.clamp, hsl_to_rgb, rgb_to_hsl
local setmetatable = setmetatable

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

function color_to_hsl(c)
  return rgb_to_hsl(c.r, c.g, c.b)
end

function color_clone(c)
  return new(c.r, c.g, c.b, c.a)
end

function color_mix(from, to, t)
  t = t or 0.5
  return new(lerp(t, from.r, to.r), lerp(t, from.g, to.g), lerp(t, from.b, to.b), lerp(t, from.a, to.a))
end

function color_invert(c)
  return new(255 - c.r, 255 - c.g, 255 - c.b, c.a)
end

function color_darken(c, factor)
  return new(clamp(c.r * factor, 0, 255), clamp(c.g * factor, 0, 255), clamp(c.b * factor, 0, 255), c.a)
end

color_lighten = color_darken
