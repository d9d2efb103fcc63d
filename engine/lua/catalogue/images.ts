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
      doc: 'Loads a picture, to be drawn at a size that fits `w` by `h`.',
      ts: 'Engine.image',
    },
    { usage: 'images', doc: 'The images that have been loaded, by name.' },
    {
      usage: 'emoji(name, size)',
      returns: 'image',
      doc: 'Gives one of the built-in emoji as an image, `size` pixels across.',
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
      usage: 'spritesheet_register(name, path, frame_w, frame_h)',
      returns: 'sheet',
      doc: 'Loads a picture as a grid of frames, and keeps it in `spritesheets`. It has `frame_width`, `frame_height`, and their number as `frames`.',
      ts: 'Engine.spritesheet',
    },
    { usage: 'spritesheets', doc: 'The spritesheets that have been registered, by name.' },
    {
      usage: "animation_new(sheet_name, delay=0.1, loop_mode='loop', actions?)",
      returns: 'animation',
      doc: "Plays a spritesheet `'once'`, in a `'loop'`, or to and fro with `'bounce'`. `delay` is the seconds a frame, or a list of them. `actions[n]` is called with the animation as frame `n` begins, and `actions[0]` at each end.",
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
      doc: 'Gives how far one character moves the pen.',
      ts: 'Font.charWidth',
    },
    {
      usage: 'font:glyph_metrics(codepoint)',
      returns: 'metrics',
      doc: "Gives a character's `width`, `height`, `advance`, `bearingX` and `bearingY`.",
      ts: 'Font.glyphMetrics',
    },
  ],
};
