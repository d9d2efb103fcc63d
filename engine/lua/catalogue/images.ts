import type { LuaSubject } from './entry';

export const images: LuaSubject = {
  slug: 'images',
  title: 'Images and text',
  entries: [
    {
      usage: 'image_load(name, path, filter?)',
      returns: 'image',
      doc: 'Loads a picture from the project, and keeps it in `images`. It has a `width`, a `height`, and its texture as `handle`.',
      ts: 'Engine.image',
    },
    {
      usage: 'image_load_fit(name, path, w, h)',
      returns: 'image',
      doc: 'Like `image_load`, but the image is smoothly scaled to fit within `w` by `h`, and keeps its proportions.',
      ts: 'Engine.image',
    },
    { usage: 'images', doc: 'The images that have been loaded, by name.' },
    {
      usage: 'emoji(name, size=32)',
      returns: 'image',
      doc: 'Gives one of the built-in emoji as an image, `size` pixels square.',
      ts: 'emoji',
    },
    {
      usage: 'set_filter_mode(filter)',
      doc: "Chooses `'rough'` or `'smooth'` for the layers, images and fonts that are made from now on.",
      ts: 'Engine.configure',
    },
    {
      usage: 'get_filter_mode()',
      returns: 'filter',
      doc: 'Gives the filter that new layers, images and fonts get.',
    },
    {
      usage: 'texture_load(path)',
      returns: 'texture',
      doc: 'Loads a picture as a bare texture, for `layer_texture` or a shader.',
      ts: 'Engine.image',
    },
    {
      usage: 'texture_create(w, h, bytes)',
      returns: 'texture',
      doc: 'Makes a smooth texture from a string with four bytes for each pixel: red, green, blue and alpha.',
      ts: 'Engine.imageFromPixels',
    },
    {
      usage: 'texture_get_width(texture)',
      returns: 'pixels',
      doc: 'Gives the width of a texture or an image.',
      ts: 'Image.width',
    },
    {
      usage: 'texture_get_height(texture)',
      returns: 'pixels',
      doc: 'Gives the height of a texture or an image.',
      ts: 'Image.height',
    },
    {
      usage: 'texture_unload(texture)',
      doc: 'Does nothing, since a texture is freed once the script lets go of it.',
    },
    {
      usage: 'spritesheet_register(name, path, frame_w, frame_h)',
      returns: 'sheet',
      doc: 'Loads a picture as a grid of frames, and keeps it in `spritesheets`. It has `frame_width`, `frame_height`, and their number as `frames`.',
      ts: 'Engine.spritesheet',
    },
    { usage: 'spritesheets', doc: 'The spritesheets that have been registered, by name.' },
    {
      usage: "animation_new(sheet, delay=0.1, loop_mode='loop', actions?)",
      returns: 'animation',
      doc: "Plays a spritesheet, given as itself or by name, `'once'`, in a `'loop'`, or to and fro with `'bounce'`. `delay` is the seconds a frame, or a list of them. `actions[n]` is called with the animation as frame `n` begins, and `actions[0]` at each end. You can read and set its `frame` and `playing`.",
      ts: 'Animation.constructor',
    },
    {
      usage: 'animation_update(animation, dt)',
      doc: 'Moves an animation on, by several frames if need be. One that plays once stays on its last frame, with `dead` set.',
    },
    {
      usage: 'animation_play(animation)',
      doc: 'Lets a stopped animation go on.',
      ts: 'Animation.play',
    },
    {
      usage: 'animation_stop(animation)',
      doc: 'Holds an animation on its frame.',
      ts: 'Animation.stop',
    },
    {
      usage: 'animation_reset(animation)',
      doc: 'Takes an animation back to its start.',
      ts: 'Animation.reset',
    },
    {
      usage: 'animation_set_frame(animation, frame)',
      doc: 'Jumps to a frame, or the nearest that there is, and calls its action.',
      ts: 'Animation.setStep',
    },
    { usage: 'pixel_font', doc: 'The built-in font, which needs no file.', ts: 'pixelFont' },
    {
      usage: 'font_register(name, path, size, filter?)',
      returns: 'font',
      doc: "Loads a font from the project at one size, and keeps it in `fonts`. It has `name`, `size`, `height` and `ascent`. A `'rough'` font has no soft edges.",
      ts: 'Engine.font',
    },
    { usage: 'fonts', doc: 'The fonts that have been registered, by name.' },
    {
      usage: 'font:text_width(text)',
      returns: 'pixels',
      doc: 'Measures some text.',
      ts: 'Font.textWidth',
    },
    {
      usage: 'font:char_width(codepoint)',
      returns: 'pixels',
      doc: 'Gives how far one character moves the pen. It can also be given as a string.',
      ts: 'Font.charWidth',
    },
    {
      usage: 'font:glyph_metrics(codepoint)',
      returns: 'metrics',
      doc: "Gives a character's `width`, `height`, `advance`, `bearingX` and `bearingY`.",
      ts: 'Font.glyphMetrics',
    },
    {
      usage: 'font_load(name, path, size, filter?)',
      doc: 'Loads a font that is known only by its name. That does for `font` in `layer_text` and in each `font_get_` function.',
    },
    { usage: 'font_unload(name)', doc: "Forgets a font's name." },
    {
      usage: 'font_get_height(font)',
      returns: 'pixels',
      doc: 'Gives the height of a line.',
      ts: 'Font.height',
    },
    {
      usage: 'font_get_ascent(font)',
      returns: 'pixels',
      doc: 'Gives how far the baseline is below the top of a line.',
      ts: 'Font.ascent',
    },
    {
      usage: 'font_get_text_width(font, text)',
      returns: 'pixels',
      doc: 'Does what `font:text_width` does, for a font or its name.',
    },
    {
      usage: 'font_get_char_width(font, codepoint)',
      returns: 'pixels',
      doc: 'Does what `font:char_width` does, for a font or its name.',
    },
    {
      usage: 'font_get_glyph_metrics(font, codepoint)',
      returns: 'metrics',
      doc: 'Does what `font:glyph_metrics` does, for a font or its name.',
    },
  ],
};
