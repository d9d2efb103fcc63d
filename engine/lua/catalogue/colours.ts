import type { LuaSubject } from './entry';

export const colours: LuaSubject = {
  slug: 'colours',
  title: 'Colours',
  entries: [
    {
      usage: 'color(r=255, g=255, b=255, a=255)',
      returns: 'color',
      doc: 'Makes a colour, with fields `r`, `g`, `b` and `a` from 0 to 255 that you can change. Calling the colour packs it into a number. Whatever draws takes either.',
      ts: 'rgba',
    },
    {
      usage: 'color_new(r=255, g=255, b=255, a=255)',
      returns: 'color',
      doc: 'Another name for `color`.',
      ts: 'rgba',
    },
    {
      usage: 'rgba(r, g, b, a=255)',
      returns: 'number',
      doc: 'Packs four parts from 0 to 255 into one number, `0xRRGGBBAA`.',
      ts: 'rgba',
    },
    {
      usage: 'color_from_hsl(h, s, l, a=255)',
      returns: 'color',
      doc: 'Makes a colour from a hue in degrees, and a saturation and lightness from 0 to 1.',
      ts: 'hsl',
    },
    {
      usage: 'hsl_color(h, s, l, a=255)',
      returns: 'color',
      doc: 'Another name for `color_from_hsl`.',
      ts: 'hsl',
    },
    {
      usage: 'color_to_hsl(color)',
      returns: 'h, s, l',
      doc: "Gives a colour's hue, saturation and lightness.",
      ts: 'toHsl',
    },
    {
      usage: 'rgb_to_hsl(r, g, b)',
      returns: 'h, s, l',
      doc: 'Turns red, green and blue into hue, saturation and lightness.',
      ts: 'toHsl',
    },
    {
      usage: 'hsl_to_rgb(h, s, l)',
      returns: 'r, g, b',
      doc: 'Turns hue, saturation and lightness into red, green and blue.',
      ts: 'hsl',
    },
    { usage: 'color_clone(color)', returns: 'color', doc: 'Copies a colour.' },
    {
      usage: 'color_mix(a, b, t=0.5)',
      returns: 'color',
      doc: 'Makes the colour that is the fraction `t` of the way from `a` to `b`, in opacity too.',
      ts: 'mix',
    },
    {
      usage: 'color_invert(color)',
      returns: 'color',
      doc: "Makes a colour's negative.",
      ts: 'invert',
    },
    {
      usage: 'color_darken(color, factor)',
      returns: 'color',
      doc: 'Makes a colour with red, green and blue multiplied by `factor`, which should be under 1.',
      ts: 'darken',
    },
    {
      usage: 'color_lighten(color, factor)',
      returns: 'color',
      doc: 'Makes a colour with red, green and blue multiplied by `factor`, which should be over 1. None goes past 255.',
      ts: 'lighten',
    },
  ],
};
