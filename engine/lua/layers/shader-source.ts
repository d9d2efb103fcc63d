const INPUT = /\bin\s+(?:(?:lowp|mediump|highp)\s+)?(vec2|vec4)\s+(\w+)\s*;/g;
const OURS = ['v_uv', 'v_color', 'v_position'];
/** The engine sets these itself, but an Anchor 2 script that declares one means to. */
const SET_BY_SCRIPT = ['u_time', 'u_resolution'];

/** What a uniform is called after {@link adaptShader}. */
export function uniformName(name: string): string {
  return SET_BY_SCRIPT.includes(name) ? `own_${name}` : name;
}

/** Makes a shader that was written for the original fit the engine's names. No line moves. */
export function adaptShader(source: string): string {
  const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const renames = new Map<string, string>();
  for (const [, type, name] of code.matchAll(INPUT)) {
    if (OURS.includes(name)) continue;
    renames.set(name, type === 'vec4' ? 'v_color' : /pos/i.test(name) ? 'v_position' : 'v_uv');
  }
  for (const name of SET_BY_SCRIPT) {
    if (new RegExp(String.raw`\buniform\s[^;]*\b${name}\b`).test(code))
      renames.set(name, uniformName(name));
  }
  return source.replace(/\w+/g, (word) => renames.get(word) ?? word);
}
