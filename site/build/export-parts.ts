import { basename, dirname, join } from 'node:path';
import type { ExtraName } from '../../playground/runtime/extras';
import type { ExportParts, Notices } from '../../playground/export/parts';
import { trimmedBox2D } from './box2d/trimmed';
import { bundle } from './bundle-plugin';
import { pathFrom } from './files';
import { licenceIn } from './licences';

// The browser downloads the same bundles: see playground/sandbox/download.ts.
const EXTRAS: Record<ExtraName, string> = {
  images: 'engine/graphics/measure-image.ts',
  fonts: 'engine/graphics/font/outlines.ts',
  emoji: 'engine/graphics/emoji/drawings.ts',
  sounds: 'engine/audio/measure.ts',
  js: 'playground/sandbox/sandbox-js.ts',
  lua: 'playground/sandbox/sandbox-lua.ts',
};
/** Others' work that is baked into the engine, with its licence beside it. */
const BAKED = new Map([
  ['tiny5.json', 'Tiny5'],
  ['drawings.json', 'Fluent Emoji'],
  ['c-api.ts', 'Lua'],
]);

export const ALL_EXTRAS = Object.keys(EXTRAS) as ExtraName[];

export function bundleExtra(packageRoot: string, name: ExtraName): ReturnType<typeof bundle> {
  return bundle(join(packageRoot, EXTRAS[name]), name === 'js' || name === 'lua' ? 'iife' : 'esm');
}

/** Builds all of an export that is not the project's own, with these extras. */
export async function buildExportParts(
  packageRoot: string,
  extraNames: ExtraName[],
): Promise<Omit<ExportParts, 'project' | 'program'>> {
  const [page, extras] = await Promise.all([
    bundle(join(packageRoot, 'playground/export/page.ts'), 'iife'),
    Promise.all(extraNames.map((name) => bundleExtra(packageRoot, name))),
  ]);
  const byName = <Value>(values: Value[]): Record<ExtraName, Value> =>
    Object.fromEntries(values.map((value, at) => [extraNames[at], value])) as never;
  const noticesOf = ({ inputs }: { inputs: string[] }): Notices['core'] =>
    licencesOf(inputs, packageRoot);
  return {
    page: page.code,
    box2d: trimmedBox2D(packageRoot).wasm.buffer,
    extras: byName(extras.map(({ code }) => code)),
    notices: {
      core: noticesOf(page),
      ...byName(extras.map(noticesOf)),
    },
  };
}

function licencesOf(inputs: string[], packageRoot: string): Notices['core'] {
  const notices: Notices['core'] = {};
  const folders = new Map(inputs.map((input) => originOf(input, packageRoot)));
  for (const name of [...folders.keys()].sort()) {
    (notices[licenceIn(folders.get(name)!).trim()] ??= []).push(name);
  }
  return notices;
}

/** Whose work a bundled file is, and the folder that has its licence. */
function originOf(input: string, packageRoot: string): [name: string, folder: string] {
  const path = pathFrom(packageRoot, input);
  // Once this package is installed, the others lie beside it.
  const found = /^((?:.*node_modules\/|(?:\.\.\/)+)((?:@[^/]+\/)?[^/]+))\//.exec(path);
  if (found) return [found[2], join(packageRoot, found[1])];
  const baked = BAKED.get(basename(input));
  return baked ? [baked, dirname(input)] : ['Anchor Playground', packageRoot];
}
