import type { SyntaxNode } from '@lezer/common';
import { FONT_FILE, IMAGE_FILE, SOUND_FILE } from '../../../engine/assets/extras';
import {
  axisNames,
  gamepadControls,
  keyControls,
  mouseControls,
} from '../../../engine/input/controls';
import type { Source } from '../answers';
import { canRun, isRequired, moduleName } from './modules';
import type { Names } from './names';
import { callAt } from './signature';
import { argumentsOf, callTaking, type LuaFile } from './tree';

/** The files that a function can read, by the first word of its name. */
const READERS: Record<string, RegExp> = {
  image: IMAGE_FILE,
  spritesheet: IMAGE_FILE,
  font: FONT_FILE,
  sound: SOUND_FILE,
  music: SOUND_FILE,
  shader: /\.(glsl|frag)$/i,
};

/** By a parameter's name. */
const CHOICES: Record<string, readonly string[]> = {
  control: [...keyControls.values(), ...mouseControls, ...gamepadControls],
  key: [...keyControls.values()].map((control) => control.slice('key:'.length)),
  axis: axisNames,
  filter: ['rough', 'smooth'],
  body_type: ['static', 'dynamic', 'kinematic'],
  shape: ['circle', 'box', 'capsule', 'polygon', 'chain'],
  loop_mode: ['once', 'loop', 'bounce'],
  mode: ['alpha', 'additive'],
};

/** The parameters that take a name which the game chose, with the functions that give such names. */
const DECLARED: [RegExp, RegExp][] = [
  [/^(action|source|negative|positive|left|right|up|down)$/, /^((input_)?bind|bind_\w+)$/],
  [/^tag(s|_a|_b)?$/, /^physics_register_tag$/],
  [/^sheet_name$/, /^spritesheet_register$/],
  [/^font$/, /^font_register$/],
];

/** What a string could spell, if it is given to `require` or to one of the engine's functions. */
export function stringsFor(
  names: Names,
  file: LuaFile,
  node: SyntaxNode,
  { files, assets }: Source,
): string[] {
  const paths = Object.keys(files);
  if (isRequired(file, node)) {
    const others = paths.filter(
      (name) => name !== file.name && name !== 'main.lua' && canRun(name),
    );
    return ['anchor', ...others.flatMap((name) => moduleName(name, paths) ?? [])];
  }
  const call = callAt(names, file, node.from);
  if (!call || !('entry' in call.called)) return [];
  const parameter = /^\w*/.exec(call.parameters[call.active] ?? '')![0];
  if (!callTaking(node) && parameter !== 'tags') return [];
  if (parameter === 'path' || call.name === 'sound_load') {
    const readable = READERS[call.name.split('_')[0]];
    return [...assets, ...paths].filter((name) => readable?.test(name));
  }
  if (/^(load|timer_\w+|shader_load_string)$/.test(call.name)) return [];
  const declarer = DECLARED.find(([taker]) => taker.test(parameter))?.[1];
  return declarer ? declaredBy(declarer, names, file, node) : [...(CHOICES[parameter] ?? [])];
}

function declaredBy(declarer: RegExp, names: Names, own: LuaFile, typed: SyntaxNode): string[] {
  const declared = names.files.flatMap((file) =>
    file.all('CallExpression').flatMap((call) => {
      if (!declarer.test(file.textOf(call.firstChild))) return [];
      const [first] = argumentsOf(call);
      const isTyped = file === own && first?.from === typed.from;
      return first?.name === 'String' && !isTyped ? file.stringOf(first) : [];
    }),
  );
  return [...new Set(declared)];
}
