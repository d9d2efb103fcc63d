import type { LuaEntry, LuaSubject } from './entry';

/** A filled shape, and its outline. */
function shape(name: string, parameters: string, what: string, ts: string): LuaEntry[] {
  return [
    { usage: `layer_${name}(layer, ${parameters}, color)`, doc: `Fills ${what}.`, ts },
    {
      usage: `layer_${name}_line(layer, ${parameters}, color, line_width=1)`,
      doc: `Outlines ${what}.`,
      ts: `${ts}Line`,
    },
  ];
}

const UNIFORMS = [
  ['float', 'value'],
  ['vec2', 'x, y'],
  ['vec3', 'x, y, z'],
  ['vec4', 'x, y, z, w'],
  ['int', 'value'],
];

const queuedUniforms = UNIFORMS.map(([type, values]): LuaEntry => ({
  usage: `layer_shader_set_${type}(layer, shader, name, ${values})`,
  doc: `Sets a shader's \`${type}\` uniform for the passes that are queued next. A name that it lacks is ignored.`,
  ts: 'Shader.set',
}));

const immediateUniforms = UNIFORMS.map(([type, values]): LuaEntry => ({
  usage: `shader_set_${type}_immediate(shader, name, ${values})`,
  doc: `Sets a shader's \`${type}\` uniform at once, as \`layer_draw_from\` needs.`,
  ts: 'Shader.set',
}));

export const layers: LuaSubject = {
  slug: 'layers',
  title: 'Layers and shaders',
  entries: [
    {
      usage: 'layer_new(name, filter?, w?, h?)',
      returns: 'layer',
      doc: "Makes a surface to draw on, of the game's size unless given another, and keeps it in `layers`. `filter` is `'rough'` or `'smooth'`.",
      ts: 'Engine.layer',
    },
    { usage: 'layers', doc: 'The layers that have been made, by name.' },
    {
      usage: 'layer_render(layer, clear=true)',
      doc: 'Paints what has been queued on a layer into its pixels. With `clear` false, it goes over what was there.',
      ts: 'Layer.render',
    },
    {
      usage: 'layer_draw(layer, x=0, y=0)',
      doc: 'Shows a layer on the screen in this frame, over those shown before it. Until a game first calls it, every layer is shown, in the order that they were made.',
      ts: 'Layer.draw',
    },
    { usage: 'layer_clear(layer)', doc: "Makes a layer's pixels transparent.", ts: 'Layer.clear' },
    {
      usage: 'layer_draw_from(layer, source, shader?)',
      doc: "Lays another layer's pixels over this one's at once, through a shader if there is one.",
      ts: 'Layer.drawFrom',
    },
    {
      usage: 'layer_draw_into(layer, source, shader?)',
      doc: 'Like `layer_draw_from`, but clears the layer first.',
      ts: 'Layer.drawFrom',
    },
    {
      usage: 'layer_draw_layer(layer, source, x=0, y=0, color?, flash?)',
      doc: "Queues another layer's pixels as an image, with its top left corner at `x`, `y`.",
      ts: 'Layer.image',
    },
    { usage: 'layer_resize(layer, w, h)', doc: 'Gives a layer a new size, which clears it.' },
    ...shape(
      'rectangle',
      'x, y, w, h',
      'a rectangle whose top left corner is at `x`, `y`',
      'Layer.rectangle',
    ),
    ...shape(
      'rounded_rectangle',
      'x, y, w, h, radius',
      'a rectangle with round corners, from its top left',
      'Layer.roundedRectangle',
    ),
    {
      usage: 'layer_rectangle_gradient_h(layer, x, y, w, h, left_color, right_color)',
      doc: 'Fills a rectangle with a blend from left to right.',
      ts: 'Layer.rectangleGradientH',
    },
    {
      usage: 'layer_rectangle_gradient_v(layer, x, y, w, h, top_color, bottom_color)',
      doc: 'Fills a rectangle with a blend from top to bottom.',
      ts: 'Layer.rectangleGradientV',
    },
    ...shape('circle', 'x, y, radius', 'a circle centred on `x`, `y`', 'Layer.circle'),
    ...shape(
      'capsule',
      'x1, y1, x2, y2, radius',
      'all that is within `radius` of a line',
      'Layer.capsule',
    ),
    ...shape('triangle', 'x1, y1, x2, y2, x3, y3', 'a triangle', 'Layer.triangle'),
    ...shape('polygon', 'points', 'a polygon, given as `{x1, y1, x2, y2, …}`', 'Layer.polygon'),
    {
      usage: 'layer_line(layer, x1, y1, x2, y2, width, color)',
      doc: "Draws a line. Unlike an outline's, its width comes before its colour.",
      ts: 'Layer.line',
    },
    {
      usage: 'layer_triangles(layer, points, color)',
      doc: 'Fills many triangles, from a flat list with six numbers for each.',
      ts: 'Layer.mesh',
    },
    {
      usage: 'layer_image(layer, image, x, y, color?, flash?)',
      doc: 'Draws an image centred on `x`, `y`. `color` multiplies its colours, and `flash` is added to them.',
      ts: 'Layer.image',
    },
    {
      usage: 'layer_spritesheet(layer, sheet, frame, x, y, color?, flash?)',
      doc: 'Draws one frame of a spritesheet, centred. The first frame is 1.',
      ts: 'Layer.spritesheet',
    },
    {
      usage: 'layer_animation(layer, animation, x, y, color?, flash?)',
      doc: 'Draws the frame that an animation is on, centred.',
      ts: 'Layer.animation',
    },
    {
      usage: 'layer_texture(layer, texture, x, y, color?, flash?)',
      doc: 'Draws a texture, centred.',
      ts: 'Layer.image',
    },
    {
      usage: 'layer_text(layer, text, font, x, y, color?)',
      doc: 'Writes text with its top left corner at `x`, `y`, in white unless given a colour. `font` is a font, or the name of one.',
      ts: 'Layer.text',
    },
    {
      usage:
        'layer_draw_glyph(layer, codepoint, font, x, y, rotation=0, scale_x=1, scale_y=1, color?)',
      doc: "Draws one character, with `x`, `y` as the pen's place on the baseline. It turns about its own middle.",
      ts: 'Layer.glyph',
    },
    {
      usage: 'layer_push(layer, x=0, y=0, rotation=0, scale_x=1, scale_y=1)',
      doc: 'Moves the origin to `x`, `y`, and turns and scales about it, until the matching `layer_pop`.',
      ts: 'Layer.push',
    },
    { usage: 'layer_pop(layer)', doc: 'Undoes the latest `layer_push`.', ts: 'Layer.pop' },
    {
      usage: 'layer_set_blend_mode(layer, mode)',
      doc: "Makes what is drawn next cover what is under it, with `'alpha'`, or brighten it, with `'additive'` or `'add'`.",
      ts: 'Layer.setBlendMode',
    },
    {
      usage: 'layer_stencil_mask(layer)',
      doc: 'Makes the shapes that follow into a mask, instead of drawing them.',
      ts: 'Layer.stencilMask',
    },
    {
      usage: 'layer_stencil_test(layer)',
      doc: 'Draws what follows only inside the mask.',
      ts: 'Layer.stencilTest',
    },
    {
      usage: 'layer_stencil_test_inverse(layer)',
      doc: 'Draws what follows only outside the mask.',
      ts: 'Layer.stencilTestInverse',
    },
    {
      usage: 'layer_stencil_off(layer)',
      doc: 'Goes back to drawing everywhere.',
      ts: 'Layer.stencilOff',
    },
    {
      usage: 'shader_load_file(path)',
      returns: 'shader',
      doc: 'Makes a shader from a GLSL file of the project. It reads the layer through the sampler `u_texture`.',
      ts: 'Engine.shader',
    },
    {
      usage: 'shader_load_string(source)',
      returns: 'shader',
      doc: 'Makes a shader from GLSL in a string.',
      ts: 'Engine.shader',
    },
    {
      usage: 'shader_destroy(shader)',
      doc: 'Does nothing, since a shader that is no longer used is freed anyway.',
    },
    { usage: 'shaders', doc: 'A table to keep your shaders in, by name.' },
    {
      usage: 'layer_apply_shader(layer, shader)',
      doc: 'Queues a pass of a shader over all that the layer holds so far.',
      ts: 'Layer.applyShader',
    },
    ...queuedUniforms,
    {
      usage: 'layer_shader_set_texture(layer, shader, name, texture)',
      doc: "Gives a shader's sampler an image, a texture or a layer, for the passes that are queued next.",
      ts: 'Shader.set',
    },
    ...immediateUniforms,
    {
      usage: 'shader_set_texture_immediate(shader, name, texture)',
      doc: "Gives a shader's sampler an image, a texture or a layer at once.",
      ts: 'Shader.set',
    },
    {
      usage: 'set_draw_shader(shader?)',
      doc: 'Makes `layer_render` paint every shape and image through a shader. With none, it goes back to the usual one.',
      ts: 'Layer.setShader',
    },
    {
      usage: 'layer_get_texture(layer)',
      returns: 'texture',
      doc: "Gives a layer's pixels as a texture, to draw or to hand to a shader.",
    },
    {
      usage: 'layer_reset_effects(layer)',
      doc: "Wipes a layer's pixels, and with them what shaders have done, as `layer_clear` does.",
      ts: 'Layer.clear',
    },
  ],
};
